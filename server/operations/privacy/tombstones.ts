import { columnsOf, type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import type { Order } from '../../../tools/orders/order.ts';
import type { RecordOwner } from '../../../tools/shops/own-records.ts';
import { hashOf, ownerTermsOf, referenceTermsOf } from './terms.ts';

// A name is a conversation's id, or the hash of a customer's id, email or order. `swept` is each place's progress.
const MIGRATIONS = [
  `CREATE TABLE tombstones (
     seq INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, at INTEGER NOT NULL
   );
   CREATE INDEX tombstones_of_people ON tombstones (seq) WHERE kind = 'person';
   CREATE TABLE swept (place TEXT PRIMARY KEY, up_to INTEGER NOT NULL);`,
  // Not shared: a node that joins a year later must not delete from the primary what has been ordered since.
  'CREATE TABLE owed_by_primary (name TEXT PRIMARY KEY);',
];

export const SWEEP_BATCH = 500;

type Place = 'here' | 'archive';

interface Row {
  seq: number;
  name: string;
  kind: 'person' | 'conversation';
  at: number;
}

function prepare(database: Database) {
  migrate(database, 'tombstones', MIGRATIONS);
  const column = columnsOf(database);
  return {
    addPerson: database.prepare<[string, number]>(
      "REPLACE INTO tombstones (name, kind, at) VALUES (?, 'person', ?)",
    ),
    addConversations: database.prepare<[number, string]>(
      "INSERT OR IGNORE INTO tombstones (name, kind, at) SELECT value, 'conversation', ? FROM json_each(?)",
    ),
    owe: database.prepare<[string]>('REPLACE INTO owed_by_primary VALUES (?)'),
    owed: column<[]>('SELECT name FROM owed_by_primary'),
    settle: database.prepare<[string]>(
      'DELETE FROM owed_by_primary WHERE name IN (SELECT value FROM json_each(?))',
    ),
    names: column<[]>(
      "SELECT name FROM tombstones WHERE kind = 'person' OR seq > (SELECT max(seq) - 10000 FROM tombstones)",
    ),
    has: database.prepare<[string]>('SELECT 1 FROM tombstones WHERE name = ?'),
    people: database.prepare<[number], Row>(
      "SELECT * FROM tombstones WHERE kind = 'person' AND seq > ? ORDER BY seq",
    ),
    after: database.prepare<[number], Row>(
      `SELECT * FROM tombstones WHERE seq > ? ORDER BY seq LIMIT ${SWEEP_BATCH}`,
    ),
    swept: column<[Place], number>('SELECT up_to FROM swept WHERE place = ?'),
    markSwept: database.prepare<[Place, number]>('REPLACE INTO swept VALUES (?, ?)'),
  };
}

/** Records what has been erased, so that no archive, outbox, mirror or other node brings it back. */
export class Tombstones {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #people = new Map<string, number>();
  #peopleUpTo = 0;
  #latestAtMs = 0;
  #isFresh = false;

  constructor(database: Database) {
    this.#sql = prepare(database);
  }

  /** Adds tombstones for the terms of a customer and their orders, and notes that the primary must erase them. */
  addPerson(terms: string[]): void {
    const add = this.#sql.addPerson.database.transaction((nowMs: number) => {
      for (const name of terms.map(hashOf)) {
        this.#sql.addPerson.run(name, nowMs);
        this.#sql.owe.run(name);
      }
    });
    add.immediate(Date.now());
    this.#isFresh = false;
  }

  addConversations(ids: string[]): void {
    if (ids.length > 0) this.#sql.addConversations.run(Date.now(), JSON.stringify(ids));
  }

  isEmpty(): boolean {
    return this.#sql.after.get(0) === undefined;
  }

  /** The tombstone names of all people, and of the conversations that were erased last. */
  names(): string[] {
    return this.#sql.names.all();
  }

  hasConversation(id: string): boolean {
    return this.#sql.has.get(id) !== undefined;
  }

  /** Whether a term's data from `atMs` is erased. Only what predates the erasure is: the customer may come back. */
  covers(term: string, atMs: number): boolean {
    this.#refresh();
    const erasedAtMs = this.#people.size > 0 ? this.#people.get(hashOf(term)) : undefined;
    return erasedAtMs !== undefined && atMs <= erasedAtMs;
  }

  /** Whether anyone was erased at or after `atMs`. */
  hasPersonSince(atMs: number): boolean {
    this.#refresh();
    return atMs <= this.#latestAtMs;
  }

  coversOrder(order: Order): boolean {
    const placedAtMs = order.placedAt ? Date.parse(order.placedAt) : 0;
    return ownerTermsOf(order).some((term) => this.covers(term, placedAtMs)) || this.namesOrder(order);
  }

  /** Whether an order is one of those that were erased by number, whatever its dates say. */
  namesOrder({ id, ...owner }: Omit<RecordOwner, 'sinceMs'>): boolean {
    const isErased = (term: string) => this.covers(term, 0);
    return id !== undefined && ownerTermsOf(owner).some(isErased) && referenceTermsOf(id).some(isErased);
  }

  /** The orders that Holdline's own primary has yet to delete, if any. `settle` records that it has. */
  owedByPrimary() {
    const names = new Set(this.#sql.owed.all());
    if (names.size === 0) return undefined;

    const isOwed = (owner: RecordOwner) =>
      ownerTermsOf(owner).some(
        (term) => names.has(hashOf(term)) && (this.covers(term, owner.sinceMs) || this.namesOrder(owner)),
      );
    return { isOwed, settle: () => void this.#sql.settle.run(JSON.stringify([...names])) };
  }

  /** A batch of the tombstones that have yet to be swept in one place. */
  due(place: Place) {
    const rows = this.#sql.after.all(this.#sql.swept.get(place) ?? 0);
    const conversationIds = rows.filter(({ kind }) => kind === 'conversation').map(({ name }) => name);
    const upTo = rows.at(-1)?.seq;
    return upTo ? { upTo, conversationIds, hasPeople: conversationIds.length < rows.length } : undefined;
  }

  markSwept(place: Place, { upTo }: { upTo: number }): void {
    this.#sql.markSwept.run(place, upTo);
  }

  /** Loads the tombstones that another process may have added, once a tick: a mirror asks for each order of a batch. */
  #refresh(): void {
    if (this.#isFresh) return;
    for (const { seq, name, at } of this.#sql.people.all(this.#peopleUpTo)) {
      this.#people.set(name, at);
      this.#latestAtMs = Math.max(this.#latestAtMs, at);
      this.#peopleUpTo = seq;
    }
    this.#isFresh = true;
    queueMicrotask(() => {
      this.#isFresh = false;
    });
  }
}
