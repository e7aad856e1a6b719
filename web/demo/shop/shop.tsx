import { useState } from 'preact/hooks';
import logo from '../favicon.svg';
import { Landscape } from './landscape.tsx';
import { PRODUCTS } from './products.tsx';

const openChat = () => window.Holdline?.('show');
const ask = (question: string) => () => window.Holdline?.('showNewMessage', question);

const PROMISES = [
  {
    title: 'Tracked to your door',
    detail: 'Follow each parcel in the chat.',
    question: 'How long does shipping take?',
  },
  {
    title: '30 days to decide',
    detail: 'Send it back unused for a full refund.',
    question: 'How long do I have to return an item?',
  },
  {
    title: 'Damaged on the way?',
    detail: 'Send us a photo and we will put it right.',
    question: 'My item arrived damaged',
  },
];

export function Shop() {
  const [inBag, setInBag] = useState(0);

  return (
    <div class="shop">
      <header>
        <p class="sample-label">This is a sample shop. Nothing here is for sale.</p>
        <span class="brand">
          <img src={logo} alt="" width={30} height={30} />
          Fernway Supply
        </span>
        <nav aria-label="Shop">
          <a href="#gear">Gear</a>
          <button type="button" onClick={ask('Where is my order?')}>
            Track an order
          </button>
          <button type="button" onClick={openChat}>
            Help
          </button>
          <span role="status">Bag ({inBag})</span>
        </nav>
      </header>

      <main>
        <section class="hero">
          <Landscape />
          <h1>Take the long way home.</h1>
          <p>Packs, shelter and camp goods, made to be mended and handed on.</p>
          <a href="#gear">See the gear</a>
        </section>

        <section id="gear">
          <h2>Trail favourites</h2>
          <ul>
            {PRODUCTS.map(({ name, detail, price, backdrop, drawing }) => (
              <li key={name}>
                <svg viewBox="0 0 160 130" style={{ background: backdrop }} aria-hidden="true">
                  <ellipse cx="80" cy="112" rx="48" ry="5" fill="#00000014" />
                  {drawing}
                </svg>
                <h3>{name}</h3>
                <span>{price}</span>
                <p>{detail}</p>
                <button type="button" aria-label={`Add to bag: ${name}`} onClick={() => setInBag(inBag + 1)}>
                  Add to bag
                </button>
              </li>
            ))}
          </ul>
        </section>

        <ul class="promises">
          {PROMISES.map(({ title, detail, question }) => (
            <li key={title}>
              <h2>{title}</h2>
              <p>{detail}</p>
              <button type="button" onClick={ask(question)}>
                Ask us
              </button>
            </li>
          ))}
        </ul>
      </main>

      <footer>Fernway Supply is made up, and so are its customers and their orders. The chat is real.</footer>
    </div>
  );
}
