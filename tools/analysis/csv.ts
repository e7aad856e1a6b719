import { stringify } from 'csv-stringify/sync';
import type { QueryResult, Value } from './tables.ts';

/** Where a formula could begin: a cell's start, or after a semicolon or tab that a spreadsheet may split at. */
const FORMULA_START = /(?<=^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;

const withoutFormula = (cell: Value) => (typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell);

/** A query result as CSV, with the byte order mark that Excel needs to read UTF-8. */
export function csvOf({ columns, rows }: QueryResult): string {
  const records = [columns, ...rows].map((row) => row.map(withoutFormula));
  return stringify(records, { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
}
