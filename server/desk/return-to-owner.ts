import type { NewEvent } from '../conversations/events.ts';
import type { Received } from '../conversations/intake.ts';
import { moved } from '../conversations/moves.ts';
import type { ConversationState } from '../conversations/state.ts';

/**
 * The intake step that gives a resolved case back to whoever had it, when its customer answers by email. A message that
 * an earlier step has dealt with, such as a rating, leaves it resolved.
 */
export function returnToOwner({ id }: Received, state: ConversationState): NewEvent[] {
  const { isResolved, lastAssignee: to, unanswered } = state;
  return isResolved && to && unanswered.includes(id) ? [moved('reopened', { to })] : [];
}
