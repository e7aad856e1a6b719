/** Words a letter in a thread of email, where there is no widget to show cards, sources or buttons. */
import type { Order } from '../../../tools/orders/order.ts';
import type { StoredMessage } from '../../conversations/message.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { withoutNotice } from '../../protocol/chat.ts';
import { signOffOf } from './sign-off.ts';

/** A longer list of orders has a line for each in its text. */
const MAX_CARDS = 3;

interface Parts {
  messages: StoredMessage[];
  voice: Voice;
  shopName: string | undefined;
  /** The address of the page on which a change is confirmed. */
  linkTo(actionId: string): string | undefined;
}

function cardOf(order: Order, text: string, voice: Voice): string {
  const { id, status, items = [], shipments = [], total, currency } = order;
  const amount = voice.money(total, currency);
  const lines = [
    voice.exactStatus(order, id) ??
      voice.say('mailOrder', { order: id, status: voice.language.statuses[status].label() }),
    ...items.map(({ name, sku, quantity }) =>
      voice.say('cardItem', { quantity, item: name ?? sku, replacement: undefined }),
    ),
    amount && voice.say('mailTotal', { amount }),
    ...shipments.flatMap((parcel) =>
      text.includes(parcel.trackingNumber ?? parcel.trackingUrl ?? '') ? [] : voice.parcel(parcel),
    ),
  ];
  return lines.filter(Boolean).join('\n');
}

function paragraphsOf(message: StoredMessage, { voice, linkTo }: Parts) {
  const { text, orders = [], citations = [], action, notice } = message;
  const link = action?.state === 'proposed' && linkTo(action.id);

  return [
    withoutNotice(message),
    ...(orders.length > MAX_CARDS ? [] : orders.map((order) => cardOf(order, text, voice))),
    ...citations.map(
      ({ title, url }) => (url || !text.includes(title)) && voice.say('mailSource', { title, url }),
    ),
    // A summary opens with the request, which reads as still to do once it is done.
    action?.state === 'done' ? action.summary.split('\n').slice(1).join('\n') : action?.summary,
    link && voice.say('mailConfirm', { link, moment: voice.moment(Date.parse(action.expiresAt)) }),
    notice,
  ];
}

export function threadText(parts: Parts): string {
  const { voice, shopName } = parts;
  // "Not done yet" is left out of a letter that also says "done".
  const messages = parts.messages.filter(
    ({ action }, at, all) => !action || !all.slice(at + 1).some((later) => later.action?.id === action.id),
  );

  const signatureOf = (message?: StoredMessage) =>
    message?.author === 'bot' ? voice.say('mailAutomatic', { shop: shopName }) : message?.name;
  return messages
    .flatMap((message, at) => [
      ...paragraphsOf(message, parts),
      signatureOf(message) !== signatureOf(messages[at + 1]) &&
        (message.author === 'bot' ? signatureOf(message) : signOffOf(message)),
    ])
    .filter(Boolean)
    .join('\n\n');
}

export const replySubject = (subject: string) => (/^re:/i.test(subject) ? subject : `Re: ${subject}`);
