import type { Database } from '../../fallbacks/sqlite.ts';
import type { Passage } from './passage.ts';
import { termsOf } from './terms.ts';

export class Store {
  readonly #database: Database;
  constructor(database: Database) {
    this.#database = database;
    database.exec(
      `CREATE VIRTUAL TABLE temp.k USING fts5(title, body, passage UNINDEXED, tokenize = 'porter unicode61')`,
    );
  }
  replace(passages: Passage[]): void {
    this.#database.exec('DELETE FROM k');
    const insert = this.#database.prepare('INSERT INTO k VALUES (?, ?, ?)');
    for (const p of passages)
      insert.run(termsOf(p.title).join(' '), termsOf(p.text).join(' '), JSON.stringify(p));
  }
  search(terms: string[]): (Passage & { fits: boolean })[] {
    if (terms.length === 0) return [];
    const has = this.#database.prepare('SELECT 1 FROM k WHERE k MATCH ? AND rowid = CAST(? AS INTEGER)');
    return this.#database
      .prepare<[string], { rowid: number; passage: string }>(
        'SELECT rowid, passage FROM k WHERE k MATCH ? ORDER BY bm25(k, 3, 1) LIMIT 10',
      )
      .all(terms.map((term) => `"${term}"`).join(' OR '))
      .map(({ rowid, passage }) => ({
        ...JSON.parse(passage),
        fits: terms.filter((term) => has.get(`"${term}"`, rowid)).length > terms.length / 2,
      }));
  }
}
