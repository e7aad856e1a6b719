import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { causeOf } from '../../fallbacks/cause.ts';
import { parseDocument, readBytes } from '../knowledge/documents/read-document.ts';
import { Ambiguous, type Question, type ShopLocale } from './notation.ts';
import type { Passages } from './passages.ts';
import { addSpreadsheet, isTabSeparated } from './spreadsheet.ts';
import type { TableInfo, Tables } from './tables.ts';

export const MAX_FILE_MB = 20;

const SPREADSHEETS = ['.xlsx', '.csv', '.tsv'];
const DOCUMENTS = ['.pdf', '.md', '.markdown', '.txt', '.html', '.htm'];

export type FileInfo = { name: string } & (
  | { kind: 'document' }
  | { kind: 'table'; tables: TableInfo[] }
  | { kind: 'unreadable'; problem: string; questions?: Question[] }
);

/** All that the analyst has to work with. */
export interface Contents {
  files: FileInfo[];
  /** The shop's orders and statistics. */
  shopTables: TableInfo[];
}

export const tablesOf = ({ files, shopTables }: Contents) => [
  ...files.flatMap((file) => (file.kind === 'table' ? file.tables : [])),
  ...shopTables,
];

/** Loads a file as tables or passages. Never rejects, so that one unreadable file does not block the others. */
export async function addFile(
  path: string,
  tables: Tables,
  passages: Passages,
  locale: ShopLocale,
): Promise<FileInfo> {
  const [name, extension] = [basename(path).normalize(), extname(path).toLowerCase()];
  try {
    if ((await stat(path)).size > MAX_FILE_MB * 2 ** 20)
      throw new Error(`it is over the limit of ${MAX_FILE_MB} MB. Split it into smaller files`);
    if (SPREADSHEETS.includes(extension) || (extension === '.txt' && (await isTabSeparated(path))))
      return { name, kind: 'table', tables: await addSpreadsheet(path, tables, locale) };
    if (!DOCUMENTS.includes(extension))
      throw new Error('its format is not supported. Save it as XLSX, CSV, PDF, Markdown or text');

    passages.add(name, await parseDocument(name, await readBytes(path)));
    return { name, kind: 'document' };
  } catch (error) {
    const problem = error instanceof Error ? error.message : causeOf(error);
    return {
      name,
      kind: 'unreadable',
      problem,
      ...(error instanceof Ambiguous && { questions: error.questions }),
    };
  }
}
