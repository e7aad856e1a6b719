import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { tryOr } from '../../../fallbacks/try-or.ts';

const MIGRATIONS = ['CREATE TABLE widget_sighting (id INTEGER PRIMARY KEY, origin TEXT NOT NULL);'];

/** Remembers a site of the shop's whose page has loaded the widget. */
export class WidgetSighting {
  readonly #sql: Sql;
  #noted: string | undefined;

  constructor(database: Database) {
    migrate(database, 'widget_sighting', MIGRATIONS);
    this.#sql = sqlOn(database);
  }

  /** Writes at most twice in a run, since every page view calls it. Never throws, so that the widget loads on a full disk. */
  note(origin: string): void {
    // A site on HTTPS is the real one, so a test page never takes its place.
    this.#noted ??= tryOr(() => this.origin(), undefined);
    if (this.#noted && (this.#noted.startsWith('https:') || !origin.startsWith('https:'))) return;
    this.#noted = origin;
    tryOr(() => this.#sql.run`REPLACE INTO widget_sighting VALUES (1, ${origin})`, undefined);
  }

  origin(): string | undefined {
    return this.#sql.value`SELECT origin FROM widget_sighting`;
  }
}
