import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { END } from '../event-id.ts';
import type { ConversationEvent, EventOf } from '../events.ts';

const MIGRATIONS = [
  `CREATE TABLE mentions (
     staff_id TEXT,
     note_id TEXT,
     conversation_id TEXT NOT NULL,
     is_read INTEGER NOT NULL,
     PRIMARY KEY (staff_id, note_id)
   ) WITHOUT ROWID;
   CREATE INDEX mentions_unread ON mentions (staff_id) WHERE NOT is_read;
   CREATE INDEX mentions_by_conversation ON mentions (conversation_id);`,
];

/** Finds the notes that mention a member of staff, across conversations. It follows the events, in any order. */
export class MentionIndex {
  readonly #sql: Sql;

  constructor(database: Database) {
    migrate(database, 'mentions', MIGRATIONS);
    this.#sql = sqlOn(database);
  }

  record(event: ConversationEvent): void {
    const { conversationId } = event;
    if (event.type === 'mention_read')
      this.#sql.run`REPLACE INTO mentions VALUES (${event.by.id}, ${event.noteId}, ${conversationId}, 1)`;
    if (event.type !== 'note') return;

    for (const { id } of event.mentions ?? [])
      if (id !== event.by?.id)
        this.#sql.run`INSERT OR IGNORE INTO mentions VALUES (${id}, ${event.id}, ${conversationId}, 0)`;
  }

  erase(conversationIds: string[]): void {
    this.#sql
      .run`DELETE FROM mentions WHERE conversation_id IN (SELECT value FROM json_each(${conversationIds}))`;
  }

  /** A page of someone's mentions, newest first. `after` is the id of the last note on the page before. */
  page(staffId: string, limit: number, after = END): { note: EventOf<'note'>; isRead: boolean }[] {
    const rows = this.#sql.rows<{ body: string; isRead: number }>`
      SELECT body, is_read AS isRead FROM mentions
      CROSS JOIN events ON events.conversation_id = mentions.conversation_id AND events.id = note_id
      WHERE staff_id = ${staffId} AND note_id < ${after} AND NOT shadowed ORDER BY note_id DESC LIMIT ${limit} + 0`;
    return rows.map(({ body, isRead }) => ({ note: JSON.parse(body), isRead: isRead === 1 }));
  }

  countUnread(staffId: string): number {
    return this.#sql.count`
      SELECT count(*) FROM mentions INDEXED BY mentions_unread
      CROSS JOIN events ON events.conversation_id = mentions.conversation_id AND events.id = note_id
      WHERE staff_id = ${staffId} AND NOT is_read AND NOT shadowed`;
  }

  /** The conversation of a note that mentions someone, if they have yet to read it. */
  conversationOfUnread(staffId: string, noteId: string): string | undefined {
    return this.#sql.value`
      SELECT conversation_id FROM mentions WHERE staff_id = ${staffId} AND note_id = ${noteId} AND NOT is_read`;
  }
}
