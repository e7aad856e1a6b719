import { type Sql, sqlOn } from '../../../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../../../fallbacks/clients/sqlite.ts';

const MIGRATIONS = [
  `CREATE TABLE mail_cursors (
     mailbox TEXT PRIMARY KEY,
     started_at INTEGER NOT NULL,
     uid_validity TEXT,
     last_uid INTEGER NOT NULL,
     last_received_at INTEGER NOT NULL
   );
   CREATE TABLE mail_taken (id TEXT PRIMARY KEY) WITHOUT ROWID;`,
];

/** How far a mailbox has been read. */
export interface Cursor {
  /** A hash of the user and the folder. It leaves out the host, so that a move to another server keeps its place. */
  mailbox: string;
  /** When Holdline first started with this mailbox. What was there before is history. */
  startedAtMs: number;
  /** The numbering that `lastUid` belongs to; null until the folder has been read once. */
  uidValidity: string | null;
  lastUid: number;
  /** When the mail at `lastUid` was received, which is the place to look from if the numbering changes. */
  lastReceivedAtMs: number;
}

/**
 * The mailbox's cursor, and the id of every mail that was taken. Nodes share both. An id is a hash and is never
 * deleted, so a mail that comes round again does not bring an erased conversation back.
 */
export class MailCursors {
  readonly #sql: Sql;

  constructor(database: Database) {
    migrate(database, 'mail_cursors', MIGRATIONS);
    this.#sql = sqlOn(database);
  }

  /** A mailbox's cursor. If it has none, one is stored that starts at `startedAtMs`. */
  open(mailbox: string, startedAtMs: number): Cursor {
    const stored = this.#sql.row<Cursor>`
      SELECT mailbox, started_at AS startedAtMs, uid_validity AS uidValidity, last_uid AS lastUid,
        last_received_at AS lastReceivedAtMs
      FROM mail_cursors WHERE mailbox = ${mailbox}`;
    if (stored) return stored;

    const cursor = { mailbox, startedAtMs, uidValidity: null, lastUid: 0, lastReceivedAtMs: startedAtMs };
    this.save(cursor);
    return cursor;
  }

  save({ mailbox, startedAtMs, uidValidity, lastUid, lastReceivedAtMs }: Cursor): void {
    this.#sql.run`
      REPLACE INTO mail_cursors
      VALUES (${mailbox}, ${startedAtMs}, ${uidValidity}, ${lastUid}, ${lastReceivedAtMs})`;
  }

  isTaken(id: string): boolean {
    return this.#sql.row`SELECT 1 FROM mail_taken WHERE id = ${id}` !== undefined;
  }

  markTaken(id: string): void {
    this.#sql.run`INSERT INTO mail_taken VALUES (${id}) ON CONFLICT DO NOTHING`;
  }
}
