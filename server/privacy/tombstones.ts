import { createHash } from 'node:crypto';
import { type Database, migrate } from '../../fallbacks/sqlite.ts';
import type { Order } from '../../tools/orders/order.ts';
import { termsOf } from './directory.ts';

// A name is a conversation's id, or the hash of a customer's id or email. `swept` says how far each place has obeyed.
const MIGRATIONS = [
  `CREATE TABLE tombstones (
     seq INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, at INTEGER NOT NULL
   );
   CREATE INDEX tombstones_of_people ON tombstones (seq) WHERE kind = 'person';
   CREATE TABLE swept (place TEXT PRIMARY KEY, up_to INTEGER NOT NULL);`,
];

export const SWEEP_BATCH = 500;

type Place = 'here' | 'archive';

/** Some of the tombstones that a place has yet to obey. */
interface Due {
  upTo: number;
  hasPeople: boolean;
  conversationIds: string[];
}

interface Row {
  seq: number;
  name: string;
  kind: 'person' | 'conversation';
  at: number;
}

const hashOf = (term: string) => createHash('sha256').update(term).digest('hex');

function prepare(database: Database) {
  migrate(database, 'tombstones', MIGRATIONS);
  return {
    addPerson: database.prepare<[string, number]>(
      "REPLACE INTO tombstones (name, kind, at) VALUES (?, 'person', ?)",
    ),
    addConversations: database.prepare<[number, string]>(
      "INSERT OR IGNORE INTO tombstones (name, kind, at) SELECT value, 'conversation', ? FROM json_each(?)",
    ),
    has: database.prepare<[string]>('SELECT 1 FROM tombstones WHERE name = ?'),
    people: database.prepare<[number], Row>(
      "SELECT * FROM tombstones WHERE kind = 'person' AND seq > ? ORDER BY seq",
    ),
    after: database.prepare<[number], Row>(
      `SELECT * FROM tombstones WHERE seq > ? ORDER BY seq LIMIT ${SWEEP_BATCH}`,
    ),
    swept: database.prepare<[Place], number>('SELECT up_to FROM swept WHERE place = ?').pluck(),
    markSwept: database.prepare<[Place, number]>('REPLACE INTO swept VALUES (?, ?)'),
  };
}

/** What has been erased, so that no archive, outbox, mirror or other node brings it back. */
export class Tombstones {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #people = new Map<string, number>();
  #peopleUpTo = 0;
  #isFresh = false;

  constructor(database: Database) {
    this.#sql = prepare(database);
  }

  addPerson(terms: Iterable<string>): void {
    for (const term of terms) this.#sql.addPerson.run(hashOf(term), Date.now());
    this.#isFresh = false;
  }

  addConversations(ids: string[]): void {
    if (ids.length > 0) this.#sql.addConversations.run(Date.now(), JSON.stringify(ids));
  }

  isEmpty(): boolean {
    return this.#sql.after.get(0) === undefined;
  }

  hasConversation(id: string): boolean {
    return this.#sql.has.get(id) !== undefined;
  }

  /** Only what is older than the erasure goes: the customer is free to come back. */
  covers(term: string, atMs: number): boolean {
    this.#refresh();
    const erasedAtMs = this.#people.size > 0 ? this.#people.get(hashOf(term)) : undefined;
    return erasedAtMs !== undefined && atMs <= erasedAtMs;
  }

  coversOrder({ customerId, email, placedAt }: Order): boolean {
    return termsOf({ id: customerId, email }).some((term) =>
      this.covers(term, placedAt ? Date.parse(placedAt) : 0),
    );
  }

  due(place: Place): Due | undefined {
    const rows = this.#sql.after.all(this.#sql.swept.get(place) ?? 0);
    const conversationIds = rows.filter(({ kind }) => kind === 'conversation').map(({ name }) => name);
    const upTo = rows.at(-1)?.seq;
    return upTo ? { upTo, conversationIds, hasPeople: conversationIds.length < rows.length } : undefined;
  }

  markSwept(place: Place, { upTo }: Due): void {
    this.#sql.markSwept.run(place, upTo);
  }

  /** Another process may have added one. A mirror asks for each order of a batch, so this looks once for all. */
  #refresh(): void {
    if (this.#isFresh) return;
    for (const { seq, name, at } of this.#sql.people.all(this.#peopleUpTo)) {
      this.#people.set(name, at);
      this.#peopleUpTo = seq;
    }
    this.#isFresh = true;
    queueMicrotask(() => {
      this.#isFresh = false;
    });
  }
}
