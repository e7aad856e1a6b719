import { quoted } from '../tables/quoted.ts';
import { type Cell, isFilled, type Row } from '../tables/table.ts';
import type { HeadedTable } from './header.ts';
import { withNumbersRejoined } from './split-numbers.ts';

export const REJOINED_NOTE = 'Numbers with a comma and no quotes, such as 12,50, are read as one value.';

const hasDigit = (cell: Cell) => /\d/.test(String(cell));

/** Whether two rows have their digits in the same columns. A comma in a name would shift them. */
const isAlike = (cells: Cell[], others: Cell[]) =>
  cells.every((cell, at) => !cell || !others[at] || hasDigit(cell) === hasDigit(others[at]));

/** The rows below the header. Throws at a row of text whose cells cannot be matched with the header's. */
export async function* recordsOf({ table, header }: HeadedTable): AsyncIterable<Row & { isRejoined?: true }> {
  const width = header.cells.length;
  let previous: Cell[] = [];

  for await (const record of table.rows()) {
    if (record.row <= header.row) continue;
    if (!table.delimiter || !record.cells.slice(width).some(isFilled)) {
      previous = record.cells;
      yield record;
      continue;
    }

    const cells = table.delimiter === ',' ? withNumbersRejoined(record.cells, width) : undefined;
    if (!cells || !isAlike(cells, previous))
      throw new Error(
        `row ${record.row} has more cells than the header on row ${header.row}. ` +
          `Put quotes around a value with ${quoted(table.delimiter)} in it`,
      );
    previous = cells;
    yield { row: record.row, cells, isRejoined: true };
  }
}
