import { setMaxListeners } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import type { Breaker } from './breaker.ts';
import { causeOf } from './cause.ts';
import { persist } from './persist.ts';
import { type Database, migrate } from './sqlite.ts';

const BATCH_SIZE = 100;
const LANES_AT_ONCE = 4;
const MAX_RETRY_WAIT_MS = 5_000;

/** Lets the rows of one burst leave together, which saves a write at each end. */
const LINGER_MS = 50;

const MIGRATIONS = [
  `CREATE TABLE outbox (
     seq INTEGER PRIMARY KEY AUTOINCREMENT,
     destination TEXT NOT NULL,
     lane TEXT NOT NULL,
     payload TEXT NOT NULL
   );
   CREATE INDEX outbox_by_lane ON outbox (destination, lane, seq);`,
];

export interface Destination {
  breaker: Breaker;
  /** Gets one lane's payloads in order. A delivery that timed out may have landed, so repeats must be safe. */
  deliver(payloads: string[], signal: AbortSignal): Promise<void>;
}

function prepare(database: Database) {
  migrate(database, 'outbox', MIGRATIONS);

  return {
    add: database.prepare<[string, string, string]>(
      'INSERT INTO outbox (destination, lane, payload) VALUES (?, ?, ?)',
    ),
    lanes: database
      .prepare<[string], string>('SELECT DISTINCT lane FROM outbox WHERE destination = ?')
      .pluck(),
    next: database.prepare<[string, string], { seq: number; payload: string }>(
      `SELECT seq, payload FROM outbox WHERE destination = ? AND lane = ? ORDER BY seq LIMIT ${BATCH_SIZE}`,
    ),
    remove: database.prepare<[string, string, number]>(
      'DELETE FROM outbox WHERE destination = ? AND lane = ? AND seq <= ?',
    ),
    pending: database.prepare<[], number>('SELECT count(*) FROM outbox').pluck(),
  };
}

interface Route {
  name: string;
  destination: Destination;
  activeLanes: Set<string>;
  limit: LimitFunction;
  /** Kept so that a fault is logged once, however many lanes meet it. */
  lastCause?: string;
}

/** Durable writes, delivered until acknowledged: in order within a lane, and each lane on its own. */
export class Outbox {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #log: Logger;
  readonly #routes = new Map<string, Route>();
  readonly #stopping = new AbortController();

  constructor(database: Database, log: Logger) {
    this.#log = log;
    this.#sql = prepare(database);
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Starts delivering to a destination, beginning with what an earlier process left. */
  route(name: string, destination: Destination): void {
    const route = { name, destination, activeLanes: new Set<string>(), limit: pLimit(LANES_AT_ONCE) };
    this.#routes.set(name, route);
    for (const lane of this.#sql.lanes.all(name)) this.#wake(route, lane);
  }

  /** Call it inside the transaction that the write belongs to: the row commits or rolls back with it. */
  add(destination: string, lane: string, payload: string): void {
    this.#sql.add.run(destination, lane, payload);
    const route = this.#routes.get(destination);
    if (route) this.#wake(route, lane);
  }

  pending(): number {
    return this.#sql.pending.get() ?? 0;
  }

  stop(): void {
    this.#stopping.abort();
  }

  #wake(route: Route, lane: string): void {
    if (route.activeLanes.has(lane)) return;
    route.activeLanes.add(lane);

    const { signal } = this.#stopping;
    const drain = async () => {
      await wait(LINGER_MS, undefined, { signal });
      let isEmpty = false;
      while (!isEmpty) {
        await route.destination.breaker.untilUp(signal);
        isEmpty = await route.limit(() => this.#deliverBatch(route, lane, signal));
      }
    };
    const onFailure = (error: Error) => {
      const cause = causeOf(error);
      if (cause !== route.lastCause)
        this.#log.warn({ destination: route.name, cause }, 'a delivery failed; still trying');
      route.lastCause = cause;
    };
    void persist(drain, { signal, maxWaitMs: MAX_RETRY_WAIT_MS, onFailure });
  }

  /** Resolves to true once the lane is empty. It is released in the same tick, so no new row is missed. */
  async #deliverBatch(route: Route, lane: string, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    const rows = this.#sql.next.all(route.name, lane);
    const last = rows.at(-1);
    if (!last) return route.activeLanes.delete(lane);

    const payloads = rows.map((row) => row.payload);
    const { destination } = route;
    await destination.breaker.call((callSignal) => destination.deliver(payloads, callSignal), signal);
    this.#sql.remove.run(route.name, lane, last.seq);
    return false;
  }
}
