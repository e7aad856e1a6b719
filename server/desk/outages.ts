import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { columnsOf, type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import { logFailure } from '../../fallbacks/log-failure.ts';
import type { SourceHistory } from '../protocol/status.ts';

const KEPT_MS = 7 * 86_400_000;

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
    end: database.prepare<[string, string]>('UPDATE outages SET until = ? WHERE until IS NULL AND name = ?'),
    forget: database.prepare<[string]>('DELETE FROM outages WHERE until < ?'),
    latest: database.prepare<[string, string], SourceHistory['outages'][number]>(
      `SELECT "from", until, cause FROM outages WHERE name = ? AND (until IS NULL OR until >= ?)
       ORDER BY rowid DESC LIMIT 100`,
    ),
  };
}

const now = () => new Date().toISOString();
const weekAgo = () => new Date(Date.now() - KEPT_MS).toISOString();

/** Logs each source's changes of state, and keeps the past week's. */
export class Outages {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #log: Logger;
  readonly #names: string[] = [];
  readonly #leftDown: Breaker[] = [];

  constructor(database: Database, log: Logger) {
    this.#sql = prepare(database);
    this.#log = log;
  }

  watch(breaker: Breaker): void {
    const { name } = breaker;
    const down = (cause: string) => {
      this.#log.warn({ source: name, cause }, 'source is down');
      this.#record(() => this.#sql.begin.run(name, now(), cause));
    };

    this.#names.push(name);
    this.#sql.watch.run(name, now());
    // One that the last process left open. If the source is still down, a new one begins, before a customer meets it.
    if (this.#sql.end.run(now(), name).changes > 0) this.#leftDown.push(breaker);
    if (breaker.health.cause) down(breaker.health.cause);

    breaker.on('down', down);
    breaker.on('up', () => {
      this.#log.info({ source: name }, 'source is up again');
      this.#record(() => [this.#sql.end.run(now(), name), this.#sql.forget.run(weekAgo())]);
    });
  }

  /** Probes the sources that were down when the last run ended. */
  checkLeftDown(): void {
    for (const breaker of this.#leftDown) void breaker.check();
  }

  histories(): SourceHistory[] {
    return this.#names.map((name) => ({
      name,
      since: this.#sql.since.get(weekAgo(), name) ?? now(),
      outages: this.#sql.latest.all(name, weekAgo()),
    }));
  }

  /** Runs a write and logs its failure: a full disk may be the outage, and a breaker's listener must not throw. */
  #record(write: () => unknown): void {
    logFailure(this.#log, 'cannot record an outage', write);
  }
}
