import { sqlOn } from '../../../fallbacks/clients/sql.ts';
import { closing, openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Journal } from '../../conversations/journal.ts';

/**
 * Marks the open changes of a restored journal as sent, and returns their number. Each may have been sent since the
 * snapshot. Once marked, it is never sent again to a system that cannot tell a repeat: it is read back, or goes to
 * staff. A database records each change in the order itself, so there it is still applied, once. The mark is not a new
 * event, which would reach the archive, sort after the change's real outcome, and reopen it.
 */
export function presumeSent(journalPath: string): number {
  return closing(openDatabase(journalPath), (database) => {
    const journal = new Journal(database);
    const conversationIds = sqlOn(database).column`
      UPDATE events SET body = json_insert(body, '$.action.sentAt', ${new Date().toISOString()})
      WHERE (conversation_id, id) IN (SELECT conversation_id, event_id FROM actions)
        AND body ->> '$.action.stage' IN ('proposed', 'awaiting_approval', 'queued')
      RETURNING conversation_id`;

    // The summary holds the open changes too.
    for (const conversationId of new Set(conversationIds)) journal.refold(conversationId);
    return conversationIds.length;
  });
}
