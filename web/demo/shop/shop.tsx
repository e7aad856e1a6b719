import logo from '../favicon.svg';
import { Landscape } from './landscape.tsx';
import { PRODUCTS } from './products.tsx';

const openChat = () => window.Holdline?.('show');
const askAboutOrder = () => window.Holdline?.('showNewMessage', 'Where is my order?');

export function Shop() {
  return (
    <div class="shop">
      <p class="sample-label">This is a sample shop. Nothing here is for sale.</p>

      <header>
        <span class="brand">
          <img src={logo} alt="" width={30} height={30} />
          Fernway Supply
        </span>
        <nav aria-label="Shop">
          <a href="#gear">Gear</a>
          <button type="button" onClick={askAboutOrder}>
            Track an order
          </button>
          <button type="button" onClick={openChat}>
            Help
          </button>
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
              </li>
            ))}
          </ul>
        </section>
      </main>

      <footer>Fernway Supply is made up, and so are its customers and their orders. The chat is real.</footer>
    </div>
  );
}
