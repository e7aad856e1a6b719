import { chmodSync, existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { statOf } from '../../fallbacks/file-identity.ts';

const hasCode = (error: unknown, code: string) =>
  error instanceof Sqlite.SqliteError && error.code.startsWith(code);

/** A file's inode, cut to fit SQLite's `user_version` and never 0, a new database's value; undefined if it is missing. */
function markOf(path: string): number | undefined {
  const found = statOf(path);
  return found && Number(found.ino % (2n ** 31n - 1n)) + 1;
}

/** Opens and locks a database until `close`. Throws `SQLITE_BUSY` if another connection has it open or locked. */
function openAlone(path: string): Database {
  const database = new Sqlite(path, { timeout: 0 });
  try {
    database.pragma('locking_mode = EXCLUSIVE');
    if (database.pragma('journal_mode', { simple: true }) !== 'wal') database.pragma('journal_mode = MEMORY');
    return database.exec('BEGIN EXCLUSIVE; COMMIT');
  } catch (error) {
    database.close();
    throw error;
  }
}

function isOpenElsewhere(path: string): boolean {
  try {
    if (existsSync(path)) openAlone(path).close();
    return false;
  } catch (error) {
    // Any other fault is met, and named, when the service opens the file.
    return hasCode(error, 'SQLITE_BUSY');
  }
}

/**
 * Keeps a second service off a folder, where it would answer every message again.
 * SQLite's lock is the operating system's, so it ends with the process, however that ends.
 */
export class FolderLock {
  readonly #path: string;
  #held: { file: Database; mark: number | undefined };

  /** A running service has each of `databases` open, and so is found even when its lock file has gone. */
  constructor(path: string, databases: string[]) {
    this.#path = path;
    this.#held = this.#take(databases);
  }

  /** Takes the lock again if its file has been deleted or replaced, and says whether it did. Throws if it cannot. */
  renew(): boolean {
    if (markOf(this.#path) === this.#held.mark) return false;
    const taken = this.#take([]);
    this.release();
    this.#held = taken;
    return true;
  }

  release(): void {
    this.#held.file.close();
  }

  #take(databases: string[]) {
    const path = this.#path;
    const inUse = `Another Holdline is running on ${dirname(path)}. Stop it, or set HOLDLINE_DATA_DIR.`;
    let file: Database | undefined;
    let isInUse = false;

    try {
      file = this.#open();
      const mark = markOf(path);
      // Only a file that no service has held leaves a doubt. Otherwise a running backup would stop a start.
      const wasHeld = file.pragma('user_version', { simple: true }) === mark;
      isInUse = !wasHeld && databases.some(isOpenElsewhere);
      if (isInUse) throw new Error(inUse);

      if (!wasHeld) {
        chmodSync(path, 0o600);
        file.pragma(`user_version = ${mark}`);
      }
      return { file, mark };
    } catch (error) {
      file?.close();
      if (isInUse || hasCode(error, 'SQLITE_BUSY')) throw new Error(inUse);
      throw new Error(
        `Cannot write ${path}: ${causeOf(error)}. Check the folder's free space and permissions.`,
      );
    }
  }

  #open(): Database {
    try {
      return openAlone(this.#path);
    } catch (error) {
      if (!hasCode(error, 'SQLITE_NOTADB') && !hasCode(error, 'SQLITE_CORRUPT')) throw error;
      rmSync(this.#path);
      return openAlone(this.#path);
    }
  }
}
