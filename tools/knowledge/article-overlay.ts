import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Database, migrate, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { readBytes } from './documents/read-document.ts';
import { type Listed, listFiles } from './list-files.ts';

// An edit with no text withdraws the file. `base` is the hash of the folder's file when it was made.
const MIGRATIONS = ['CREATE TABLE edits (file TEXT PRIMARY KEY, stamp TEXT NOT NULL, base TEXT, text TEXT);'];

export interface Edit {
  file: string;
  stamp: string;
  base: string | null;
  isWithdrawal: 0 | 1;
}

/** The shop's folder with staff's edits laid over it. The folder is never written: it may be read-only or in git. */
export class ArticleOverlay {
  readonly folder: string | undefined;
  readonly #database: Database;

  constructor(folder: string | undefined, editsPath: string) {
    this.folder = folder;
    this.#database = openDatabase(editsPath);
    migrate(this.#database, 'edits', MIGRATIONS);
  }

  /** Lists the folder's own files. Rejects when the folder cannot be read. */
  async originals(): Promise<Listed[]> {
    return this.folder ? listFiles(this.folder) : [];
  }

  edits(): Map<string, Edit> {
    const rows = this.#database
      .prepare<[], Edit>('SELECT file, stamp, base, text IS NULL AS isWithdrawal FROM edits')
      .all();
    return new Map(rows.map((edit) => [edit.file, edit]));
  }

  /** Lists the articles with the edits applied. */
  async current(): Promise<Listed[]> {
    const originals = await this.originals();
    const edits = this.edits();
    return [
      ...originals.filter(({ file }) => !edits.has(file)),
      ...[...edits.values()].filter(({ isWithdrawal }) => !isWithdrawal),
    ];
  }

  /** Reads an article's edited text, or else its file. `file` must come from a listing. */
  async read(file: string): Promise<Uint8Array> {
    const text = this.#database
      .prepare<[string], string | null>('SELECT text FROM edits WHERE file = ?')
      .pluck()
      .get(file);
    return typeof text === 'string' ? new TextEncoder().encode(text) : this.readOriginal(file);
  }

  readOriginal(file: string): Promise<Uint8Array> {
    return readBytes(join(this.folder ?? '', file));
  }

  edit(file: string, text: string | null, base: string | null): void {
    this.#database.prepare('REPLACE INTO edits VALUES (?, ?, ?, ?)').run(file, randomUUID(), base, text);
  }

  undo(file: string): void {
    this.#database.prepare('DELETE FROM edits WHERE file = ?').run(file);
  }

  close(): void {
    this.#database.close();
  }
}
