import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Database, migrate, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { readBytes } from './documents/read-document.ts';
import { type Listed, listFiles } from './list-files.ts';
import type { Source } from './reading.ts';
import { StoredArticles } from './stored-articles.ts';

// An edit with no text withdraws the file. `base` is the hash of the folder's file when it was made.
const MIGRATIONS = [
  'CREATE TABLE edits (file TEXT PRIMARY KEY, stamp TEXT NOT NULL, base TEXT, text TEXT);',
  'CREATE TABLE translations (file TEXT PRIMARY KEY, original TEXT NOT NULL, language TEXT NOT NULL, base TEXT NOT NULL);',
];

export const hashOf = (content: Uint8Array | string) =>
  createHash('sha256').update(content).digest('base64url');

export interface Edit {
  file: string;
  stamp: string;
  base: string | null;
  isWithdrawal: 0 | 1;
}

/** What an article was translated from. `base` is the hash of the original at the time. */
export interface Translation {
  file: string;
  original: string;
  language: string;
  base: string;
}

/**
 * The shop's folder, with the stored articles and then staff's edits laid over it. The folder is never written: it may
 * be read-only or in git.
 */
export class ArticleOverlay {
  readonly folder: string | undefined;
  readonly stored: StoredArticles;
  readonly #database: Database;
  /** The hash of each article that has a translation, kept so that it is not read at every listing. */
  readonly #hashes = new Map<string, { stamp: string; hash: string }>();

  constructor(folder: string | undefined, editsPath: string, sites: string[]) {
    this.folder = folder;
    this.#database = openDatabase(editsPath);
    migrate(this.#database, 'edits', MIGRATIONS);
    this.stored = new StoredArticles(this.#database, sites);
  }

  /** Lists the articles as they are without edits. Rejects when the folder cannot be read. */
  async originals(): Promise<Listed[]> {
    const files = this.folder ? await listFiles(this.folder) : [];
    const stored = this.stored.list();
    return [...files.filter(({ file }) => !stored.has(file)), ...stored.values()];
  }

  /** The edits in force. An upload lies over a withdrawal, which counts again once the upload is removed. */
  edits(): Map<string, Edit> {
    const rows = this.#database
      .prepare<[], Edit>(`SELECT file, stamp, base, text IS NULL AS isWithdrawal FROM edits
         WHERE text IS NOT NULL OR file NOT IN (SELECT file FROM uploaded_articles)`)
      .all();
    return new Map(rows.map((edit) => [edit.file, edit]));
  }

  /** Lists the articles with the edits applied. A translation counts only while its original is as it was translated. */
  async current(): Promise<Listed[]> {
    const originals = await this.originals();
    const edits = this.edits();
    const listing = [
      ...originals.filter(({ file }) => !edits.has(file)),
      ...[...edits.values()].filter(({ isWithdrawal }) => !isWithdrawal),
    ];

    const byFile = new Map<string, Listed>(listing.map((listed) => [listed.file, listed]));
    for (const { file, original, base } of this.translations().values())
      if ((await this.#hashOf(byFile.get(original))) !== base) byFile.delete(file);
    return [...byFile.values()];
  }

  async #hashOf(listed: Listed | undefined): Promise<string | undefined> {
    if (!listed) return undefined;
    const { file, stamp } = listed;
    const known = this.#hashes.get(file);
    if (known?.stamp === stamp) return known.hash;

    const hash = await this.read(file).then(
      ({ bytes }) => hashOf(bytes),
      () => undefined,
    );
    if (hash) this.#hashes.set(file, { stamp, hash });
    return hash;
  }

  /** Reads an article's edited text, or else its original. `file` must come from a listing. */
  async read(file: string): Promise<Source> {
    const text = this.#database
      .prepare<[string], string | null>('SELECT text FROM edits WHERE file = ?')
      .pluck()
      .get(file);
    return typeof text === 'string'
      ? { file, bytes: new TextEncoder().encode(text) }
      : this.readOriginal(file);
  }

  async readOriginal(file: string): Promise<Source> {
    const json = this.stored.documentOf(file);
    if (json) return { file, bytes: new TextEncoder().encode(json), isParsed: true };
    return { file, bytes: await readBytes(join(this.folder ?? '', file)) };
  }

  edit(file: string, text: string | null, base: string | null): void {
    this.#database.prepare('REPLACE INTO edits VALUES (?, ?, ?, ?)').run(file, randomUUID(), base, text);
  }

  /** Withdraws an article under its new name, if it was withdrawn under its old one. */
  carryWithdrawal(from: string, to: string): void {
    const edit = this.edits().get(from);
    if (edit?.isWithdrawal) this.edit(to, null, edit.base);
  }

  undo(file: string): void {
    this.#database.prepare('DELETE FROM edits WHERE file = ?').run(file);
    this.#database.prepare('DELETE FROM translations WHERE file = ?').run(file);
  }

  translations(): Map<string, Translation> {
    const rows = this.#database.prepare<[], Translation>('SELECT * FROM translations').all();
    return new Map(rows.map((translation) => [translation.file, translation]));
  }

  noteTranslation(translation: Translation): void {
    this.#database
      .prepare('REPLACE INTO translations VALUES (:file, :original, :language, :base)')
      .run(translation);
  }

  close(): void {
    this.#database.close();
  }
}
