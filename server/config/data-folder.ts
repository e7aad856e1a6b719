import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { causeOf } from '../../fallbacks/cause.ts';

export const LOCK_FILE = 'service.lock';

/** What staff keep besides conversations: accounts, saved replies, edited articles, maintenance. */
export const DESK_FILE = 'desk.db';

/** The folder of the analyst's files. */
export const UPLOADS = 'uploads';

export const MAX_NAME_BYTES = 200;

/** Not a path, nor what a system or an open Excel leaves beside people's files. */
export const isUploadName = (name: string) =>
  /^(?![.]|~\$)[^/\\\p{Cc}]+$/u.test(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES;

/** The folder that holds everything the service writes. */
export class DataFolder {
  readonly path: string;
  /** Whether this process is the folder's service. */
  isLocked = false;

  constructor(path: string) {
    this.path = path;
    try {
      mkdirSync(path, { recursive: true, mode: 0o700 });
    } catch (cause) {
      throw new Error(`Cannot create the data folder: ${causeOf(cause)}. Set HOLDLINE_DATA_DIR to another.`);
    }
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /** Made on first use, and readable by its owner alone. */
  secret(name: string): string {
    const path = this.file(name);
    const kept = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
    if (kept) return kept;

    const made = randomBytes(32).toString('base64url');
    writeFileSync(path, `${made}\n`, { mode: 0o600, flush: true });
    return made;
  }

  /**
   * Keeps a second service off this folder, where it would answer every message again.
   * SQLite's lock is the operating system's, so it ends with the process, however that ends.
   */
  lock(): () => void {
    const lock = new Sqlite(this.file(LOCK_FILE), { timeout: 0 });
    try {
      lock.pragma('journal_mode = MEMORY');
      lock.exec('BEGIN EXCLUSIVE');
    } catch (cause) {
      lock.close();
      if (!(cause instanceof Sqlite.SqliteError && cause.code === 'SQLITE_BUSY')) throw cause;
      throw new Error(`Another Holdline is running on ${this.path}. Stop it, or set HOLDLINE_DATA_DIR.`);
    }
    this.isLocked = true;
    return () => lock.close();
  }
}
