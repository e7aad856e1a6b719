import { MAX_QUOTED_LENGTH, quoted } from '../tables/quoted.ts';
import { isFilled, type Row } from '../tables/table.ts';
import { cellKindOf } from './cell-kind.ts';
import type { Habits, Question } from './notation.ts';
import { minus, plus, type Sums } from './sums.ts';
import { Totals } from './totals.ts';

const ROWS_NAMED = 5;

/** A row by its number and label, such as `row 4, Bags`. */
function nameOf({ row, cells }: Row): string {
  const label = cells.find((cell) => ['text', 'period'].includes(cellKindOf(cell)));
  const shown = String(label).slice(0, MAX_QUOTED_LENGTH).toWellFormed().replace(/\s+/g, ' ');
  return label === undefined ? `row ${row}` : `row ${row}, ${shown}`;
}

function namesOf(rows: Row[]): string {
  const first = rows.toSorted((left, right) => left.row - right.row).slice(0, ROWS_NAMED);
  return `${first.map(nameOf).join('; ')}${rows.length > ROWS_NAMED ? `; and ${rows.length - ROWS_NAMED} more` : ''}`;
}

/** A sentence that ends with some rows' names; none if there are no rows. */
const noteOn = (rows: Row[], sentence: string) => (rows.length > 0 ? [`${sentence}: ${namesOf(rows)}.`] : []);

const questionOn = (rows: Row[]): Question => ({
  habit: 'sums',
  subject: 'Rows that equal the sum of their neighbours',
  example: namesOf(rows),
  options: [
    { choice: 'totals', way: 'as totals, and are left out', meaning: 'A total of other rows' },
    { choice: 'data', way: 'as ordinary rows, and are counted', meaning: 'An ordinary row' },
  ],
});

/** Warnings for the columns in which the kept rows do not add up to the table's own total. */
function mismatchesOf({ check }: Totals, dropped: Sums, header: Row): string[] {
  if (!check) return [];
  const sums = minus(check.sums, dropped);
  return check.columns.slice(0, ROWS_NAMED).map((at) => {
    const [point = 0, comma = 0] = sums[at]?.sum ?? [];
    const sum = point === comma ? `add up to ${Number(point.toFixed(4))}, not to` : 'do not add up to';
    const column = quoted(header.cells[at] || `column_${at + 1}`);
    return `In ${column}, the kept rows ${sum} the ${quoted(check.total.cells[at])} of ${nameOf(check.total)}. Check the file before you rely on a sum.`;
  });
}

/** Finds the totals, footnotes, rules and repeated headers among a table's rows, with notes that name them. */
export async function nonDataRowsOf(records: AsyncIterable<Row>, header: Row, { sums }: Habits) {
  const titles = header.cells.filter(isFilled);
  const totals = new Totals();
  const others: Row[] = [];
  /** Lines of text that are footnotes unless more data follows. */
  let remarks: Row[] = [];
  let lastRow = header.row;

  for await (const record of records) {
    const filled = record.cells.filter(isFilled);
    const text = filled.join('\n');
    const isRemark =
      titles.length > 1 && filled.length === 1 && /\p{L}{2}/u.test(text) && cellKindOf(text) === 'text';
    const isApart = record.row > lastRow + 1;

    if (!/[\p{L}\p{N}]/u.test(text) || text === titles.join('\n')) others.push(record);
    else if (isRemark && isApart && titles.length > 2) others.push(record);
    else if (isRemark) remarks.push(record);
    else {
      for (const row of [...remarks, record]) totals.add(row);
      [remarks, lastRow] = [[], record.row];
    }
  }
  totals.end();
  const chosen = sums === 'totals' ? totals.doubtful : [];

  // A name whose other cells are empty is data, unless a gap or a total has ended the table.
  const hasEnded = [...totals.rows, ...chosen].some(({ row }) => row === lastRow);
  const footnotes = remarks.filter(({ row }, index) => hasEnded || row > lastRow + index + 1);
  const dropped = [...others, ...totals.rows, ...chosen, ...footnotes];
  const leftOut = new Set(dropped.map(({ row }) => row));
  const kept = (rows: Row[]) => rows.filter(({ row }) => !leftOut.has(row));
  const chosenSums = chosen.reduce<Sums>((all, { amounts }) => plus(all, amounts), []);

  const notes = [
    ...noteOn(dropped, 'Rows left out as totals, footnotes, mere signs or a repeated header'),
    ...mismatchesOf(totals, chosenSums, header),
    ...noteOn(kept(totals.onlyNamed), 'Rows kept that speak of a total, but are not the sum of those above'),
    ...noteOn(kept(totals.addingUp), 'Rows kept as ordinary, though they equal the sum of their neighbours'),
  ];
  const question = !sums && totals.doubtful.length > 0 ? questionOn(totals.doubtful) : undefined;
  return { leftOut, notes, question };
}
