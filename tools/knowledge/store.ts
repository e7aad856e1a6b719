import { createHash } from 'node:crypto';
import { type Database, migrate, openDatabase, rebuildIfOutdated } from '../../fallbacks/clients/sqlite.ts';
import type { Listed } from './list-files.ts';
import type { Passage } from './passage.ts';
import type { Article } from './reading.ts';
import { type Script, scriptOf } from './script.ts';
import { EVERY_RULE, indexedForm, withKinds } from './terms.ts';

// Unchanged files are never read again, so a change to how they are read needs a step that
// outdates the stamps in `files`.
const MIGRATIONS = [
  `CREATE TABLE files (file TEXT PRIMARY KEY, stamp TEXT NOT NULL, title TEXT NOT NULL);
   CREATE TABLE passages (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
     title TEXT NOT NULL,
     url TEXT,
     script TEXT NOT NULL,
     title_hash TEXT NOT NULL,
     hash TEXT NOT NULL,
     text TEXT NOT NULL
   );
   CREATE INDEX passages_by_file ON passages (file);
   CREATE VIRTUAL TABLE title_terms USING fts5 (terms, tokenize = 'porter unicode61 remove_diacritics 2');
   CREATE VIRTUAL TABLE passage_terms USING fts5 (terms, tokenize = 'porter unicode61 remove_diacritics 2');
   CREATE TRIGGER forget_terms AFTER DELETE ON passages BEGIN
     DELETE FROM title_terms WHERE rowid = old.id;
     DELETE FROM passage_terms WHERE rowid = old.id;
   END;
   CREATE TABLE vectors (model TEXT, hash TEXT, vector BLOB NOT NULL, PRIMARY KEY (model, hash));
   CREATE VIEW embedded_texts AS
     SELECT title_hash AS hash, title AS text FROM passages
     UNION ALL SELECT hash, title || char(10) || text FROM passages;`,
  "UPDATE files SET stamp = 'outdated'; DROP VIEW embedded_texts;",
  "UPDATE files SET stamp = 'outdated';",
  "UPDATE files SET stamp = 'outdated'; ALTER TABLE files ADD COLUMN left_out TEXT;",
  "UPDATE files SET stamp = 'outdated'; ALTER TABLE files ADD COLUMN guess TEXT;",
];

export interface FileNote {
  file: string;
  what: string;
}

interface StoredPassage {
  passage: Passage;
  script: Script;
}

type Row = Omit<Passage, 'url'> & { url: string | null; script: Script };

/** The passages of every file that has been read. */
export class Store {
  readonly database: Database;
  readonly #passageAfter;
  readonly #anyFile;

  constructor(path: string) {
    this.database = openDatabase(path);
    // All of this can be rebuilt from the folder, so a commit need not wait for the disk.
    this.database.pragma('synchronous = NORMAL');
    migrate(this.database, 'knowledge', MIGRATIONS);
    this.#passageAfter = this.database.prepare<[number]>('SELECT 1 FROM passages LIMIT 1 OFFSET ?');
    this.#anyFile = this.database.prepare<[]>('SELECT 1 FROM files LIMIT 1');
  }

  /** Marks every file to be read again if its terms were made in another way. It stays searchable until then. */
  outdateOldTerms(): void {
    rebuildIfOutdated(
      this.database,
      indexedForm(withKinds(`${EVERY_RULE} $1 555-555-0100 a@b 9 am to 5 pm`)),
      () => this.database.exec("UPDATE files SET stamp = 'outdated'"),
    );
  }

  /** Each file's stamp as of when it was read. */
  stamps(): Map<string, string> {
    return new Map(this.database.prepare<[], [string, string]>('SELECT file, stamp FROM files').raw().all());
  }

  /** Replaces a file's passages. Must be called in a transaction. */
  replace({ file, stamp }: Listed, { title: articleTitle, passages, leftOut, guess }: Article): void {
    const addPassage = this.database.prepare(
      'INSERT INTO passages (file, title, url, script, title_hash, hash, text) VALUES (?, ?, ?, ?, ?, ?, ?)',
    );
    const addTitleTerms = this.database.prepare('INSERT INTO title_terms (rowid, terms) VALUES (?, ?)');
    const addTerms = this.database.prepare('INSERT INTO passage_terms (rowid, terms) VALUES (?, ?)');

    this.remove(file);
    this.database
      .prepare('INSERT INTO files VALUES (?, ?, ?, ?, ?)')
      .run(file, stamp, articleTitle, leftOut, guess);
    for (const { title, url, text } of passages) {
      const whole = `${title}\n${text}`;
      const id = addPassage.run(
        file,
        title,
        url,
        scriptOf(whole),
        hashOf(title),
        hashOf(whole),
        text,
      ).lastInsertRowid;
      addTitleTerms.run(id, indexedForm(title));
      addTerms.run(id, indexedForm(withKinds(whole)));
    }
  }

  /** Each indexed file's title and number of passages. */
  articles(): Map<string, { title: string; passages: number }> {
    const rows = this.database
      .prepare<[], { file: string; title: string; passages: number }>(
        'SELECT file, title, (SELECT count(*) FROM passages WHERE file = files.file) AS passages FROM files',
      )
      .all();
    return new Map(rows.map(({ file, ...held }) => [file, held]));
  }

  /** The files of which only a part is served, with what is left out. */
  leftOut(): FileNote[] {
    return this.#notes('left_out');
  }

  /** The files whose encoding is a guess, with a word as it was read. */
  guessed(): FileNote[] {
    return this.#notes('guess');
  }

  #notes(column: 'left_out' | 'guess'): FileNote[] {
    return this.database
      .prepare<[], FileNote>(`SELECT file, ${column} AS what FROM files WHERE what IS NOT NULL ORDER BY file`)
      .all();
  }

  remove(file: string): void {
    this.database.prepare('DELETE FROM files WHERE file = ?').run(file);
  }

  /** The passages with these ids. Ids are never reused, so one that an edit has removed is left out. */
  passages(ids: number[]): Map<number, StoredPassage> {
    const rows = this.database
      .prepare<[string], Row & { id: number }>(
        'SELECT id, title, file, url, text, script FROM passages WHERE id IN (SELECT value FROM json_each(?))',
      )
      .all(JSON.stringify(ids));

    return new Map(
      rows.map(({ id, script, url, ...passage }) => [
        id,
        { script, passage: url ? { ...passage, url } : passage },
      ]),
    );
  }

  /** A file's first passages, in order. */
  passagesOf(file: string, limit: number): Passage[] {
    return this.database
      .prepare<[string, number], Omit<Row, 'script'>>(
        'SELECT title, file, url, text FROM passages WHERE file = ? ORDER BY id LIMIT ?',
      )
      .all(file, limit)
      .map(({ url, ...passage }) => (url ? { ...passage, url } : passage));
  }

  /** Whether the index has more passages than `count`. Unlike counting them, its cost does not grow with the index. */
  hasMorePassagesThan(count: number): boolean {
    return this.#passageAfter.get(count) !== undefined;
  }

  hasFiles(): boolean {
    return this.#anyFile.get() !== undefined;
  }

  count(table: 'files' | 'passages'): number {
    return Number(this.database.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
  }
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
