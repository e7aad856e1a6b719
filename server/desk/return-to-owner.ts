import type { NewEvent } from '../conversations/events.ts';
import type { Received } from '../conversations/intake.ts';
import { moved } from '../conversations/moves.ts';
import type { ConversationState } from '../conversations/state.ts';

/** The intake step that gives a resolved case back to whoever had it, when its customer answers by email. */
export function returnToOwner(
  _mail: Received,
  { isResolved, lastAssignee: to }: ConversationState,
): NewEvent[] {
  return isResolved && to ? [moved('reopened', { to })] : [];
}
