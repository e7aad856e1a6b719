import type { Logger } from 'pino';
import { type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import type { Clock } from '../../fallbacks/clock.ts';
import { logFailure } from '../../fallbacks/log-failure.ts';

const BEAT_MS = 30_000;

/** A longer time between two beats means that the process was not running, as on a sleeping machine. */
const LONGEST_PAUSE_MS = 4 * BEAT_MS;

const MIGRATIONS = [
  'CREATE TABLE runs (id INTEGER PRIMARY KEY, "from" INTEGER NOT NULL, until INTEGER NOT NULL);',
];

export interface Period {
  from: number;
  until: number;
}

/** Records when this node was running. A killed process leaves no last word, so the record is renewed at intervals. */
export class Runs {
  /** When the previous run was last seen; undefined if none is on record. */
  readonly previousEndMs: number | undefined;
  readonly #database: Database;
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #keptMs: number;
  readonly #stopBeating: () => void;
  #id: number;
  #current: Period;

  constructor(database: Database, clock: Clock, keptMs: number, log: Logger) {
    migrate(database, 'runs', MIGRATIONS);
    this.#database = database;
    this.#clock = clock;
    this.#keptMs = keptMs;
    this.#log = log;

    const last = database
      .prepare<[], { id: number; until: number }>('SELECT id, until FROM runs ORDER BY id DESC LIMIT 1')
      .get();
    this.previousEndMs = last?.until;
    this.#id = (last?.id ?? 0) + 1;
    this.#current = { from: clock.now(), until: clock.now() };
    this.#beat();
    this.#stopBeating = clock.every(BEAT_MS, () => this.#beat());
  }

  /** The periods since `sinceMs` in which the node was not running, oldest first. */
  gapsSince(sinceMs: number): Period[] {
    const earlier = this.#database
      .prepare<[number], Period>('SELECT "from", until FROM runs WHERE id < ? ORDER BY "from"')
      .all(this.#id);

    const gaps: Period[] = [];
    let coveredMs = sinceMs;
    for (const { from, until } of [...earlier, this.#current]) {
      if (from > coveredMs) gaps.push({ from: coveredMs, until: from });
      coveredMs = Math.max(coveredMs, until);
    }
    return gaps;
  }

  stop(): void {
    this.#stopBeating();
    this.#beat();
  }

  #beat(): void {
    const nowMs = this.#clock.now();
    const hasPaused = Math.abs(nowMs - this.#current.until) > LONGEST_PAUSE_MS;
    if (hasPaused) this.#id++;
    this.#current = { from: hasPaused ? nowMs : this.#current.from, until: nowMs };

    logFailure(this.#log, 'cannot record that Holdline is running', () => {
      this.#database.prepare('REPLACE INTO runs VALUES (?, ?, ?)').run(this.#id, this.#current.from, nowMs);
      this.#database.prepare('DELETE FROM runs WHERE until < ?').run(nowMs - this.#keptMs);
    });
  }
}
