import type { NewEvent } from '../conversations/events.ts';
import type { Received } from '../conversations/intake.ts';
import { moved } from '../conversations/moves.ts';
import type { ConversationState } from '../conversations/state.ts';

/** The intake step that gives a customer's mail to whoever had their resolved case, or has just changed their order. */
export function returnToOwner(
  { before }: Received,
  { owner, case: open, isResolved, lastAssignee }: ConversationState,
): NewEvent[] {
  const to = (isResolved ? lastAssignee : undefined) ?? before.changedBy;
  return to && owner === 'bot' && !open ? [moved('reopened', { to })] : [];
}
