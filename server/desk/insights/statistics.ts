import Sqlite from 'better-sqlite3';
import { OUTCOME, silentSince } from './report.ts';

interface Statistics {
  visits(): Iterable<{ id: string; day: string; outcome: string; score: number | null }>;
  tallies(): Iterable<{ day: string; metric: string; label: string; count: number }>;
}

/** Calls `use` with the rows behind the reports, which hold nothing that a customer wrote. The file may be in use. */
export async function readStatistics<T>(
  path: string,
  use: (statistics: Statistics) => Promise<T>,
): Promise<T> {
  const database = new Sqlite(path, { readonly: true });
  const rows = (sql: string, ...values: object[]) =>
    database.prepare<object[], never>(sql).iterate(...values);

  return use({
    visits: () =>
      rows(`SELECT conversation_id AS id, day, ${OUTCOME} AS outcome, score FROM visits`, {
        silentSince: silentSince(),
      }),
    tallies: () => rows('SELECT day, metric, label, count FROM tallies'),
  }).finally(() => database.close());
}
