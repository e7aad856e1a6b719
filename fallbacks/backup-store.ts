import type { Change, Progress } from './feed.ts';
import { type Database, migrate } from './sqlite.ts';

const MIGRATIONS = [
  `CREATE TABLE records (
     ref TEXT PRIMARY KEY,
     body TEXT NOT NULL,
     read_at INTEGER NOT NULL,
     followed INTEGER NOT NULL
   );
   CREATE TABLE terms (
     term TEXT NOT NULL,
     ref TEXT NOT NULL REFERENCES records ON DELETE CASCADE,
     PRIMARY KEY (term, ref)
   ) WITHOUT ROWID;
   CREATE INDEX terms_by_ref ON terms (ref);
   CREATE TABLE checkpoint (
     only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
     feed TEXT NOT NULL,
     position TEXT NOT NULL,
     scanned_at INTEGER NOT NULL,
     followed_at INTEGER NOT NULL
   );`,
];

/** The exact strings by which `find` reaches a record. */
export type TermsOf<T> = (record: T) => string[];

/** How far the mirror has come. There is none until a first scan completes. */
export interface Checkpoint {
  feed: string;
  position: string;
  scannedAtMs: number;
  followedAtMs: number;
}

export interface Copy<T> {
  record: T;
  asOfMs: number;
}

function prepare(database: Database) {
  migrate(database, 'backup', MIGRATIONS);
  database.exec('CREATE TEMP TABLE IF NOT EXISTS scanned (ref TEXT PRIMARY KEY) WITHOUT ROWID');

  return {
    // A record is as fresh as the latest of its own read and the passes that would have seen it change.
    find: database.prepare<[string], { body: string; asOfMs: number }>(
      `SELECT body, max(read_at, ifnull(scanned_at, 0), ifnull(followed_at * followed, 0)) AS asOfMs
       FROM records LEFT JOIN checkpoint
       WHERE ref IN (SELECT ref FROM terms WHERE term IN (SELECT value FROM json_each(?)))`,
    ),
    count: database.prepare<[], number>('SELECT count(*) FROM records').pluck(),
    upsert: database.prepare<[string, string, number, number]>(
      `INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET body = excluded.body, read_at = excluded.read_at, followed = excluded.followed
       WHERE body != excluded.body OR followed != excluded.followed`,
    ),
    remove: database.prepare<[string]>('DELETE FROM records WHERE ref = ?'),
    clearTerms: database.prepare<[string]>('DELETE FROM terms WHERE ref = ?'),
    addTerm: database.prepare<[string, string]>('INSERT OR IGNORE INTO terms VALUES (?, ?)'),
    checkpoint: database.prepare<[], Checkpoint>(
      'SELECT feed, position, scanned_at AS scannedAtMs, followed_at AS followedAtMs FROM checkpoint',
    ),
    setCheckpoint: database.prepare<[Checkpoint]>(
      'REPLACE INTO checkpoint VALUES (1, :feed, :position, :scannedAtMs, :followedAtMs)',
    ),
    advance: database.prepare<[string, number]>(
      'UPDATE checkpoint SET position = ?, followed_at = max(followed_at, ?)',
    ),
    clearScanned: database.prepare('DELETE FROM scanned'),
    markScanned: database.prepare<[string]>('INSERT OR IGNORE INTO scanned VALUES (?)'),
    removeUnscanned: database.prepare('DELETE FROM records WHERE ref NOT IN (SELECT ref FROM scanned)'),
  };
}

/** A local copy of a primary's records. Anyone may read it; only the mirror writes. */
export class BackupStore<T> {
  readonly #database: Database;
  readonly #termsOf: TermsOf<T>;
  readonly #sql: ReturnType<typeof prepare>;

  constructor(database: Database, termsOf: TermsOf<T>) {
    this.#database = database;
    this.#termsOf = termsOf;
    this.#sql = prepare(database);
  }

  /** The records that have any of these terms. */
  find(terms: string[]): Copy<T>[] {
    return this.#sql.find
      .all(JSON.stringify(terms))
      .map(({ body, asOfMs }) => ({ record: JSON.parse(body), asOfMs }));
  }

  count(): number {
    return this.#sql.count.get() ?? 0;
  }

  checkpoint(): Checkpoint | undefined {
    return this.#sql.checkpoint.get();
  }

  /** Stores changes together with the position after them. */
  advance({ changes, position, asOfMs }: Progress<T>): void {
    this.#database.transaction(() => {
      for (const change of changes) this.#apply(change, asOfMs ?? 0);
      this.#sql.advance.run(position, asOfMs ?? 0);
    })();
  }

  /** Nothing is deleted unless `complete` is called, so an interrupted scan can only add and refresh. */
  beginScan(startedAtMs: number) {
    this.#sql.clearScanned.run();

    return {
      add: this.#database.transaction((changes: Change<T>[]) => {
        for (const change of changes) {
          this.#apply(change, startedAtMs);
          this.#sql.markScanned.run(change.ref);
        }
      }),
      complete: this.#database.transaction((feed: string, position: string) => {
        this.#sql.removeUnscanned.run();
        this.#sql.setCheckpoint.run({ feed, position, scannedAtMs: startedAtMs, followedAtMs: startedAtMs });
      }),
    };
  }

  #apply({ ref, record, followed }: Change<T>, readAtMs: number): void {
    if (record === undefined) {
      this.#sql.remove.run(ref);
      return;
    }

    const { changes } = this.#sql.upsert.run(ref, JSON.stringify(record), readAtMs, Number(followed));
    if (changes === 0) return;

    this.#sql.clearTerms.run(ref);
    for (const term of this.#termsOf(record)) this.#sql.addTerm.run(term, ref);
  }
}
