import { randomUUID } from 'node:crypto';
import { columnsOf, type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import type { Acceptance, Acceptances } from '../../fallbacks/loss-guard.ts';

// Nodes share the first table. Each has its own backup, and so its own second one.
const MIGRATIONS = [
  `CREATE TABLE accepted_losses (id TEXT PRIMARY KEY, at TEXT NOT NULL, body TEXT NOT NULL);
   CREATE TABLE obeyed_losses (id TEXT PRIMARY KEY);`,
];

function prepare(database: Database) {
  migrate(database, 'losses', MIGRATIONS);
  const column = columnsOf(database);
  return {
    accept: database.prepare<[string, string, string]>('INSERT INTO accepted_losses VALUES (?, ?, ?)'),
    due: column<[]>('SELECT body FROM accepted_losses WHERE id NOT IN (SELECT id FROM obeyed_losses)'),
    markApplied: database.prepare<[string]>(
      'INSERT OR IGNORE INTO obeyed_losses SELECT value FROM json_each(?)',
    ),
  };
}

/** Stores each time that an admin accepts a primary that lacks orders which the backup holds. */
export class AcceptedLosses implements Acceptances {
  readonly #sql: ReturnType<typeof prepare>;

  constructor(database: Database) {
    this.#sql = prepare(database);
  }

  /** Records an acceptance. Each backup follows the primary at its next scan, unless the loss has grown much larger. */
  accept({ lacking, isEmpty }: Omit<Acceptance, 'id'>): void {
    const id = randomUUID();
    this.#sql.accept.run(id, new Date().toISOString(), JSON.stringify({ id, lacking, isEmpty }));
  }

  due(): Acceptance[] {
    return this.#sql.due.all().map((body) => JSON.parse(body));
  }

  markApplied(acceptances: Acceptance[]): void {
    this.#sql.markApplied.run(JSON.stringify(acceptances.map(({ id }) => id)));
  }
}
