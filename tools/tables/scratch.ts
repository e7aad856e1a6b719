import Sqlite from 'better-sqlite3';
import type { Database } from '../../fallbacks/clients/sqlite.ts';

const CACHE_KIB = 8_192;

/** Temporary SQLite files for data that grows with the input, so that memory use does not. */
export class Scratch {
  readonly #databases: Database[] = [];

  /** Creates a table in a database of its own, because a connection that is being iterated takes no writes. */
  open(table: string): Database {
    // Without a name it is a private temporary file, which is gone when the process ends, however that ends.
    const database = new Sqlite('');
    this.#databases.push(database);
    return database.exec(`PRAGMA cache_size = -${CACHE_KIB}; CREATE TABLE ${table}; BEGIN`);
  }

  map<Key extends string | number>() {
    const database = this.open('entries (key PRIMARY KEY, value TEXT) WITHOUT ROWID');
    const put = database.prepare<[Key, string]>('REPLACE INTO entries VALUES (?, ?)');
    const find = database.prepare<[Key], string>('SELECT value FROM entries WHERE key = ?').pluck();
    return { set: (key: Key, value: string) => put.run(key, value), get: (key: Key) => find.get(key) };
  }

  close(): void {
    for (const database of this.#databases) database.close();
  }
}
