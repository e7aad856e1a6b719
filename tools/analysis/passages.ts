import type { Database } from '../../fallbacks/clients/sqlite.ts';
import type { Document } from '../knowledge/documents/document.ts';
import { passagesOf } from '../knowledge/passage.ts';
import { parseQuestion } from '../knowledge/question.ts';
import { anyOf } from '../knowledge/term-index.ts';
import { indexedForm } from '../knowledge/terms.ts';

const GIVEN = 6;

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

  /** A short document is given whole, so that the question's words and language do not matter. */
  find(file: string, question: string): { excerpts: Excerpt[]; isWhole: boolean } {
    const select = (rest: string, ...values: string[]) =>
      this.#database.prepare<string[], Excerpt>(`SELECT title, text FROM ${rest}`).all(...values);

    const opening = select(`passages WHERE file = ? LIMIT ${GIVEN + 1}`, file);
    if (opening.length <= GIVEN) return { excerpts: opening, isWhole: true };

    const { phrases } = parseQuestion(question);
    const best = `passages(?) WHERE file = ? ORDER BY rank LIMIT ${GIVEN}`;
    return { excerpts: phrases.length > 0 ? select(best, anyOf(phrases), file) : [], isWhole: false };
  }
}
