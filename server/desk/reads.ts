import { columnsOf, type Database, migrate } from '../../fallbacks/clients/sqlite.ts';

const MIGRATIONS = [
  `CREATE TABLE reads (
     staff_id TEXT REFERENCES accounts ON DELETE CASCADE,
     conversation_id TEXT,
     up_to TEXT NOT NULL,
     PRIMARY KEY (staff_id, conversation_id)
   ) WITHOUT ROWID;`,
];

function prepare(database: Database) {
  migrate(database, 'inbox', MIGRATIONS);
  const column = columnsOf(database);
  return {
    readUpTo: column<[string, string]>('SELECT up_to FROM reads WHERE staff_id = ? AND conversation_id = ?'),
    markRead: database.prepare<[string, string, string]>('REPLACE INTO reads VALUES (?, ?, ?)'),
    erase: database.prepare<[string]>(
      'DELETE FROM reads WHERE conversation_id IN (SELECT value FROM json_each(?))',
    ),
  };
}

/** How far each member of staff has read each conversation. The accounts' table must exist. */
export class Reads {
  readonly #sql: ReturnType<typeof prepare>;

  constructor(database: Database) {
    this.#sql = prepare(database);
  }

  upTo(readerId: string, conversationId: string): string | undefined {
    return this.#sql.readUpTo.get(readerId, conversationId);
  }

  mark(readerId: string, conversationId: string, upTo: string): void {
    this.#sql.markRead.run(readerId, conversationId, upTo);
  }

  erase(conversationIds: string[]): void {
    this.#sql.erase.run(JSON.stringify(conversationIds));
  }
}
