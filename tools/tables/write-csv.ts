import { stringify } from 'csv-stringify/sync';

type Cell = string | number | null;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/**
 * Where a formula could begin: at a cell's start, or after a semicolon, tab or line break, at which a spreadsheet set to
 * another separator splits. The library's `escape_formulas` looks only at a cell's first character.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=(?:(?![\t\r\n])[\s"\p{Cc}\p{Cf}])*[=+\-@＝＋－＠﹦﹢﹣﹫])/gu;

const withoutFormula = (cell: Cell) => (typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell);

/** A table as CSV, with the byte order mark that Excel needs to read UTF-8. Every CSV that Holdline gives out is written here. */
export function csvOf({ columns, rows }: Table): string {
  const records = [columns, ...rows].map((row) => row.map(withoutFormula));
  return stringify(records, { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
}
