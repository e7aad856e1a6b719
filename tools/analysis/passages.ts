import type { Database } from '../../fallbacks/clients/sqlite.ts';
import type { Document } from '../knowledge/documents/document.ts';
import { passagesOf } from '../knowledge/passage.ts';
import { parseQuestion } from '../knowledge/question.ts';
import { anyOf } from '../knowledge/term-index.ts';
import { indexedForm } from '../knowledge/terms.ts';

const MAX_EXCERPTS = 6;

interface Excerpt {
  title: string;
  text: string;
}

/** The text of the analyst's documents, searched as help articles are. */
export class Passages {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database.exec(
      `CREATE VIRTUAL TABLE IF NOT EXISTS passages USING fts5 (
         terms, file UNINDEXED, title UNINDEXED, text UNINDEXED, tokenize = 'porter unicode61 remove_diacritics 2'
       )`,
    );
  }

  add(file: string, document: Document): void {
    const insert = this.#database.prepare('INSERT INTO passages VALUES (?, ?, ?, ?)');
    for (const { title, text } of passagesOf(document, file))
      insert.run(indexedForm(`${title}\n${text}`), file, title, text);
  }

  /** The passages that best match a question. A short document is returned whole, whatever the question says. */
  find(file: string, question: string): { excerpts: Excerpt[]; isWhole: boolean } {
    const select = (rest: string, ...values: string[]) =>
      this.#database.prepare<string[], Excerpt>(`SELECT title, text FROM ${rest}`).all(...values);

    const opening = select(`passages WHERE file = ? LIMIT ${MAX_EXCERPTS + 1}`, file);
    if (opening.length <= MAX_EXCERPTS) return { excerpts: opening, isWhole: true };

    const { phrases } = parseQuestion(question);
    const best = `passages(?) WHERE file = ? ORDER BY rank LIMIT ${MAX_EXCERPTS}`;
    return { excerpts: phrases.length > 0 ? select(best, anyOf(phrases), file) : [], isWhole: false };
  }
}
