import { stringify } from 'csv-stringify/sync';
import type { QueryResult, Value } from './tables.ts';

/** Also after a semicolon or a tab, where a spreadsheet set to another separator would begin a cell. */
const FORMULA_START = /(?<=^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;

const inert = (cell: Value) => (typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell);

/** Excel needs the byte order mark to read UTF-8. */
export function csvOf({ columns, rows }: QueryResult): string {
  const records = [columns, ...rows].map((row) => row.map(inert));
  return stringify(records, { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
}
