import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { columnsOf, type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import type { Clock } from '../../fallbacks/clock.ts';
import { DAY_MS } from '../../fallbacks/clock.ts';
import { logFailure } from '../../fallbacks/log-failure.ts';
import type { SourceHistory } from '../protocol/status.ts';
import { Runs } from './runs.ts';

const KEPT_MS = 7 * DAY_MS;
const LOOK_EVERY_MS = 250;

const MIGRATIONS = [
  `CREATE TABLE sources (name TEXT PRIMARY KEY, since TEXT NOT NULL);
   CREATE TABLE outages (name TEXT NOT NULL, "from" TEXT NOT NULL, until TEXT, cause TEXT NOT NULL);
   CREATE INDEX outages_by_end ON outages (until);`,
];

function prepare(database: Database) {
  migrate(database, 'outages', MIGRATIONS);
  const column = columnsOf(database);
  return {
    watch: database.prepare<[string, string]>('INSERT OR IGNORE INTO sources VALUES (?, ?)'),
    since: column<[string, string]>('SELECT max(since, ?) FROM sources WHERE name = ?'),
    begin: database.prepare<[string, string, string]>('INSERT INTO outages VALUES (?, ?, NULL, ?)'),
    end: database.prepare<[string, string]>(
      'UPDATE outages SET until = max("from", ?) WHERE until IS NULL AND name = ?',
    ),
    forget: database.prepare<[string]>('DELETE FROM outages WHERE until < ?'),
    latest: database.prepare<[string, string], SourceHistory['outages'][number]>(
      `SELECT "from", until, cause FROM outages WHERE name = ? AND (until IS NULL OR until >= ?)
       ORDER BY rowid DESC LIMIT 100`,
    ),
  };
}

const iso = (atMs: number) => new Date(atMs).toISOString();

/** Logs each source's changes of state, and keeps the past week's. */
export class Outages {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #runs: Runs;
  readonly #names: string[] = [];
  readonly #leftDown: Breaker[] = [];
  /** The sources that have never been ready, each with the function that stops looking at it. */
  readonly #starting = new Map<string, () => void>();

  constructor(database: Database, clock: Clock, log: Logger) {
    this.#sql = prepare(database);
    this.#clock = clock;
    this.#log = log;
    this.#runs = new Runs(database, clock, KEPT_MS, log);
  }

  /** Keeps a source's history. `isUnprepared` says whether it still lacks what it needs to answer, such as a first copy. */
  watch(breaker: Breaker, isUnprepared?: () => boolean): void {
    const { name } = breaker;
    const down = (cause: string) => {
      if (this.isStarting(name)) return;
      this.#log.warn({ source: name, cause }, 'source is down');
      this.#record(() => this.#sql.begin.run(name, this.#now(), cause));
    };

    this.#names.push(name);
    if (isUnprepared?.() && !this.#sql.since.get('', name)) {
      const beginIfReady = () => breaker.health.state === 'up' && !isUnprepared() && this.#begin(name);
      this.#starting.set(name, this.#clock.every(LOOK_EVERY_MS, beginIfReady));
    } else this.#begin(name);

    // An outage that the last process left open is known only until that process ended.
    if (this.#sql.end.run(iso(this.#runs.previousEndMs ?? 0), name).changes > 0) this.#leftDown.push(breaker);
    if (breaker.health.cause) down(breaker.health.cause);

    breaker.on('down', down);
    breaker.on('up', () => {
      if (this.#starting.has(name)) return this.#begin(name);
      this.#log.info({ source: name }, 'source is up again');
      this.#record(() => [this.#sql.end.run(this.#now(), name), this.#sql.forget.run(this.#weekAgo())]);
    });
  }

  /** Whether a source has never been ready yet. Until then it cannot have an outage. */
  isStarting(name: string): boolean {
    return this.#starting.has(name);
  }

  /** Probes the sources that were down when the last run ended. */
  checkLeftDown(): void {
    for (const breaker of this.#leftDown) void breaker.check();
  }

  histories(): SourceHistory[] {
    return this.#names.map((name) => {
      const since = this.#sql.since.get(this.#weekAgo(), name) ?? this.#now();
      const gaps = this.#runs.gapsSince(Date.parse(since));
      return {
        name,
        since,
        outages: this.#sql.latest.all(name, this.#weekAgo()),
        unknown: gaps.map(({ from, until }) => ({ from: iso(from), until: iso(until) })),
      };
    });
  }

  stop(): void {
    for (const stop of this.#starting.values()) stop();
    this.#runs.stop();
  }

  #begin(name: string): void {
    this.#starting.get(name)?.();
    this.#starting.delete(name);
    this.#record(() => this.#sql.watch.run(name, this.#now()));
  }

  #now(): string {
    return iso(this.#clock.now());
  }

  #weekAgo(): string {
    return iso(this.#clock.now() - KEPT_MS);
  }

  /** Runs a write and logs its failure: a full disk may be the outage, and a breaker's listener must not throw. */
  #record(write: () => unknown): void {
    logFailure(this.#log, 'cannot record an outage', write);
  }
}
