/** Finds a table's header by its shape alone, since its columns could be anything. */
import { isFilled, type Row, type Table, topOf } from '../tables/table.ts';
import { cellKindOf, PLACEHOLDER } from './cell-kind.ts';
import { withNumbersRejoined } from './split-numbers.ts';

export interface HeadedTable {
  table: Table;
  header: Row;
  titles: string[];
  /** What was decided that a reader might not expect. */
  notes: string[];
}

const MAX_COVER_ROWS = 10;

const extentOf = ({ cells }: Row) => cells.findLastIndex(isFilled) + 1;
const filledIn = ({ cells }: Row) => cells.filter(isFilled).length;

/** Whether a row is a label and its value, such as `Month:` beside `September`. */
const isCaption = ({ cells }: Row) => /^[^\n]*[:：]\n[^\n]*[^:：\n]$/.test(cells.filter(isFilled).join('\n'));

/** The rows that are as wide as most are, and mostly filled. Whatever stands above them is a title. */
function wideAmong(rows: Row[]): Row[] {
  const extents = rows.filter((row) => filledIn(row) > 1).map(extentOf);
  const timesOf = (extent: number) => extents.filter((other) => other === extent).length;
  const [usual = 1] = extents.toSorted((left, right) => timesOf(right) - timesOf(left) || right - left);

  // A column of remarks often has no name.
  const isAllButLast = (row: Row) => usual > 3 && filledIn(row) === usual - 1;
  const isWide = (row: Row) => extentOf(row) >= usual && filledIn(row) > usual / 2;
  return rows.filter((row) => (isWide(row) && !isCaption(row)) || isAllButLast(row));
}

const kindsOf = ({ cells }: Row) => Array.from(cells, cellKindOf);
const isAllText = (row: Row) => kindsOf(row).every((kind) => kind === 'text' || kind === 'empty');

/** Whether a row has a title over each number and date of the row below. A year or date may head amounts. */
function heads(row: Row, below: Row | undefined): boolean {
  const own = kindsOf(row);
  const values = [...(below ? kindsOf(below) : []).entries()].filter(
    ([, kind]) => kind === 'amount' || kind === 'period',
  );
  const isTitled = ([at, kind]: (typeof values)[number]) =>
    own[at] === 'text' ? !PLACEHOLDER.test(String(row.cells[at])) : own[at] === 'period' && kind === 'amount';
  return values.length > 0 && !own.includes('amount') && values.every(isTitled);
}

/** The header below a block of facts about the report, such as who made it and when, that is as wide as the table. */
function headerBelowFacts(wide: Row[]): Row | undefined {
  const [first] = wide;
  if (!first) return undefined;

  return wide.find((row, index) => {
    const [above, facts] = [wide[index - 1], wide.slice(0, index)];
    if (!above || row.cells.join() === first.cells.join()) return false;
    const isApart = row.row > above.row + 1;
    if (!isAllText(first))
      return heads(row, wide[index + 1])
        ? isAllText(row) || isApart
        : index === 1 && isApart && isAllText(row);

    const below = wide[index + 1];
    if (!below || !isAllText(row) || !heads(row, below)) return false;

    // Without a gap, a first row of data with words for its numbers must not pass for the header.
    const isFull = new Set(row.cells.filter(isFilled)).size === extentOf(below);
    if (!isApart)
      return facts.every(isAllText) && isFull && kindsOf(below).filter((kind) => kind !== 'text').length > 1;

    const headed = facts.filter((fact) => heads(first, fact));
    const isLikeData = (fact: Row) => filledIn(fact) > 2 && kindsOf(fact).join() === kindsOf(below).join();
    return headed.length < 2 && !headed.some(isLikeData) && wide.length - index > index;
  });
}

/** Whether a row is data like the one below it. Rising whole numbers, such as sizes or weeks, are titles. */
function isData(row: Row, below: Row | undefined): boolean {
  const amounts = row.cells.filter((cell) => cellKindOf(cell) === 'amount').map(Number);
  const isSeries =
    amounts.length > 1 &&
    amounts.every(
      (amount, at) => Number.isInteger(amount) && amount < 100 && amount > (amounts[at - 1] ?? -1),
    );
  return (
    amounts.length > 0 && !isSeries && below !== undefined && kindsOf(row).join() === kindsOf(below).join()
  );
}

function headerAmong(rows: Row[], { delimiter }: Table): { header: Row; note?: string } | undefined {
  const wide = wideAmong(rows);
  const [first = rows[0], second] = wide;
  if (!first) return undefined;

  const later = headerBelowFacts(wide);
  if (later)
    return { header: later, note: `Row ${later.row} is the header. The rows above it are left out.` };
  if (!kindsOf(first).includes('amount')) return { header: first };

  // A header is narrower than its rows if it leaves columns unnamed, or if commas have split their numbers.
  const above = rows[rows.indexOf(first) - 1];
  if (above && isAllText(above) && !isCaption(above)) {
    const isSplit = delimiter === ',' && withNumbersRejoined(first.cells, above.cells.length);
    if (isSplit || (filledIn(above) > 1 && isData(first, second ?? first))) return { header: above };
  }
  if (!isData(first, second)) return { header: first };
  const header = { row: first.row - 1, cells: first.cells.map(() => '') };
  return { header, note: `There is no header: row ${first.row} is data, and the columns are numbered.` };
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

/** Whether a sheet only says something about its workbook: a few lines in one column, mostly sentences. */
export async function isCoverSheet(table: Table): Promise<boolean> {
  const { rows } = await topOf(table);
  const isLine = (row: Row) => filledIn(row) === 1 && isAllText(row);
  const isSentence = ({ cells }: Row) => cells.join(' ').trim().split(/\s+/).length > 2;
  return (
    rows.length <= MAX_COVER_ROWS && rows.every(isLine) && rows.filter(isSentence).length > rows.length / 2
  );
}

/** Finds each candidate's header, and picks the candidate in which the most rows are as wide as the header. */
export async function headerOf(candidates: Table[]): Promise<HeadedTable | undefined> {
  const found: (HeadedTable & { width: number; fit: number })[] = [];
  for (const table of candidates) {
    // A real fault comes again when the rows are read.
    const { rows } = await topOf(table);
    const { header, note } = headerAmong(rows, table) ?? {};
    if (!header) continue;

    const width = header.cells.length;
    const alike = rows.filter(({ row, cells }) => row >= header.row && cells.length === width).length;
    const [titles, notes] = [titlesOf(header, rows), note ? [note] : []];
    found.push({ table, header, titles, notes, width, fit: width > 1 ? Math.max(alike, 1) : 0 });
  }

  // Commas stand in numbers and names, so another delimiter that splits the header is the real one.
  const rivals = found.filter(({ table, fit }) => table.delimiter !== ',' && fit > 1);
  const isOutdone = ({ table, header, fit }: (typeof found)[number]) =>
    table.delimiter === ',' &&
    rivals.some((rival) => rival.fit >= (rival.header.row <= header.row ? fit / 2 : fit));
  return found
    .filter((one) => !isOutdone(one))
    .sort((left, right) => right.fit - left.fit || right.width - left.width)[0];
}
