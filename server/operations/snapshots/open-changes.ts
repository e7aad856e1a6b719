import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Journal } from '../../conversations/journal.ts';

const MARK_AS_SENT = `
  UPDATE events SET body = json_insert(body, '$.action.sentAt', :now)
  WHERE (conversation_id, id) IN (SELECT conversation_id, event_id FROM actions)
    AND body ->> '$.action.stage' IN ('proposed', 'awaiting_approval', 'queued')
  RETURNING conversation_id`;

/**
 * A change that was open in a backup may have been sent since, and the record of that is lost. Marked as sent,
 * it never leaves again for a system that cannot tell a repeat: it is read back, or goes to staff. A database
 * records each change in the order itself, so there it is still applied, once. Gives the number of such changes.
 *
 * The mark is no new event. That would reach the archive, sort after the change's real outcome, and reopen it.
 */
export function presumeSent(journalPath: string): number {
  const database = openDatabase(journalPath);
  try {
    const journal = new Journal(database);
    const conversationIds = database
      .prepare<[{ now: string }], string>(MARK_AS_SENT)
      .pluck()
      .all({ now: new Date().toISOString() });

    // The summary holds the open changes too.
    for (const conversationId of new Set(conversationIds)) journal.refold(conversationId);
    return conversationIds.length;
  } finally {
    database.close();
  }
}
