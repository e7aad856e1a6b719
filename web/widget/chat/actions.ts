/** A change to an order comes as a card, and each later state of it as a message with the same action id. */
import type { ActionCard, Message } from '../../../server/protocol/chat.ts';

/** The messages without each "queued" notice that is directly followed by its outcome. */
export const withoutSuperseded = (messages: Message[]) =>
  messages.filter(
    ({ action }, index) => action?.state !== 'queued' || messages[index + 1]?.action?.id !== action.id,
  );

/** The card to show with a message: its action's latest state for the first message about it, and none for the rest. */
export function cardFor(message: Message, shown: Message[]): ActionCard | undefined {
  const about = message.action ? shown.filter(({ action }) => action?.id === message.action?.id) : [];
  return about[0] === message ? about.at(-1)?.action : undefined;
}

/** The card messages that lead up to a reply, since a reply with several cards comes as a message for each. */
export function cardsAheadOf(reply: Message, messages: Message[]): Message[] {
  const earlier = messages.filter(({ id }) => id < reply.id);
  return earlier.slice(
    earlier.findLastIndex(({ action, replyTo }) => replyTo || action?.state !== 'proposed') + 1,
  );
}
