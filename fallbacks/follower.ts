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
export function follower<T>({ feed, take, database, log }: Options<T>) {
  /** Whether it has caught up with the feed since starting; or an earlier run had, and the feed is unreachable. */
  let isCurrent = false;
  let savedAtMs = Number.NEGATIVE_INFINITY;
  let trouble: string | undefined;
  migrate(database, 'positions', MIGRATIONS);
  let reached = sqlOn(database).value`SELECT position FROM positions WHERE feed = ${feed.identity}`;

  async function follow(signal: AbortSignal, onCurrent: () => void): Promise<void> {
    const startedAtMs = Date.now();
    const from = reached ?? (await scan(signal));

    for await (const { changes, position, asOfMs = 0 } of feed.follow(from, signal)) {
      await pass(changes, signal);
      advance(position);
      trouble = undefined;
      if (asOfMs < startedAtMs && changes.length > 0) continue;
      isCurrent = true;
      onCurrent();
    }
    reached = undefined;
    isCurrent = false;
    throw new Error('the position among the changes was lost, so everything is read again');
  }

  async function scan(signal: AbortSignal): Promise<string> {
    // Taken first, so that whatever changes during the scan is followed afterwards.
    const position = await feed.position();
    for await (const changes of feed.scan(signal)) await pass(changes, signal);
    return position;
  }

  async function pass(changes: FeedChange<T>[], signal: AbortSignal): Promise<void> {
    await nextTick();
    signal.throwIfAborted();
    const records = changes.flatMap(({ record }) => (record === undefined ? [] : [record]));
    if (records.length > 0) take(records);
  }

  function advance(position: string): void {
    reached = position;
    if (performance.now() - savedAtMs < SAVE_EVERY_MS) return;
    database.prepare('REPLACE INTO positions VALUES (?, ?)').run(feed.identity, position);
    savedAtMs = performance.now();
  }

  return {
    isCurrent: () => isCurrent,

    /** Follows the feed until `signal` aborts. Resolves once it has caught up, or has failed to. */
    start(signal: AbortSignal): Promise<void> {
      return new Promise((resolve) => {
        const onFailure = (error: Error) => {
          isCurrent ||= reached !== undefined;
          const cause = causeOf(error);
          if (cause !== trouble) log.warn({ cause }, 'cannot follow the other nodes; still trying');
          trouble = cause;
          resolve();
        };
        void retryForever(() => follow(signal, resolve), { signal, onFailure });
      });
    },
  };
}
