import { setImmediate as nextTick } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Change, Feed, Progress } from './feed.ts';
import { type Database, emptyLog, migrate } from './sqlite.ts';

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
  `ALTER TABLE records ADD loose INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX loose_records ON records (read_at) WHERE loose;`,
];

/** The exact strings by which `find` reaches a record. The first tells which record a loose one is a copy of. */
type TermsOf<T> = (record: T) => string[];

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
  /** No pass of the mirror vouches for it, so it is as old as its own read. */
  isLoose: boolean;
}

type Sight<T> = Pick<Feed<T>, 'covers' | 'maySkip'>;

interface Row {
  ref: string;
  body: string;
  asOfMs: number;
  loose: number;
}

/** A mirrored record is as fresh as the latest of its own read and the passes that would have seen it change. */
const AS_OF = 'iif(loose, read_at, max(read_at, ifnull(scanned_at, 0), ifnull(followed_at * followed, 0)))';

const SELECT_ROWS = `SELECT ref, body, loose, ${AS_OF} AS asOfMs FROM records LEFT JOIN checkpoint`;
const UNSCANNED = 'ref NOT IN (SELECT ref FROM scanned)';

function prepare(database: Database) {
  migrate(database, 'backup', MIGRATIONS);
  database.exec('CREATE TEMP TABLE IF NOT EXISTS scanned (ref TEXT PRIMARY KEY) WITHOUT ROWID');

  return {
    find: database.prepare<[string], Row>(
      `${SELECT_ROWS} WHERE ref IN (SELECT ref FROM terms WHERE term IN (SELECT value FROM json_each(?)))`,
    ),
    page: database.prepare<[string], Pick<Row, 'ref' | 'body'>>(
      'SELECT ref, body FROM records WHERE ref > ? ORDER BY ref LIMIT 500',
    ),
    count: database.prepare<[], number>('SELECT count(*) FROM records').pluck(),
    newestLoose: database.prepare<[], number | null>('SELECT max(read_at) FROM records WHERE loose').pluck(),
    upsert: database.prepare<[string, string, number, number, number]>(
      `INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET body = excluded.body, read_at = excluded.read_at, followed = excluded.followed, loose = excluded.loose
       WHERE body != excluded.body OR followed != excluded.followed OR loose OR excluded.loose`,
    ),
    loosen: database.prepare<[number, string]>('UPDATE records SET loose = 1, read_at = ? WHERE ref = ?'),
    removeLooseTwins: database.prepare<[string, string]>(
      'DELETE FROM records WHERE ref IN (SELECT ref FROM terms WHERE term = ? AND ref != ?) AND loose',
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
    unscanned: database.prepare<[], Row>(`${SELECT_ROWS} WHERE ${UNSCANNED}`),
  };
}

function copyOf<T>({ body, asOfMs, loose }: Row): Copy<T> {
  return { record: JSON.parse(body), asOfMs, isLoose: loose === 1 };
}

/** Every record of a store that another process may be keeping current, as of one moment. */
export function* recordsIn<T>(path: string): Iterable<T> {
  const database = new Sqlite(path, { readonly: true });
  try {
    for (const body of database.prepare<[], string>('SELECT body FROM records').pluck().iterate())
      yield JSON.parse(body);
  } finally {
    database.close();
  }
}

/** A local copy of a primary's records: those that the mirror keeps current, and loose ones that came another way. */
export class BackupStore<T> {
  readonly #database: Database;
  readonly #termsOf: TermsOf<T>;
  readonly #isBarred: (record: T) => boolean;
  readonly #sql: ReturnType<typeof prepare>;

  /** A record that `isBarred` is never stored. */
  constructor(database: Database, termsOf: TermsOf<T>, isBarred: (record: T) => boolean = () => false) {
    this.#isBarred = isBarred;
    this.#database = database;
    this.#termsOf = termsOf;
    this.#sql = prepare(database);
  }

  /** The records that have any of these terms. */
  find(terms: string[]): Copy<T>[] {
    return this.#sql.find.all(JSON.stringify(terms)).map(copyOf<T>);
  }

  count(): number {
    return this.#sql.count.get() ?? 0;
  }

  checkpoint(): Checkpoint | undefined {
    return this.#sql.checkpoint.get();
  }

  newestLooseMs(): number | undefined {
    return this.#sql.newestLoose.get() ?? undefined;
  }

  /** Stores records that were true at `asOfMs`, each in the place of its copy. Gives those whose copy `stays`. */
  keep(records: T[], asOfMs: number, stays: (copy: Copy<T>, record: T) => boolean): T[] {
    const keepAll = this.#database.transaction(() =>
      records.filter((record) => {
        const [key = ''] = this.#termsOf(record);
        const twins = this.#sql.find.all(JSON.stringify([key]));
        if (twins.some((twin) => stays(copyOf(twin), record))) return true;

        // Under the mirror's ref, if there is one, so that the primary's deletion of it still finds it.
        this.#apply({ ref: twins[0]?.ref ?? key, record, followed: false }, asOfMs, true);
        return false;
      }),
    );
    return keepAll.immediate();
  }

  /** Drops the loose records that have this term. */
  forget(term: string): void {
    this.#sql.removeLooseTwins.run(term, '');
  }

  /** Reads every record, a few at a time. */
  async removeWhere(isUnwanted: (record: T) => boolean): Promise<void> {
    for (let after: string | undefined = ''; after !== undefined; await nextTick()) {
      const rows = this.#sql.page.all(after);
      for (const { ref, body } of rows) if (isUnwanted(JSON.parse(body))) this.#sql.remove.run(ref);
      after = rows.at(-1)?.ref;
    }
  }

  emptyLog(): boolean {
    return emptyLog(this.#database);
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
      complete: this.#database.transaction((feed: string, position: string, sight: Sight<T> = {}) => {
        this.#settleUnscanned(startedAtMs, this.checkpoint()?.feed === feed, sight);
        this.#sql.setCheckpoint.run({
          feed,
          position,
          scannedAtMs: startedAtMs,
          followedAtMs: startedAtMs,
        });
      }).immediate,
    };
  }

  /** A record that the scan may only have missed stays as a loose one, until a scan that would show it lacks it too. */
  #settleUnscanned(startedAtMs: number, isSameFeed: boolean, { covers, maySkip }: Sight<T>): void {
    const gone: string[] = [];
    const missed: [asOfMs: number, ref: string][] = [];

    for (const { ref, body, asOfMs, loose } of this.#sql.unscanned.iterate()) {
      const isCovered = covers?.(JSON.parse(body)) ?? true;
      if (loose) {
        if (isCovered && asOfMs < startedAtMs) gone.push(ref);
      } else if (isSameFeed && (maySkip || !isCovered)) missed.push([asOfMs, ref]);
      else gone.push(ref);
    }

    for (const ref of gone) this.#sql.remove.run(ref);
    for (const row of missed) this.#sql.loosen.run(...row);
  }

  #apply({ ref, record, followed }: Change<T>, readAtMs: number, isLoose = false): void {
    if (record === undefined || this.#isBarred(record)) {
      this.#sql.remove.run(ref);
      return;
    }

    const body = JSON.stringify(record);
    const { changes } = this.#sql.upsert.run(ref, body, readAtMs, Number(followed), Number(isLoose));
    if (changes === 0) return;

    const terms = this.#termsOf(record);
    this.#sql.removeLooseTwins.run(terms[0] ?? '', ref);
    this.#sql.clearTerms.run(ref);
    for (const term of terms) this.#sql.addTerm.run(term, ref);
  }
}
