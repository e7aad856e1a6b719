/** Searches one of the analyst's documents. It is only ever called through `confined`. */
import Sqlite from 'better-sqlite3';
import { Passages } from './passages.ts';

export default function findInDocument({
  path,
  file,
  question,
}: Record<'path' | 'file' | 'question', string>) {
  return new Passages(new Sqlite(path)).find(file, question);
}
