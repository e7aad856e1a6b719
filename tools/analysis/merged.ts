import type { Merge, Row } from '../tables/table.ts';

export const MERGED_NOTE = 'Text merged over several rows is repeated in each. A merged number counts once.';

/** Makes a function that repeats merged text in each row that it spans. Call it on the rows in order. */
export function unmerger(merges: Merge[]): (record: Row) => Row {
  const lastRows = new Map(merges.map(({ column, firstRow, lastRow }) => [`${firstRow}:${column}`, lastRow]));
  const running = new Map<number, { text: string; lastRow: number }>();

  return (record) => {
    const cells = [...record.cells];
    for (const [column, { text, lastRow }] of running) if (record.row <= lastRow) cells[column] = text;

    for (const [column, text] of record.cells.entries()) {
      const lastRow = lastRows.get(`${record.row}:${column}`);
      if (lastRow && typeof text === 'string') running.set(column, { text, lastRow });
    }
    return { ...record, cells };
  };
}
