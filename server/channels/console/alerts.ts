import type { ConversationEvent } from '../../conversations/events.ts';
import type { Journal } from '../../conversations/journal.ts';
import { needsDecision } from '../../protocol/change-stages.ts';
import type { Account, Entry } from '../../protocol/desk.ts';
import type { Alert } from '../../protocol/staff-socket.ts';

/** The alert that one member of staff gets for a conversation's new events: the most pressing, if there are several. */
export function alertOf(
  journal: Journal,
  events: ConversationEvent[],
  entry: Entry,
  me: Account,
): Alert | undefined {
  const { list, assignee } = entry;
  const isMine = assignee?.id === me.id;
  const ofOthers = events.filter(
    (event) => !('by' in event && typeof event.by === 'object' && event.by.id === me.id),
  );

  /** A refused email concerns its writer and the conversation's owner, or with neither, whoever is available. */
  function concernsMe(event: ConversationEvent): boolean {
    if (event.type !== 'email' || event.state === 'queued' || event.state === 'sent') return false;
    const message = journal.byId(entry.id, event.messageId);
    const writer = message?.type === 'message' ? message.by : undefined;
    return isMine || (writer ? writer.id === me.id : !assignee && me.isAvailable);
  }

  if (entry.refusedEmail && events.some(concernsMe)) return 'email_refused';
  if (ofOthers.some((event) => event.type === 'note' && event.mentions?.some(({ id }) => id === me.id)))
    return 'mention';

  const asksApproval = ofOthers.some((event) => event.type === 'action' && needsDecision(event.action));
  if (asksApproval && entry.needsApproval && (isMine || me.isAvailable)) return 'approval';

  const moves = ofOthers.filter((event) => event.type === 'owner');
  if (list === 'waiting' && me.isAvailable && moves.some(({ owner }) => owner === 'queue')) return 'waiting';
  if (!isMine) return undefined;
  if (moves.length > 0) return 'assigned';
  if (ofOthers.some(({ type }) => type === 'woke')) return 'woke';
  return events.some((event) => event.type === 'message' && event.sender) ? 'message' : undefined;
}
