/** A change to an order comes as a card, and each later state of it as a message with the same action id. */
import type { ActionCard, Message } from '../../../server/protocol/chat.ts';

/** "Not done yet" says nothing once the outcome stands directly beneath it. */
export const withoutOvertaken = (messages: Message[]) =>
  messages.filter(
    ({ action }, index) => action?.state !== 'queued' || messages[index + 1]?.action?.id !== action.id,
  );

/** The card as it stands now, for the first message that is about it. The later ones get none. */
export function cardFor(message: Message, shown: Message[]): ActionCard | undefined {
  const about = message.action ? shown.filter(({ action }) => action?.id === message.action?.id) : [];
  return about[0] === message ? about.at(-1)?.action : undefined;
}

/** A reply with several cards comes as a message for each. This gives those ahead of its last. */
export function cardsAheadOf(reply: Message, messages: Message[]): Message[] {
  const earlier = messages.filter(({ id }) => id < reply.id);
  return earlier.slice(
    earlier.findLastIndex(({ action, replyTo }) => replyTo || action?.state !== 'proposed') + 1,
  );
}
