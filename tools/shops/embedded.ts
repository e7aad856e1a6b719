import { setTimeout as wait } from 'node:timers/promises';
import type { Change, Feed } from '../../fallbacks/feed.ts';
import { type Database, migrate, openDatabase } from '../../fallbacks/sqlite.ts';
import { emailKey, type Order, orderKey } from '../orders/order.ts';
import type { OrderQuery, Primary } from '../orders/store.ts';

const BATCH_SIZE = 500;
const POLL_EVERY_MS = 500;

const MIGRATIONS = [
  // Every write replaces the row and so takes a new revision, which is what the mirror follows.
  `CREATE TABLE orders (
     revision INTEGER PRIMARY KEY AUTOINCREMENT,
     key TEXT NOT NULL UNIQUE,
     customer_id TEXT,
     email TEXT,
     body TEXT NOT NULL
   );
   CREATE INDEX orders_by_customer ON orders (customer_id);
   CREATE INDEX orders_by_email ON orders (email);`,
];

interface Row {
  revision: number;
  key: string;
  body: string;
}

function prepare(database: Database) {
  migrate(database, 'orders', MIGRATIONS);

  return {
    database,
    byKey: database.prepare<[string], Row>('SELECT * FROM orders WHERE key = ?'),
    byCustomer: database.prepare<[string | null, string | null], Row>(
      'SELECT * FROM orders WHERE customer_id = ? OR email = ?',
    ),
    after: database.prepare<[number], Row>(
      `SELECT * FROM orders WHERE revision > ? ORDER BY revision LIMIT ${BATCH_SIZE}`,
    ),
    revision: database.prepare<[], number>('SELECT ifnull(max(revision), 0) FROM orders').pluck(),
    save: database.prepare<[string, string | null, string | null, string]>(
      'REPLACE INTO orders (key, customer_id, email, body) VALUES (?, ?, ?, ?)',
    ),
  };
}

const orderOf = (row: Row): Order => JSON.parse(row.body);
const changeOf = (row: Row): Change<Order> => ({ ref: row.key, record: orderOf(row), followed: true });

/** The primary of a shop that runs no database server: a SQLite file of its own. */
export class EmbeddedOrders implements Primary {
  readonly name = 'embedded';
  readonly feed: Feed<Order>;
  readonly #path: string;
  #prepared: ReturnType<typeof prepare> | undefined;
  #closed = false;

  constructor(path: string) {
    this.#path = path;
    this.feed = {
      identity: this.name,
      position: async () => String(this.#sql.revision.get()),
      scan: () => this.#scan(),
      follow: (position, signal) => this.#follow(Number(position), signal),
    };
  }

  /** Opened on use, so that a damaged file is an outage that the backup covers and not a failed start. */
  get #sql() {
    if (this.#closed) throw new Error('the order database is closed');
    this.#prepared ??= prepare(openDatabase(this.#path));
    return this.#prepared;
  }

  async search(query: OrderQuery) {
    const rows =
      query.kind === 'order'
        ? this.#sql.byKey.all(query.key)
        : this.#sql.byCustomer.all(query.customerId ?? null, query.email ? emailKey(query.email) : null);
    return { candidates: rows.map((row) => ({ order: orderOf(row) })) };
  }

  async ping(): Promise<void> {
    this.#sql.revision.get();
  }

  async save(orders: Order[]): Promise<void> {
    const { database, save } = this.#sql;
    database.transaction(() => {
      for (const order of orders) {
        const email = order.email ? emailKey(order.email) : null;
        save.run(orderKey(order.id), order.customerId ?? null, email, JSON.stringify(order));
      }
    })();
  }

  close(): void {
    this.#prepared?.database.close();
    this.#prepared = undefined;
    this.#closed = true;
  }

  reopen(): void {
    this.#closed = false;
  }

  async *#scan() {
    let rows = this.#sql.after.all(0);
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      yield rows.map(changeOf);
      rows = this.#sql.after.all(last.revision);
    }
  }

  async *#follow(from: number, signal: AbortSignal) {
    let revision = from;
    // A revision that went back means that the file was replaced by an older one.
    while ((this.#sql.revision.get() ?? 0) >= revision) {
      const startedAtMs = Date.now();
      const rows = this.#sql.after.all(revision);
      const isCaughtUp = rows.length < BATCH_SIZE;
      revision = rows.at(-1)?.revision ?? revision;

      yield {
        changes: rows.map(changeOf),
        position: String(revision),
        asOfMs: isCaughtUp ? startedAtMs : undefined,
      };
      if (isCaughtUp) await wait(POLL_EVERY_MS, undefined, { signal });
    }
  }
}
