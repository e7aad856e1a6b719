import Sqlite from 'better-sqlite3';
import { causeOf } from './cause.ts';
import { isDamaged } from './clients/sqlite.ts';

/** Checks a backup file's integrity on a new connection, which has no cache. Returns the problem, or null if sound. */
export default function checkBackup(path: string): string | null {
  const database = new Sqlite(path, { readonly: true });
  try {
    const verdict = database.pragma('integrity_check(1)', { simple: true });
    if (verdict !== 'ok') return causeOf(new Error(String(verdict)));
    return database.prepare('SELECT 1 FROM records WHERE NOT json_valid(body)').get()
      ? 'a record cannot be read'
      : null;
  } catch (error) {
    if (isDamaged(error)) return causeOf(error);
    throw error;
  } finally {
    database.close();
  }
}
