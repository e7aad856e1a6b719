import { BackupStore } from '../../fallbacks/backup-store.ts';
import { type Database, openDatabase } from '../../fallbacks/sqlite.ts';
import { emailKey, type Order, orderKey } from './order.ts';
import type { OrderQuery, OrderStore } from './store.ts';

function termsOf(query: OrderQuery): string[] {
  if (query.kind === 'order') return [`order:${query.key}`];

  const { customerId, email } = query;
  return [...(customerId ? [`customer:${customerId}`] : []), ...(email ? [`email:${emailKey(email)}`] : [])];
}

/** The fallback order store: the local copy, read like any other store. */
export class BackupOrders implements OrderStore {
  readonly name = 'backup';
  readonly copy: BackupStore<Order>;

  readonly #database: Database;
  readonly #primaryName: string;

  /** Throws if the file is damaged. */
  constructor(path: string, primaryName: string) {
    this.#primaryName = primaryName;
    this.#database = openDatabase(path);
    try {
      this.copy = new BackupStore(this.#database, ({ id, customerId, email }: Order) => [
        ...termsOf({ kind: 'order', key: orderKey(id) }),
        ...termsOf({ kind: 'customer', customerId, email }),
      ]);
      this.copy.checkpoint();
      this.copy.count();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#database.close();
  }

  /** Never throws: a copy that cannot be read holds nothing, and its breaker reports why. */
  summary(): { orders: number; asOf: string | null } {
    try {
      return { asOf: this.#asOf(), orders: this.copy.count() };
    } catch {
      return { orders: 0, asOf: null };
    }
  }

  async search(query: OrderQuery) {
    const asOf = this.#asOf();
    const candidates = this.copy
      .find(termsOf(query))
      .map(({ record, asOfMs }) => ({ order: record, asOf: new Date(asOfMs).toISOString() }));
    return { candidates, asOf };
  }

  async ping(): Promise<void> {
    this.#asOf();
  }

  #asOf(): string {
    const checkpoint = this.copy.checkpoint();
    // A copy of another kind of primary, such as a trial import from before MongoDB, is not this shop's orders.
    if (!checkpoint?.feed.startsWith(this.#primaryName)) {
      throw new Error('the first copy of the primary is not complete yet');
    }
    return new Date(checkpoint.followedAtMs).toISOString();
  }
}
