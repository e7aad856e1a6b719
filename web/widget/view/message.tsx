import type { Citation, Message } from '../../../server/protocol/chat.ts';
import type { Unsent } from '../chat/state.ts';
import { words } from '../words.ts';
import type { Format } from './format.ts';
import { Icon } from './icon.tsx';
import { OrderCards } from './order-card.tsx';

export const authorName = ({ author, name }: Message) => name || words.author[author];

function Bubble({ text }: { text: string }) {
  return (
    <p class="bubble" dir="auto">
      {text}
    </p>
  );
}

function Citations({ citations }: { citations: Citation[] }) {
  return (
    <ul class="citations" aria-label={words.citations}>
      {citations.map(({ title, url = '' }) => (
        <li key={title}>
          {/^https?:\/\//i.test(url) ? (
            <a href={url} target="_blank" rel="noreferrer">
              {title}
            </a>
          ) : (
            title
          )}
        </li>
      ))}
    </ul>
  );
}

export function StoredMessage({ message, format }: { message: Message; format: Format }) {
  const { author, notice, orders, citations } = message;
  const text = notice && message.text.endsWith(notice) ? message.text.slice(0, -notice.length) : message.text;

  return (
    <article class={`message ${author}`}>
      <p class="byline">
        <b dir="auto">{authorName(message)}</b> <time dateTime={message.at}>{format.time(message.at)}</time>
      </p>
      {text.trim() && <Bubble text={text.trim()} />}
      {orders && <OrderCards orders={orders} format={format} />}
      {citations && <Citations citations={citations} />}
      {notice && (
        <p class="notice" role="note">
          <Icon name="clock" />
          {notice}
        </p>
      )}
      {author === 'customer' && <p class="delivery sent">{words.sent}</p>}
    </article>
  );
}

/** What the bot says outside the record: the greeting, and a reply that is still arriving. */
export function BotText({ text }: { text: string }) {
  return (
    <div class="message bot">
      <p class="byline">
        <b>{words.author.bot}</b>
      </p>
      <Bubble text={text} />
    </div>
  );
}

export function UnsentMessage({ message, onRetry }: { message: Unsent; onRetry(message: Unsent): void }) {
  const { delivery } = message;

  return (
    <article class="message customer unsent">
      <p class="byline">
        <b>{words.author.customer}</b>
      </p>
      <Bubble text={message.text} />
      {delivery.kind === 'sending' ? (
        <p class="delivery">{words.sending}</p>
      ) : (
        <p class="delivery problem" role="alert">
          {words.notSent} {delivery.kind === 'refused' && delivery.reason}{' '}
          <button type="button" class="link" onClick={() => onRetry(message)}>
            {words.retry}
          </button>
        </p>
      )}
    </article>
  );
}
