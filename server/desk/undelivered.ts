import type { ConversationEvent, NewEvent } from '../conversations/events.ts';
import type { Journal } from '../conversations/journal.ts';
import { moved } from '../conversations/moves.ts';
import type { ConversationState } from '../conversations/state.ts';

/** Reopens a resolved conversation for the writer of a reply whose email was not delivered. The API key's goes to the queue. */
export function reopenIfUndelivered(
  event: ConversationEvent,
  state: ConversationState,
  journal: Journal,
): NewEvent[] {
  if (event.type !== 'email' || event.state === 'queued' || event.state === 'sent') return [];
  // An email with no address was withheld because the customer asked for none.
  if (!event.to || !(state.isResolved || state.resolving)) return [];

  const reply = journal.byId(event.conversationId, event.messageId);
  if (reply?.type !== 'message' || reply.message.author !== 'human') return [];

  // One letter may carry several replies, and the key reopens once for them all.
  const resolve = state.resolving ?? journal.events(event.conversationId, ['owner'], { limit: 1 })[0];
  const move = reply.by ? moved('reopened', { to: reply.by }) : moved('requeued');
  return [{ ...move, key: `undelivered:${resolve?.id}` }];
}
