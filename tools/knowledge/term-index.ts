import type { Database } from '../../fallbacks/clients/sqlite.ts';

/** The two keyword indexes. BM25 discounts a long text, so titles have their own, where no long answer buries them. */
export interface Indexes {
  titles: TermIndex;
  passages: TermIndex;
}

/** One FTS5 table. Each method takes phrases of index terms, and matches a passage that has any of them. */
export class TermIndex {
  readonly #best;
  readonly #holding;

  constructor(database: Database, table: 'title_terms' | 'passage_terms') {
    this.#best = database
      .prepare<[string, number], [id: number, score: number]>(
        `SELECT rowid, -bm25(${table}) AS score FROM ${table}(?) ORDER BY score DESC LIMIT ?`,
      )
      .raw();
    this.#holding = database
      .prepare<[string], string>(`SELECT json_group_array(rowid) FROM ${table}(?)`)
      .pluck();
  }

  /** BM25 scores by passage id, best first. */
  best(phrases: string[], limit: number): Map<number, number> {
    return new Map(phrases.length === 0 ? [] : this.#best.all(anyOf(phrases), limit));
  }

  holding(phrases: string[]): number[] {
    return JSON.parse(this.#holding.get(anyOf(phrases)) ?? '[]');
  }
}

/** An FTS5 query for any of the phrases. Each is quoted, so that nothing a customer types is read as syntax. */
export function anyOf(phrases: string[]): string {
  return phrases.map((phrase) => `"${phrase.replaceAll('"', '""')}"`).join(' OR ');
}
