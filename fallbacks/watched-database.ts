import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from './clients/sqlite.ts';
import { type FileFate, statOf, trackFile } from './file-identity.ts';
import { tryOr } from './try-or.ts';

const SUFFIXES = ['', '-wal', '-shm'];

/**
 * Checks that an open database is still the file at its path. SQLite goes on writing to a deleted or replaced file
 * without an error, and those writes are lost when the process ends.
 */
export class WatchedDatabase {
  readonly path: string;
  readonly #database: Database;
  readonly #fates: Map<string, FileFate>;
  #bytes = 0n;
  #loss: string | undefined;

  /** `database` must have been read, so that its log exists. */
  constructor(database: Database) {
    this.path = database.name;
    this.#database = database;
    this.#fates = new Map(SUFFIXES.map((suffix) => [suffix, trackFile(this.path + suffix)]));
  }

  /** How the file was lost; undefined while it is intact. A loss is final, as this process cannot switch files. */
  loss(): string | undefined {
    this.#loss ??= this.#findLoss();
    return this.#loss;
  }

  /** Writes the open database back to its path. A file that took its place gets the ending `.replaced`. */
  putBack(): void {
    const copy = `${this.path}.rescued`;
    try {
      writeFileSync(copy, '', { mode: 0o600 });
      this.#database.prepare('VACUUM INTO ?').run(copy);
      const descriptor = openSync(copy, 'r+');
      fsyncSync(descriptor);
      closeSync(descriptor);

      // A log that is left beside another database would be replayed into it.
      for (const [suffix, fate] of this.#fates) {
        if (fate() === 'replaced') renameSync(this.path + suffix, `${this.path}.replaced${suffix}`);
        else if (suffix) rmSync(this.path + suffix, { force: true });
      }
      renameSync(copy, this.path);
    } finally {
      rmSync(copy, { force: true });
    }
  }

  #findLoss(): string | undefined {
    for (const [suffix, fate] of this.#fates) {
      const loss = fate() ?? (!suffix && this.#isCutShort() && 'overwritten');
      if (loss) return `${basename(this.path)}${suffix} was ${loss}`;
    }
    return undefined;
  }

  /** Whether the file was copied over, which keeps its inode. SQLite never shrinks one below its pages in use. */
  #isCutShort(): boolean {
    const bytes = statOf(this.path)?.size ?? this.#bytes;
    const hasShrunk = bytes < this.#bytes;
    this.#bytes = bytes;
    const pragma = (name: string) => Number(this.#database.pragma(name, { simple: true }));
    return tryOr(() => hasShrunk && bytes < pragma('page_count') * pragma('page_size'), true);
  }
}
