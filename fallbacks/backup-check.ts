import Sqlite from 'better-sqlite3';
import { causeOf } from './cause.ts';
import { isDamaged } from './clients/sqlite.ts';

/** Says what is wrong with a backup's file, or gives null. Its connection is new, so it reads the disk and no cache. */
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
