import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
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

/** Records what has been erased, so that no archive, outbox, mirror or other node brings it back. */
export class Tombstones {
  readonly #sql: Sql;
  readonly #people = new Map<string, number>();
  #peopleUpTo = 0;
  #latestAtMs = 0;
  #isFresh = false;

  constructor(database: Database) {
    migrate(database, 'tombstones', MIGRATIONS);
    this.#sql = sqlOn(database);
  }

  /** Adds tombstones for the terms of a customer and their orders, and notes that the primary must erase them. */
  addPerson(terms: string[]): void {
    const add = this.#sql.transaction((nowMs: number) => {
      for (const name of terms.map(hashOf)) {
        this.#sql.run`REPLACE INTO tombstones (name, kind, at) VALUES (${name}, 'person', ${nowMs})`;
        this.#sql.run`REPLACE INTO owed_by_primary VALUES (${name})`;
      }
    });
    add.immediate(Date.now());
    this.#isFresh = false;
  }

  addConversations(ids: string[]): void {
    if (ids.length === 0) return;
    this.#sql.run`INSERT OR IGNORE INTO tombstones (name, kind, at)
      SELECT value, 'conversation', ${Date.now()} FROM json_each(${ids})`;
  }

  isEmpty(): boolean {
    return this.#sql.row`SELECT 1 FROM tombstones` === undefined;
  }

  /** The tombstone names of all people, and of the conversations that were erased last. */
  names(): string[] {
    return this.#sql.column`
      SELECT name FROM tombstones WHERE kind = 'person' OR seq > (SELECT max(seq) - 10000 FROM tombstones)`;
  }

  hasConversation(id: string): boolean {
    return this.#sql.row`SELECT 1 FROM tombstones WHERE name = ${id}` !== undefined;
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
    const names = new Set(this.#sql.column`SELECT name FROM owed_by_primary`);
    if (names.size === 0) return undefined;

    const isOwed = (owner: RecordOwner) =>
      ownerTermsOf(owner).some(
        (term) => names.has(hashOf(term)) && (this.covers(term, owner.sinceMs) || this.namesOrder(owner)),
      );
    const settle = () =>
      this.#sql.run`DELETE FROM owed_by_primary WHERE name IN (SELECT value FROM json_each(${[...names]}))`;
    return { isOwed, settle };
  }

  /** A batch of the tombstones that have yet to be swept in one place. */
  due(place: Place) {
    const swept = this.#sql.count`SELECT up_to FROM swept WHERE place = ${place}`;
    const rows = this.#sql.rows<Row>`
      SELECT * FROM tombstones WHERE seq > ${swept} ORDER BY seq LIMIT ${SWEEP_BATCH}`;
    const conversationIds = rows.filter(({ kind }) => kind === 'conversation').map(({ name }) => name);
    const upTo = rows.at(-1)?.seq;
    return upTo ? { upTo, conversationIds, hasPeople: conversationIds.length < rows.length } : undefined;
  }

  markSwept(place: Place, { upTo }: { upTo: number }): void {
    this.#sql.run`REPLACE INTO swept VALUES (${place}, ${upTo})`;
  }

  /** Loads the tombstones that another process may have added, once a tick: a mirror asks for each order of a batch. */
  #refresh(): void {
    if (this.#isFresh) return;
    const added = this.#sql.rows<Row>`
      SELECT * FROM tombstones WHERE kind = 'person' AND seq > ${this.#peopleUpTo} ORDER BY seq`;
    for (const { seq, name, at } of added) {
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
