import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Breaker } from './breaker.ts';
import { columnsOf, type Database, migrate } from './clients/sqlite.ts';
import { OutboxScheduler } from './outbox-scheduler.ts';

const BATCH_SIZE = 100;

const MIGRATIONS = [
  `CREATE TABLE outbox (
     seq INTEGER PRIMARY KEY AUTOINCREMENT,
     destination TEXT NOT NULL,
     lane TEXT NOT NULL,
     payload TEXT NOT NULL
   );
   CREATE INDEX outbox_by_lane ON outbox (destination, lane, seq);`,
];

const IS_ABOUT = `destination != :except
  AND EXISTS (SELECT 1 FROM json_each(:ids) WHERE lane = value OR instr(payload, value))`;

type About = [{ ids: string; except: string }];

interface Row {
  destination: string;
  payload: string;
}

export interface Destination {
  breaker: Breaker;
  /** The most payloads in one delivery. */
  batchSize?: number;
  /** Delivers one lane's payloads in order. A delivery that timed out may have landed, so repeats must be safe. */
  deliver(payloads: string[], signal: AbortSignal): Promise<void>;
}

function prepare(database: Database) {
  migrate(database, 'outbox', MIGRATIONS);
  const column = columnsOf(database);

  return {
    add: database.prepare<[string, string, string]>(
      'INSERT INTO outbox (destination, lane, payload) VALUES (?, ?, ?)',
    ),
    lanes: column<[string]>('SELECT DISTINCT lane FROM outbox WHERE destination = ?'),
    next: database.prepare<[string, string, number], { seq: number; payload: string }>(
      `SELECT seq, payload FROM outbox WHERE destination = ? AND lane = ? ORDER BY seq LIMIT ?`,
    ),
    remove: database.prepare<[string, string, number]>(
      'DELETE FROM outbox WHERE destination = ? AND lane = ? AND seq <= ?',
    ),
    drop: database.prepare<[string, string]>(
      'DELETE FROM outbox WHERE instr(destination, ?) = 1 AND destination NOT IN (SELECT value FROM json_each(?))',
    ),
    about: database.prepare<About, Row & { seq: number }>(
      `SELECT seq, destination, payload FROM outbox WHERE ${IS_ABOUT}`,
    ),
    rewrite: database.prepare<[string, number]>('UPDATE outbox SET payload = ? WHERE seq = ?'),
    erase: database.prepare<About>(`DELETE FROM outbox WHERE ${IS_ABOUT}`),
    pending: column<[], number>('SELECT count(*) FROM outbox'),
  };
}

/** Durable writes, delivered until acknowledged: in order within a lane, and each lane on its own. */
export class Outbox {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #log: Logger;
  readonly #schedulers = new Map<string, OutboxScheduler>();
  readonly #stopping = new AbortController();

  constructor(database: Database, log: Logger) {
    this.#sql = prepare(database);
    this.#log = log;
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Starts delivering to a destination, beginning with what an earlier process left. */
  route(name: string, destination: Destination): void {
    const { signal } = this.#stopping;
    const { batchSize = BATCH_SIZE } = destination;
    const drain = async (lane: string) => {
      const rows = this.#sql.next.all(name, lane, batchSize);
      const last = rows.at(-1);
      if (!last) return;

      const payloads = rows.map((row) => row.payload);
      await destination.breaker.call((callSignal) => destination.deliver(payloads, callSignal), signal);
      this.#sql.remove.run(name, lane, last.seq);
      if (rows.length === batchSize) scheduler.wake(lane);
    };

    const scheduler: OutboxScheduler = new OutboxScheduler(
      drain,
      destination.breaker,
      this.#log.child({ destination: name }),
      signal,
    );
    this.#schedulers.set(name, scheduler);
    for (const lane of this.#sql.lanes.all(name)) scheduler.wake(lane);
  }

  /** Queues a payload. Call it inside the caller's transaction, so that the row commits or rolls back with it. */
  add(destination: string, lane: string, payload: string): void {
    this.#sql.add.run(destination, lane, payload);
    this.#schedulers.get(destination)?.wake(lane);
  }

  /** Deletes the rows of destinations that start with `prefix` and have no route. Gives their number. */
  dropUnrouted(prefix: string): number {
    return this.#sql.drop.run(prefix, JSON.stringify([...this.#schedulers.keys()])).changes;
  }

  /** The rows that name one of these ids, as their lane or in their payload, except those for one destination. */
  about(ids: string[], { except }: { except: string }): Row[] {
    return this.#sql.about.all({ ids: JSON.stringify(ids), except }).map(({ seq: _seq, ...row }) => row);
  }

  /** Replaces the payload of each row that `about` would return. */
  rewrite(ids: string[], { except }: { except: string }, payloadOf: (row: Row) => string): void {
    for (const row of this.#sql.about.all({ ids: JSON.stringify(ids), except }))
      this.#sql.rewrite.run(payloadOf(row), row.seq);
  }

  erase(ids: string[], { except }: { except: string }): void {
    this.#sql.erase.run({ ids: JSON.stringify(ids), except });
  }

  pending(): number {
    return this.#sql.pending.get() ?? 0;
  }

  /** Why deliveries are failing, if any are. */
  trouble(): string | undefined {
    return [...this.#schedulers.values()].find((scheduler) => scheduler.trouble)?.trouble;
  }

  stop(): void {
    this.#stopping.abort();
  }
}
