/** Finds a table's header by its shape alone, since its columns could be anything. */
import { isFilled, type Row, type Table, topOf } from '../tables/table.ts';

export interface HeadedTable {
  table: Table;
  header: Row;
  titles: string[];
}

const extentOf = ({ cells }: Row) => cells.findLastIndex(isFilled) + 1;
const filledIn = ({ cells }: Row) => cells.filter(isFilled).length;

/** Whether a row is a label and its value, such as `Month:` beside `September`. */
const isCaption = ({ cells }: Row) => /^[^\n]*[:：]\n[^\n]*[^:：\n]$/.test(cells.filter(isFilled).join('\n'));

/** The first row that is as wide as most are, and mostly filled. Whatever stands above it is a title. */
function headerAmong(rows: Row[]): Row | undefined {
  const extents = rows.filter((row) => filledIn(row) > 1).map(extentOf);
  const timesOf = (extent: number) => extents.filter((other) => other === extent).length;
  const [usual = 1] = extents.toSorted((left, right) => timesOf(right) - timesOf(left) || right - left);

  // A column of remarks often has no name.
  const isAllButLast = (row: Row) => usual > 3 && filledIn(row) === usual - 1;
  const isWide = (row: Row) => extentOf(row) >= usual && filledIn(row) > usual / 2;
  return rows.find((row) => (isWide(row) && !isCaption(row)) || isAllButLast(row)) ?? rows[0];
}

/** A row's cells as titles. A title that a workbook holds as a date loses its time of midnight. */
const textsOf = (row?: Row) => Array.from(row?.cells ?? [], (cell) => String(cell).replace(/T00:00:00$/, ''));

/** The column titles. If some repeat, the row above is put before them, as in Q1 Sales and Q2 Sales. */
function titlesOf(header: Row, rows: Row[]): string[] {
  const [own, above] = [textsOf(header), textsOf(rows.find(({ row }) => row === header.row - 1))];
  const named = own.filter(isFilled);
  if (new Set(named).size === named.length || above.filter(isFilled).length < 2) return own;

  const groupOf = (at: number) => above.slice(0, at + 1).findLast(isFilled) ?? '';
  return own.map((title, at) => (title ? `${groupOf(at)} ${title}`.trim() : (above[at] ?? '')));
}

/** Finds each candidate's header, and picks the candidate in which the most rows are as wide as the header. */
export async function headerOf(candidates: Table[]): Promise<HeadedTable | undefined> {
  const found = [];
  for (const table of candidates) {
    // A real fault comes again when the rows are read.
    const { rows } = await topOf(table);
    const header = headerAmong(rows);
    if (!header) continue;

    const width = header.cells.length;
    const alike = rows.filter(({ row, cells }) => row >= header.row && cells.length === width).length;
    found.push({ table, header, titles: titlesOf(header, rows), width, fit: width > 1 ? alike : 0 });
  }
  return found.sort((left, right) => right.fit - left.fit || right.width - left.width)[0];
}
