import { setImmediate as nextTick } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from './cause.ts';
import { sqlOn } from './clients/sql.ts';
import { type Database, migrate } from './clients/sqlite.ts';
import type { Feed, FeedChange } from './feed.ts';
import { retryForever } from './retry-forever.ts';

const MIGRATIONS = ['CREATE TABLE positions (feed TEXT PRIMARY KEY, position TEXT NOT NULL);'];

/** How often the position is saved. Taking a record twice is harmless, so it need not be saved with each. */
const SAVE_EVERY_MS = 5_000;

interface Options<T> {
  feed: Feed<T>;
  /** Receives the feed's records. Must be safe to repeat. */
  take(records: T[]): void;
  database: Database;
  log: Logger;
}

/** Passes on every record of a feed at least once, also across restarts. Unlike a mirror, it ignores deletions. */
export class Follower<T> {
  /** Whether it has caught up with the feed since starting; or an earlier run had, and the feed is unreachable. */
  isCurrent = false;
  readonly #options: Options<T>;
  #position: string | undefined;
  #savedAtMs = Number.NEGATIVE_INFINITY;
  #trouble: string | undefined;

  constructor(options: Options<T>) {
    const { database, feed } = options;
    migrate(database, 'positions', MIGRATIONS);
    this.#options = options;
    this.#position = sqlOn(database).value`SELECT position FROM positions WHERE feed = ${feed.identity}`;
  }

  /** Follows the feed until `signal` aborts. Resolves once it has caught up, or has failed to. */
  start(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const onFailure = (error: Error) => {
        this.isCurrent ||= this.#position !== undefined;
        this.#report(causeOf(error));
        resolve();
      };
      void retryForever(() => this.#follow(signal, resolve), { signal, onFailure });
    });
  }

  async #follow(signal: AbortSignal, onCurrent: () => void): Promise<void> {
    const { feed } = this.#options;
    const startedAtMs = Date.now();
    const from = this.#position ?? (await this.#scan(signal));

    for await (const { changes, position, asOfMs = 0 } of feed.follow(from, signal)) {
      await this.#take(changes, signal);
      this.#advance(position);
      this.#trouble = undefined;
      if (asOfMs < startedAtMs && changes.length > 0) continue;
      this.isCurrent = true;
      onCurrent();
    }
    this.#position = undefined;
    this.isCurrent = false;
    throw new Error('the position among the changes was lost, so everything is read again');
  }

  async #scan(signal: AbortSignal): Promise<string> {
    const { feed } = this.#options;
    // Taken first, so that whatever changes during the scan is followed afterwards.
    const position = await feed.position();
    for await (const changes of feed.scan(signal)) await this.#take(changes, signal);
    return position;
  }

  async #take(changes: FeedChange<T>[], signal: AbortSignal): Promise<void> {
    await nextTick();
    signal.throwIfAborted();
    const records = changes.flatMap(({ record }) => (record === undefined ? [] : [record]));
    if (records.length > 0) this.#options.take(records);
  }

  #advance(position: string): void {
    const { database, feed } = this.#options;
    this.#position = position;
    if (performance.now() - this.#savedAtMs < SAVE_EVERY_MS) return;
    database.prepare('REPLACE INTO positions VALUES (?, ?)').run(feed.identity, position);
    this.#savedAtMs = performance.now();
  }

  #report(cause: string): void {
    if (cause !== this.#trouble)
      this.#options.log.warn({ cause }, 'cannot follow the other nodes; still trying');
    this.#trouble = cause;
  }
}
