import {
  type ActionCard as Card,
  type Citation,
  type Message,
  withoutNotice,
} from '../../../server/protocol/chat.ts';
import { masked } from '../chat/masked.ts';
import type { Draft, Unsent } from '../chat/state.ts';
import { safeLink } from '../markdown/links.ts';
import type { Words } from '../words/en.ts';
import { ActionCard, titleOf } from './action-card.tsx';
import { Attachments } from './attachments.tsx';
import { useChat } from './context.ts';
import { Icon } from './icon.tsx';
import { Markdown } from './markdown.tsx';
import { OrderCards } from './order-card.tsx';
import { OutwardLink } from './outward-link.tsx';
import { explain } from './problem-note.tsx';

export const authorName = (words: Words, { author, name }: Message) => name || words.author[author];

interface MessageProps {
  message: Message;
  /** The card to show. Without it, a message about a change only names that change. */
  card?: Card;
}

export function StoredMessage({ message, card }: MessageProps) {
  const { words, format } = useChat();
  const { author, text, files = [], at } = message;

  return (
    <article class={`message ${author}`}>
      <p class="byline">
        {author === 'human' && <Icon name="person" />}
        <b dir="auto">{authorName(words, message)}</b> <time dateTime={at}>{format.time(at)}</time>
        {author === 'customer' && ` · ${words.sent}`}
      </p>
      {author === 'customer' ? (
        <CustomerContent text={text} files={files} />
      ) : (
        <Reply message={message} card={card} />
      )}
    </article>
  );
}

export function UnsentMessage({ message }: { message: Unsent }) {
  const { conversation, state, words } = useChat();
  const { text, files, problem } = masked(message, state);

  return (
    <article class="message customer unsent">
      <p class="byline">
        <b>{words.author.customer}</b> {!problem && words.sending}
      </p>
      <CustomerContent text={text} files={files} />
      {problem && (
        <p class="problem" role="alert">
          {words.notSent} {explain(words, problem)}{' '}
          <button type="button" class="link" onClick={() => conversation.resend(message)}>
            {words.retry}
          </button>{' '}
          <button type="button" class="link" onClick={() => conversation.discard(message)}>
            {words.discard}
          </button>
        </p>
      )}
    </article>
  );
}

/** The shop's greeting, which looks like a reply but is not a stored message. */
export function Greeting({ text }: { text: string }) {
  const { words } = useChat();

  return (
    <div class="message bot">
      <p class="byline">
        <b>{words.author.bot}</b>
      </p>
      <div class="bubble" dir="auto">
        <Markdown text={text} />
      </div>
    </div>
  );
}

/** A customer's text and files. The text is shown as typed, not as Markdown. */
function CustomerContent({ text, files }: Draft) {
  return (
    <>
      {files.length > 0 && <Attachments files={files} />}
      {text && (
        <p class="bubble" dir="auto">
          {text}
        </p>
      )}
    </>
  );
}

/** A text without the lines that list these orders, since their cards stand below it. */
const withoutListed = (text: string, orders: Message['orders'] = []) =>
  text
    .split('\n')
    .filter((line) => !orders.some(({ id }) => line.startsWith(`• ${id} `)))
    .join('\n');

function Reply({ message, card }: MessageProps) {
  const { notice, citations, action, form, files } = message;
  // An order's card would push a form's question out of sight.
  const orders = form ? undefined : message.orders;
  const text = withoutListed(withoutNotice(message), orders);

  return (
    <>
      {text && (
        <div class="bubble" dir="auto">
          {action && !card && <b class="subject">{titleOf(action)}</b>}
          <Markdown text={text} />
        </div>
      )}
      {files && <Attachments files={files} />}
      {orders && <OrderCards orders={orders} />}
      {card && <ActionCard card={card} />}
      {citations && <Citations citations={citations} />}
      {notice && (
        <p class="notice" role="note">
          <Icon name="clock" />
          {notice}
        </p>
      )}
    </>
  );
}

function Citations({ citations }: { citations: Citation[] }) {
  const { words } = useChat();

  return (
    <ul class="citations" aria-label={words.citations}>
      {citations.map(({ title, url = '' }) => {
        const link = safeLink(url, title);
        return (
          <li key={title}>
            <Icon name="page" />
            {link ? <OutwardLink link={link} /> : title}
          </li>
        );
      })}
    </ul>
  );
}
