/** A cell's value, `''` if empty. Only a workbook gives numbers, so their decimal mark is never in doubt. */
export type Cell = string | number;

export interface Row {
  row: number;
  /** The values by column, with text trimmed. */
  cells: Cell[];
  /** Whether a workbook hides the row, by hand or by a filter. */
  isHidden?: boolean;
  /** Whether a workbook's formula in the row adds up cells of its own column. */
  hasColumnSum?: boolean;
  /** By column, the currency that a workbook's format shows beside a number. */
  currencies?: Record<number, string>;
}

/** A cell of a workbook that reaches down over several rows. Only the first of them holds its value. */
export interface Merge {
  column: number;
  firstRow: number;
  lastRow: number;
}

/** A file as rows: one sheet of a workbook, or text split at one delimiter. */
export interface Table {
  /** The format for messages, such as `CSV with semicolons`. */
  description: string;
  sheet?: string;
  isHidden?: boolean;
  /** The delimiter of a text file. A workbook has none, so its cells cannot shift into the next column. */
  delimiter?: string;
  /** The day from which a workbook's serial dates count. */
  serialEpochMs?: number;
  /** The rows that are not empty. Each call starts from the top. */
  rows(): AsyncIterable<Row>;
  merges?(): Promise<Merge[]>;
}

/** Stands for a workbook's formula whose result was not saved, as when a program wrote the file. */
export const NO_RESULT = '(a formula with no saved result)';

export const MAX_COLUMNS = 5_000;

export const isFilled = (cell: Cell | undefined): cell is Cell => cell !== undefined && cell !== '';

/** How far down a table's header may stand. */
export const ROWS_SEARCHED = 30;

/** The rows in which to seek the header. Text split at the wrong delimiter may be invalid, so its fault is returned. */
export async function topOf(table: Table): Promise<{ rows: Row[]; fault?: unknown }> {
  const rows: Row[] = [];
  try {
    for await (const row of table.rows()) if (rows.push(row) === ROWS_SEARCHED) break;
    return { rows };
  } catch (fault) {
    if (!table.delimiter) throw fault;
    return { rows, fault };
  }
}
