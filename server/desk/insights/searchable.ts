/** What search finds an event by. */
import { findEmails } from '../../../tools/orders/emails.ts';
import { referencesOf } from '../../../tools/orders/order.ts';
import { foldName, foldProse } from '../../../tools/unicode.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import type { Journal } from '../../conversations/journal.ts';
import { plainTextOf } from '../../conversations/message.ts';
import { guestLabel } from '../../protocol/staff-socket.ts';

/** A word with any punctuation inside it, such as `a-1042`. */
const WORD = /[a-z\d]+(?:[-_./][a-z\d]+)*/g;
const MAX_NUMBER_LENGTH = 64;

interface Searchable {
  /** The text that a result shows. */
  shown: string;
  /** The text that is indexed. */
  indexed: string;
}

const numbersIn = (text: string) =>
  (foldProse(text).match(WORD) ?? []).filter((word) => word.length <= MAX_NUMBER_LENGTH && /\d/.test(word));

const showing = (shown = '', ...others: (string | undefined)[]): Searchable => ({
  shown,
  indexed: [shown, ...others].join('\n'),
});

const MAX_CUT_SEARCHED = 20_000;

function ofMessage({ conversationId, message, sender, mail }: EventOf<'message'>): Searchable {
  // A contact form's details may be in what was cut as a signature.
  if (mail)
    return showing(
      plainTextOf(message) || mail.subject,
      mail.subject,
      mail.name,
      mail.email,
      mail.cutText.slice(0, MAX_CUT_SEARCHED),
    );

  const numbers = (message.orders ?? []).flatMap(referencesOf);
  if (message.author === 'system') return { shown: message.text, indexed: numbers.join('\n') };

  const { name, email } = sender?.customer ?? {};
  // As one word, or the label's digits would pass for an order number.
  const label = sender && !sender.customer ? guestLabel(conversationId).replace(' ', '') : '';
  return showing(plainTextOf(message), name, email, label, ...numbers);
}

/** An event's texts for search. A change of tags stands for all the tags that its conversation has now. */
export function searchableOf(event: ConversationEvent, journal: Journal): Searchable {
  switch (event.type) {
    case 'opened':
      return showing(event.mail?.subject, event.mail?.email);
    case 'message':
      return ofMessage(event);
    case 'note':
      return showing(event.text);
    case 'contact':
    case 'verified':
      return showing(event.email);
    case 'rating':
      return showing(event.comment);
    case 'action':
      return { shown: event.action.summary, indexed: event.action.change.orderId ?? '' };
    case 'owner': {
      // The rest of a reason is Holdline's own wording, which every handoff would match.
      const reason = event.handoff?.reason ?? '';
      return { shown: reason, indexed: numbersIn(reason).join('\n') };
    }
    case 'tagged': {
      const tags = journal.state(event.conversationId)?.tags.join(', ') ?? '';
      return { shown: `Tagged ${tags}`, indexed: tags };
    }
    default:
      return showing();
  }
}

/** The keys under which a text is an exact match: each address, and each number with and without its letters in front. */
export function exactKeysIn(text: string): string[] {
  const numbers = numbersIn(text).map(foldName);
  return [
    ...findEmails(text).map(({ email }) => email),
    ...numbers.flatMap((number) => [number, number.replace(/^\D+/, '')]),
  ];
}

/** The key that an exact match of a search has. */
export function exactKeyOf(query: string): string {
  const [address] = /\s/.test(query.trim()) ? [] : findEmails(query);
  return address?.email ?? foldName(query);
}
