import { join, parse } from 'node:path';
import { confined, type Limits } from '../../fallbacks/confined.ts';
import { foldCase } from '../unicode.ts';
import { type Contents, type FileInfo, tablesOf } from './contents.ts';
import type findInDocument from './find.ts';
import type runQuery from './query.ts';
import type { QueryResult, TableInfo } from './tables.ts';

/** The workspace's databases. They are separate so that the model's SQL reaches only the tables. */
export const [TABLES_FILE, PASSAGES_FILE] = ['tables.db', 'passages.db'];

const SEARCH_LIMITS = { timeMs: 30_000, memoryMb: 512 };

type QueryLimits = Limits & { maxRows: number };

/** A name without what models get wrong: letter case, character width, quotes and a leading folder. */
const keyOf = (name: string) => foldCase(name).replace(/^["'`]|["'`]$|^.*\//g, '');

/** The files and tables of one analysis, as they were when it began. */
export class Workspace {
  readonly contents: Contents;
  readonly #folder: string;
  readonly #limits: QueryLimits;

  constructor(folder: string, contents: Contents, limits: QueryLimits) {
    this.contents = contents;
    this.#folder = folder;
    this.#limits = limits;
  }

  /** The table with this name, or the tables of this file. An error tells the model what to do instead. */
  tables(name: string): TableInfo[] {
    const named = tablesOf(this.contents).filter((table) => keyOf(table.name) === keyOf(name));
    if (named.length > 0) return named;

    const file = this.#file(name, 'table');
    if (file.kind !== 'table') throw new Error(`${file.name} is a document. Use ask_document`);
    return file.tables;
  }

  /** A document's exact file name. An error tells the model what to do instead. */
  document(name: string): string {
    const file = this.#file(name, 'document');
    if (file.kind !== 'document')
      throw new Error(`${file.name} holds tables. Use inspect_table or query_tables`);
    return file.name;
  }

  search(name: string, question: string, signal: AbortSignal) {
    const search = { path: join(this.#folder, PASSAGES_FILE), file: this.document(name), question };
    return confined<typeof findInDocument>('tools/analysis/find', search, SEARCH_LIMITS, signal);
  }

  query(sql: string, earlier: Record<string, QueryResult>, signal: AbortSignal): Promise<QueryResult> {
    const { maxRows, ...limits } = this.#limits;
    const query = { path: join(this.#folder, TABLES_FILE), sql, maxRows, earlier };
    return confined<typeof runQuery>('tools/analysis/query', query, limits, signal);
  }

  #file(name: string, wanted: FileInfo['kind']): FileInfo {
    const { files } = this.contents;
    const byStem = files.filter((file) => keyOf(parse(file.name).name) === keyOf(name));
    const file =
      files.find((one) => keyOf(one.name) === keyOf(name)) ??
      byStem.find(({ kind }) => kind === wanted) ??
      byStem[0];

    const names = files.map((one) => one.name).join(', ') || 'none';
    if (!file) throw new Error(`there is no file ${JSON.stringify(name)}. The files are: ${names}`);
    if (file.kind === 'unreadable') throw new Error(`${file.name} cannot be read: ${file.problem}`);
    return file;
  }
}
