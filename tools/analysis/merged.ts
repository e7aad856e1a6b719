import type { Merge, Row } from '../tables/table.ts';

export const MERGED_NOTE = 'Text merged over several rows is repeated in each. A merged number counts once.';

/** Gives each row, in order, the texts that are merged down into it. */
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
