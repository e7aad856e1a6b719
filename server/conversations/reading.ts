/** Chooses the messages that a turn reads: a bounded amount, however much was written. */

import { MAX_TEXT_LENGTH } from '../protocol/chat.ts';
import { inOrder } from './event-id.ts';
import type { ConversationEvent, EventOf, NewEvent } from './events.ts';
import type { Journal } from './journal.ts';

/** How many messages a turn reads, besides those that it answers. */
const HISTORY_MESSAGES = 24;

/** The most messages that one turn answers, which is as many as a customer may send in a minute. */
const MAX_ANSWERED = 40;

const UNREAD_TEXT = '[a message that could not be read]';

const unreadableKey = (messageId: string) => `unreadable:${messageId}`;

/** Marks a message whose turn crashed. It is still shown, but nothing looks into its text again. */
export const unreadable = (messageId: string): NewEvent => ({
  type: 'unreadable',
  key: unreadableKey(messageId),
  messageId,
});

/** The event as code may read it: a message that crashed its turn has a placeholder for its text. */
export function readable<Event extends ConversationEvent>(journal: Journal, event: Event): Event {
  const isMarked =
    event.type === 'message' && event.sender && journal.byKey(event.conversationId, unreadableKey(event.id));
  return isMarked ? { ...event, message: { ...event.message, text: UNREAD_TEXT } } : event;
}

/** The first messages that together are no longer than `maxLength`. The very first is always among them. */
export function firstWithinLength(
  messages: EventOf<'message'>[],
  maxLength = MAX_TEXT_LENGTH,
): EventOf<'message'>[] {
  let length = 0;
  return messages.filter(({ message }, index) => {
    length += message.text.length;
    return index === 0 || length <= maxLength;
  });
}

/** Whether the bot may read a message. It reads no automatic mail, and nothing that the widget may not be shown. */
const isForBot = ({ onlyFor, mail, sender }: EventOf<'message'>) =>
  onlyFor === undefined && !(mail && !sender);

/** A turn's input: the oldest unanswered messages, up to one message's length limit in all, and their history. */
export function nextTurnInput(journal: Journal, conversationId: string, unanswered: string[]) {
  const oldest = unanswered.slice(0, MAX_ANSWERED).flatMap((id) => journal.byId(conversationId, id) ?? []);
  const messages = firstWithinLength(oldest.filter((event) => event.type === 'message'));

  const pending = new Set(unanswered);
  const newest = (limit: number, before?: string) =>
    journal
      .events(conversationId, ['message'], { limit, before })
      .filter((event) => !pending.has(event.id) && isForBot(event));
  const latest = newest(HISTORY_MESSAGES + messages.length);
  // Messages that wait for later turns may have crowded out what was said before these.
  const earlier = pending.size > messages.length ? newest(HISTORY_MESSAGES, messages[0]?.id) : [];

  const context = inOrder([...earlier, ...latest]).slice(-HISTORY_MESSAGES);
  return { messages, history: inOrder([...context.map((event) => readable(journal, event)), ...messages]) };
}
