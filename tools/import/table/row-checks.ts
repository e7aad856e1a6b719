/** What stands between the orders of a table, or has slipped out of its columns. */
import type { Job } from '../job.ts';
import { Unreadable } from '../skipped.ts';
import type { Header } from './header.ts';
import { isFilled, type Row } from './table.ts';

const TOTALS = /^((grand |sub-?)?totals?|sum|summe|gesamt|[合总總小][计計])[:：]?$/i;

/** Throws `Unreadable` for a row that is no order's. */
export function checkIsData({ cells }: Row, header: Header): void {
  const [idColumn] = header.layout.fields.get('id')?.columns ?? [];
  const id = idColumn && cells[idColumn.index];

  if (id === idColumn?.title) throw new Unreadable('the header again');
  if ([id, cells.find(isFilled)].some((cell) => TOTALS.test(String(cell))))
    throw new Unreadable('a row of totals');
}

/** Gives a check for the rows under a header, which says why a row's cells may be in the wrong columns. */
export function slipCheck({ cells: titles, table: { delimiter } }: Header, { findings }: Job) {
  let usualWidth: number | undefined;

  return ({ row, cells }: Row): string | undefined => {
    if (!delimiter) return undefined;
    // Some programs end every row but the header with a delimiter.
    usualWidth ??= Math.max(cells.length, titles.length);

    if (cells.length > usualWidth || cells.slice(titles.length).some(isFilled))
      return `row ${row} has more cells than the header. Put quotes around a value that has ${JSON.stringify(delimiter)}`;

    const hasRunOn = (cell: string) =>
      cell.startsWith('"') && /[\r\n]/.test(cell) && cell.split(delimiter).length >= titles.length;
    if (cells.some((cell) => hasRunOn(String(cell))))
      return `row ${row} opens a quote that it does not close, and so takes in the rows below it`;

    if (cells.length <= titles.findLastIndex(isFilled))
      findings.warn(row, 'it has fewer cells than the header. The missing ones were taken to be the last.');
    return undefined;
  };
}
