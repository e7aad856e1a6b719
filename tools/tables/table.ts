/** A number comes only from a workbook, where no decimal mark is in doubt. An empty cell is `''`. */
export type Cell = string | number;

export interface Row {
  row: number;
  /** Text has no space around it. */
  cells: Cell[];
  /** By column, where a workbook's format shows a number with one. */
  currencies?: Record<number, string>;
}

/** A cell of a workbook that reaches down over several rows. Only the first of them holds its value. */
export interface Merge {
  column: number;
  firstRow: number;
  lastRow: number;
}

/** One way to see a file as rows: a sheet of a workbook, or text cut at one of the usual delimiters. */
export interface Table {
  /** Such as `CSV with semicolons`. */
  description: string;
  sheet?: string;
  isHidden?: boolean;
  /** Only text has one, and only there can a cell slip into the next column. */
  delimiter?: string;
  /** From when its dates count their days. */
  serialEpochMs?: number;
  /** Starts from the top each time, and leaves out empty rows. */
  rows(): AsyncIterable<Row>;
  merges?(): Promise<Merge[]>;
}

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
