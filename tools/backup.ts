import { BackupStore } from '../fallbacks/backup-store.ts';
import { type Database, openDatabase } from '../fallbacks/sqlite.ts';
import type { Store } from './store.ts';

/** A query finds the records that share a term with it. */
export interface Terms<Query, T> {
  ofQuery(query: Query): string[];
  ofRecord(record: T): string[];
}

/** A fallback store: the local copy of a primary's orders or products, read like any other store. */
export class Backup<Query, T> implements Store<Query, T> {
  readonly name = 'backup';
  readonly copy: BackupStore<T>;

  readonly #database: Database;
  readonly #primaryName: string;
  readonly #terms: Terms<Query, T>;

  /** Throws if the file is damaged. */
  constructor(path: string, primaryName: string, terms: Terms<Query, T>) {
    this.#primaryName = primaryName;
    this.#terms = terms;
    this.#database = openDatabase(path);
    try {
      this.copy = new BackupStore(this.#database, terms.ofRecord);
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
  summary(): { count: number; asOf: string | null } {
    try {
      return { asOf: this.#asOf(), count: this.copy.count() };
    } catch {
      return { count: 0, asOf: null };
    }
  }

  async search(query: Query) {
    const asOf = this.#asOf();
    const candidates = this.copy
      .find(this.#terms.ofQuery(query))
      .map(({ record, asOfMs }) => ({ record, asOf: new Date(asOfMs).toISOString() }));
    return { candidates, asOf };
  }

  async ping(): Promise<void> {
    this.#asOf();
  }

  #asOf(): string {
    const checkpoint = this.copy.checkpoint();
    // A copy of another kind of primary, such as a trial import from before MongoDB, is not this shop's data.
    if (!checkpoint?.feed.startsWith(this.#primaryName)) {
      throw new Error('the first copy of the primary is not complete yet');
    }
    return new Date(checkpoint.followedAtMs).toISOString();
  }
}
