import { sqlOn } from '../../fallbacks/clients/sql.ts';
import {
  type Database,
  emptyLog,
  migrate,
  openDatabase,
  rebuildIfOutdated,
  writeWhenFree,
} from '../../fallbacks/clients/sqlite.ts';
import type { Feed } from '../../fallbacks/feed.ts';
import { type FileFate, trackFile } from '../../fallbacks/file-identity.ts';
import { type Edit, editedFields } from '../orders/edit.ts';
import { withChangesKept } from '../orders/keep-changes.ts';
import { CHANGE_KINDS, emailKey, type Mark, type Order, orderKey } from '../orders/order.ts';
import type { Held, NumberQuery, OrderQuery, OwnStore } from '../orders/store.ts';
import { PRODUCT_TERMS, type Product } from '../products/product.ts';
import type { Recall } from '../store.ts';
import { DELETED, type Revised, revisionFeed } from './embedded-feed.ts';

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
  // `marks` stands apart from `body`, so that an import does not make Holdline forget what it has done.
  `ALTER TABLE orders ADD marks TEXT;
   CREATE TABLE products (
     revision INTEGER PRIMARY KEY AUTOINCREMENT,
     key TEXT NOT NULL UNIQUE,
     body TEXT NOT NULL
   );
   CREATE TABLE product_terms (
     term TEXT NOT NULL,
     key TEXT NOT NULL REFERENCES products (key) ON DELETE CASCADE,
     PRIMARY KEY (term, key)
   ) WITHOUT ROWID;
   CREATE INDEX product_terms_by_key ON product_terms (key);`,
];

interface OrderRow extends Revised {
  marks: string | null;
}

interface Marks {
  changes: Mark[];
  rejected: string[];
}

function indexProduct({ run }: ReturnType<typeof sqlOn>, product: Product): void {
  run`REPLACE INTO product_terms SELECT value, ${product.id} FROM json_each(${PRODUCT_TERMS.ofRecord(product)})`;
}

function prepare(database: Database) {
  migrate(database, 'orders', MIGRATIONS);
  const sql = sqlOn(database);
  rebuildIfOutdated(database, PRODUCT_TERMS.recipe, () => {
    sql.run`DELETE FROM product_terms`;
    for (const row of sql.rows<Revised>`SELECT * FROM products WHERE body != ${DELETED}`)
      indexProduct(sql, productOf(row));
  });
  return { ...sql, database };
}

const marksOf = (row: OrderRow): Marks => (row.marks ? JSON.parse(row.marks) : { changes: [], rejected: [] });
const productOf = ({ body }: Revised): Product => JSON.parse(body);

function orderOf(row: OrderRow): Order {
  const { changes } = marksOf(row);
  return { ...JSON.parse(row.body), ...(changes.length > 0 && { changes }) };
}

/** The primary of a shop that runs no database server: a SQLite file of its own. */
export class EmbeddedOrders implements OwnStore {
  readonly name = 'embedded';
  readonly writes = CHANGE_KINDS;
  readonly feed: Feed<Order> = revisionFeed(this.name, () => this.#sql.database, 'orders', orderOf);
  readonly #path: string;
  #prepared: (ReturnType<typeof prepare> & { fate: FileFate }) | undefined;
  #closed = false;

  readonly products: OwnStore['products'] = {
    name: this.name,
    feed: revisionFeed(this.name, () => this.#sql.database, 'products', productOf),
    search: async (query) => {
      const rows =
        query.kind === 'any'
          ? this.#sql.rows<Revised>`SELECT * FROM products WHERE body != ${DELETED} LIMIT ${query.limit}`
          : this.#sql.rows<Revised>`
        SELECT * FROM products WHERE key IN (
          SELECT key FROM product_terms WHERE term IN (SELECT value FROM json_each(${PRODUCT_TERMS.ofQuery(query)})))`;
      return { candidates: rows.map((row) => ({ record: productOf(row) })) };
    },
    save: async (products) => {
      const sql = this.#sql;
      sql.database.transaction(() => {
        for (const product of products) {
          sql.run`REPLACE INTO products (key, body) VALUES (${product.id}, ${JSON.stringify(product)})`;
          indexProduct(sql, product);
        }
      })();
      return [];
    },
    remove: async (ids) =>
      this.#sql.rows`REPLACE INTO products (key, body)
        SELECT key, ${DELETED} FROM products WHERE body != ${DELETED} AND key IN (SELECT value FROM json_each(${ids}))
        RETURNING key`.length,
  };

  hasProducts(): boolean {
    return this.#sql.rows`SELECT 1 FROM products WHERE body != ${DELETED} LIMIT 1`.length > 0;
  }

  constructor(path: string) {
    this.#path = path;
  }

  /** The statements. The file is opened on use, so that damage is an outage and not a failed start. */
  get #sql() {
    if (this.#closed) throw new Error('the order database is closed');
    // An open file that was deleted or replaced would go on taking changes, which the next start would not find.
    if (this.#prepared?.fate()) this.#closeLostFile();
    this.#prepared ??= { ...prepare(openDatabase(this.#path)), fate: trackFile(this.#path) };
    return this.#prepared;
  }

  /** Closes the file. Its log is emptied first, or those pages would be read into the file that replaced it. */
  #closeLostFile(): void {
    const database = this.#prepared?.database;
    this.#prepared = undefined;
    try {
      if (database) emptyLog(database);
    } finally {
      database?.close();
    }
  }

  async search(query: OrderQuery) {
    const rows =
      query.kind === 'order'
        ? this.#rowsOf(query.key)
        : this.#sql.rows<OrderRow>`
          SELECT * FROM orders
          WHERE customer_id = ${query.customerId} OR email = ${query.email ? emailKey(query.email) : null}`;
    return { candidates: rows.map((row) => ({ record: orderOf(row) })) };
  }

  async ping(): Promise<void> {
    this.#rowsOf('');
  }

  async save(orders: Order[], recall?: Recall<Order>): Promise<Order[]> {
    const { database, row } = this.#sql;
    const saveAll = database.transaction(() =>
      orders.filter((order) => {
        const marked = row<OrderRow>`SELECT * FROM orders WHERE key = ${orderKey(order.id)} AND marks IS NOT NULL`;
        const recalled = marked ? undefined : recall?.(order);
        const kept = withChangesKept(order, marked ? orderOf(marked) : recalled);
        if (recalled) this.#put(kept ?? recalled, { changes: recalled.changes ?? [], rejected: [] });
        else if (kept) this.#put(kept);
        return kept !== order;
      }),
    );
    return saveAll.immediate();
  }

  async hold({ key }: NumberQuery): Promise<Held[]> {
    return this.#rowsOf(key).map((row) => ({
      order: orderOf(row),
      rejected: marksOf(row).rejected,
      write: async (edit) => writeWhenFree(this.#sql.database, () => this.#edit(row, edit)),
    }));
  }

  close(): void {
    this.#prepared?.database.close();
    this.#prepared = undefined;
    this.#closed = true;
  }

  reopen(): void {
    this.#closed = false;
  }

  #rowsOf(key: string): OrderRow[] {
    return this.#sql.rows<OrderRow>`SELECT * FROM orders WHERE key = ${key}`;
  }

  #edit(row: OrderRow, edit: Edit) {
    if (this.#rowsOf(row.key)[0]?.revision !== row.revision) return 'outdated';

    const [order, { changes, rejected }] = [orderOf(row), marksOf(row)];
    const marks = {
      changes: changes.concat(edit.mark ?? []),
      rejected: rejected.concat(edit.rejected ?? []),
    };
    this.#put({ ...order, ...editedFields(order, edit) }, marks);
    return 'written';
  }

  #put({ changes: _marked, unreadable: _none, ...order }: Order, marks?: Marks): void {
    const [key, email] = [orderKey(order.id), order.email ? emailKey(order.email) : null];
    this.#sql.run`REPLACE INTO orders (key, customer_id, email, body, marks)
      VALUES (${key}, ${order.customerId}, ${email}, ${JSON.stringify(order)},
        ifnull(${marks && JSON.stringify(marks)}, (SELECT marks FROM orders WHERE key = ${key})))`;
  }
}
