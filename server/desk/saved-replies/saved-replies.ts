import { randomUUID } from 'node:crypto';
import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import type { SavedReply } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';

/** A limit, since the console loads every saved reply to search as one types. */
const MAX_SAVED_REPLIES = 1_000;

const MIGRATIONS = [
  'CREATE TABLE saved_replies (id TEXT PRIMARY KEY, title TEXT NOT NULL, text TEXT NOT NULL);',
  `ALTER TABLE saved_replies ADD tags TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE saved_replies ADD resolves INTEGER NOT NULL DEFAULT 0;`,
];

type Written = Omit<SavedReply, 'id'>;

type Row = Omit<SavedReply, 'tags' | 'resolves'> & { tags: string; resolves: number };

const rowOf = (reply: SavedReply): Row => ({
  ...reply,
  tags: JSON.stringify(reply.tags),
  resolves: Number(reply.resolves),
});

export class SavedReplies {
  readonly #database: Database;

  constructor(database: Database) {
    migrate(database, 'saved_replies', MIGRATIONS);
    this.#database = database;
  }

  all(): SavedReply[] {
    return this.#database
      .prepare<[], Row>('SELECT * FROM saved_replies ORDER BY title COLLATE NOCASE')
      .all()
      .map((row) => ({ ...row, tags: JSON.parse(row.tags), resolves: row.resolves === 1 }));
  }

  add(written: Written): SavedReply {
    if (this.all().length >= MAX_SAVED_REPLIES)
      throw new Refused(
        'conflict',
        `There are ${MAX_SAVED_REPLIES} saved replies already. Delete one first.`,
      );

    const reply = { id: randomUUID(), ...written };
    this.#database
      .prepare('INSERT INTO saved_replies VALUES (:id, :title, :text, :tags, :resolves)')
      .run(rowOf(reply));
    return reply;
  }

  change(id: string, written: Written): SavedReply {
    const reply = { id, ...written };
    const update = this.#database.prepare(
      'UPDATE saved_replies SET title = :title, text = :text, tags = :tags, resolves = :resolves WHERE id = :id',
    );
    if (update.run(rowOf(reply)).changes === 0)
      throw new Refused('not_found', 'There is no such saved reply.');
    return reply;
  }

  /** Deletes a saved reply. Safe to call twice. */
  remove(id: string): void {
    this.#database.prepare('DELETE FROM saved_replies WHERE id = ?').run(id);
  }
}
