import { randomUUID } from 'node:crypto';
import { type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Settings } from '../settings/settings.ts';

const MIGRATIONS = [
  'CREATE TABLE maintenance (id TEXT PRIMARY KEY, "from" INTEGER NOT NULL, until INTEGER NOT NULL);',
];

type Period = Settings['maintenance'][number];

/** A maintenance window. One from the settings file has no id. */
export type Window = Period & { id: string | null };

/** The order primary's maintenance windows, from the settings file or announced by staff. */
export class Maintenance {
  readonly #database: Database;
  readonly #configured: Window[];

  constructor(database: Database, configured: Period[]) {
    migrate(database, 'maintenance', MIGRATIONS);
    this.#database = database;
    this.#configured = configured.map((period) => ({ id: null, ...period }));
  }

  /** The windows that have not ended, soonest first. */
  windows(): Window[] {
    const announced = this.#database.prepare<[], Window>('SELECT * FROM maintenance').all();
    return [...this.#configured, ...announced]
      .filter(({ until }) => until > Date.now())
      .sort((left, right) => left.from - right.from);
  }

  announce(period: Period): Window {
    if (period.until <= Date.now()) throw new Refused('invalid_payload', 'That window has already ended.');

    const window = { id: randomUUID(), ...period };
    this.#database.prepare('INSERT INTO maintenance VALUES (:id, :from, :until)').run(window);
    return window;
  }

  /** Deletes an announced window, and any that have ended. Safe to call twice. */
  cancel(id: string): void {
    this.#database.prepare('DELETE FROM maintenance WHERE id = ? OR until <= ?').run(id, Date.now());
  }
}
