import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Breaker } from './breaker.ts';
import { type Sql, sqlOn } from './clients/sql.ts';
import { type Database, migrate } from './clients/sqlite.ts';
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

interface Row {
  destination: string;
  payload: string;
}

type Stored = Row & { seq: number };

export interface Destination {
  breaker: Breaker;
  /** The most payloads in one delivery. */
  batchSize?: number;
  /** Delivers one lane's payloads in order. A delivery that timed out may have landed, so repeats must be safe. */
  deliver(payloads: string[], signal: AbortSignal): Promise<void>;
}

/** Durable writes, delivered until acknowledged: in order within a lane, and each lane on its own. */
export class Outbox {
  readonly #sql: Sql;
  readonly #log: Logger;
  readonly #schedulers = new Map<string, OutboxScheduler>();
  readonly #stopping = new AbortController();

  constructor(database: Database, log: Logger) {
    migrate(database, 'outbox', MIGRATIONS);
    this.#sql = sqlOn(database);
    this.#log = log;
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Starts delivering to a destination, beginning with what an earlier process left. */
  route(name: string, destination: Destination): void {
    const { signal } = this.#stopping;
    const { batchSize = BATCH_SIZE } = destination;
    const drain = async (lane: string) => {
      const rows = this.#sql.rows<Stored>`
        SELECT * FROM outbox WHERE destination = ${name} AND lane = ${lane} ORDER BY seq LIMIT ${batchSize}`;
      const last = rows.at(-1);
      if (!last) return;

      const payloads = rows.map((row) => row.payload);
      await destination.breaker.call((callSignal) => destination.deliver(payloads, callSignal), signal);
      this.#sql.run`DELETE FROM outbox WHERE destination = ${name} AND lane = ${lane} AND seq <= ${last.seq}`;
      if (rows.length === batchSize) scheduler.wake(lane);
    };

    const scheduler: OutboxScheduler = new OutboxScheduler(
      drain,
      destination.breaker,
      this.#log.child({ destination: name }),
      signal,
    );
    this.#schedulers.set(name, scheduler);
    const lanes = this.#sql.column`SELECT DISTINCT lane FROM outbox WHERE destination = ${name}`;
    for (const lane of lanes) scheduler.wake(lane);
  }

  /** Queues a payload. Call it inside the caller's transaction, so that the row commits or rolls back with it. */
  add(destination: string, lane: string, payload: string): void {
    this.#sql
      .run`INSERT INTO outbox (destination, lane, payload) VALUES (${destination}, ${lane}, ${payload})`;
    this.#schedulers.get(destination)?.wake(lane);
  }

  /** Deletes the rows of destinations that start with `prefix` and have no route. Gives their number. */
  dropUnrouted(prefix: string): number {
    return this.#sql.run`
      DELETE FROM outbox WHERE instr(destination, ${prefix}) = 1
      AND destination NOT IN (SELECT value FROM json_each(${[...this.#schedulers.keys()]}))`.changes;
  }

  /** The rows that name one of these ids, as their lane or in their payload, except those for one destination. */
  about(ids: string[], { except }: { except: string }): Row[] {
    return this.#about(ids, except).map(({ seq: _seq, ...row }) => row);
  }

  /** Replaces the payload of each row that `about` would return. */
  rewrite(ids: string[], { except }: { except: string }, payloadOf: (row: Row) => string): void {
    for (const row of this.#about(ids, except))
      this.#sql.run`UPDATE outbox SET payload = ${payloadOf(row)} WHERE seq = ${row.seq}`;
  }

  erase(ids: string[], { except }: { except: string }): void {
    for (const { seq } of this.#about(ids, except)) this.#sql.run`DELETE FROM outbox WHERE seq = ${seq}`;
  }

  pending(): number {
    return this.#sql.count`SELECT count(*) FROM outbox`;
  }

  /** Why deliveries are failing, if any are. */
  trouble(): string | undefined {
    return [...this.#schedulers.values()].find((scheduler) => scheduler.trouble)?.trouble;
  }

  stop(): void {
    this.#stopping.abort();
  }

  #about(ids: string[], except: string): Stored[] {
    return this.#sql.rows<Stored>`
      SELECT seq, destination, payload FROM outbox WHERE destination != ${except}
      AND EXISTS (SELECT 1 FROM json_each(${ids}) WHERE lane = value OR instr(payload, value))`;
  }
}
