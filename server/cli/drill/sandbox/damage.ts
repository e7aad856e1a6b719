import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { closing, type Database } from '../../../../fallbacks/clients/sqlite.ts';
import { retryUntil } from '../retry-until.ts';

/** Overwrites each page of a SQLite file that holds `text`, as a failing disk might. The file may be in use. */
export function damagePages(path: string, text: string): Promise<void> {
  return retryUntil(async () => {
    const pageBytes = closing(new Sqlite(path, { fileMustExist: true, timeout: 0 }), checkpoint);
    const content = readFileSync(path);
    const pages = new Set<number>();
    for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + 1))
      pages.add(Math.floor(at / pageBytes));
    if (pages.size === 0) throw new Error(`no page of ${path} holds ${text}`);

    const file = openSync(path, 'r+');
    for (const page of pages) writeSync(file, Buffer.alloc(pageBytes, 0xa5), 0, pageBytes, page * pageBytes);
    closeSync(file);
  });
}

/** Moves the write-ahead log into the file, or damage would miss a small database's pages. Returns the page size. */
function checkpoint(database: Database): number {
  if (database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0)
    throw new Error(`${database.name} is busy`);
  return Number(database.pragma('page_size', { simple: true }));
}
