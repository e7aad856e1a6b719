import { isFilled, type Row } from '../tables/table.ts';
import { cellKindOf } from './cell-kind.ts';
import { Totals } from './totals.ts';

const ROWS_NAMED = 5;

/** A sentence that ends with some rows' numbers; none if there are no rows. */
function noteOn(rows: number[], sentence: string): string[] {
  const first = rows.toSorted((left, right) => left - right).slice(0, ROWS_NAMED);
  return rows.length > 0
    ? [`${sentence}: ${first.join(', ')}${rows.length > ROWS_NAMED ? ' and more' : ''}.`]
    : [];
}

/** Finds the totals, footnotes, rules and repeated headers among a table's rows, with notes that name them. */
export async function nonDataRowsOf(records: AsyncIterable<Row>, header: Row) {
  const titles = header.cells.filter(isFilled);
  const totals = new Totals();
  const others: number[] = [];
  /** Lines of text that are footnotes unless more data follows. */
  let remarks: Row[] = [];
  let lastRow = header.row;

  for await (const record of records) {
    const filled = record.cells.filter(isFilled);
    const text = filled.join('\n');
    const isRemark =
      titles.length > 1 && filled.length === 1 && /\p{L}{2}/u.test(text) && cellKindOf(text) === 'text';
    const isApart = record.row > lastRow + 1;

    if (!/[\p{L}\p{N}]/u.test(text) || text === titles.join('\n')) others.push(record.row);
    else if (isRemark && isApart && titles.length > 2) others.push(record.row);
    else if (isRemark) remarks.push(record);
    else {
      for (const row of [...remarks, record]) totals.add(row);
      [remarks, lastRow] = [[], record.row];
    }
  }
  totals.end();

  // A name whose other cells are empty is data, unless a gap or a total has ended the table.
  const hasEnded = totals.rows.includes(lastRow);
  const footnotes = remarks.filter(({ row }, index) => hasEnded || row > lastRow + index + 1);
  const leftOut = new Set([...others, ...totals.rows, ...footnotes.map(({ row }) => row)]);
  const kept = (rows: (number | undefined)[]) => rows.flatMap((row) => (row && !leftOut.has(row) ? row : []));

  const notes = [
    ...noteOn([...leftOut], 'Rows left out as totals, footnotes, mere signs or a repeated header'),
    ...noteOn(kept(totals.onlyNamed), 'Rows kept that speak of a total, but are not the sum of those above'),
    ...noteOn(
      kept([totals.onlyAddingUp]),
      'The last row is the sum of those above, but was kept as it looks like them',
    ),
  ];
  return { leftOut, notes };
}
