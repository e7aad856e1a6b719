import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { abridge } from './abridge.ts';

const FIRST_ROWS = 5;

export type Value = string | number | null;

/** A column. A `date` is text such as `2026-09-15`, and a `datetime` such as `2026-09-15 08:30:00`. */
export interface Column {
  name: string;
  type: 'number' | 'date' | 'datetime' | 'text';
}

export interface TableInfo {
  name: string;
  columns: Column[];
  rowCount: number;
  /** The first rows, abridged for a model. */
  firstRows: Value[][];
  /** What its columns mean, or how its file was read. */
  notes: string[];
}

export interface QueryResult {
  columns: string[];
  rows: Value[][];
  /** Whether the limit on rows or size cut the result short. */
  isCut: boolean;
}

export const quoteName = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Makes a function that returns each name as it is, or numbered if SQLite would take it for an earlier one. */
export function uniqueNames(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted}_${count}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Fills the database that the model's SQL will see. */
export class Tables {
  readonly #database: Database;
  readonly #unique = uniqueNames();

  constructor(database: Database) {
    this.#database = database;
  }

  async add(
    wanted: string,
    columns: Column[],
    rows: Iterable<Value[]> | AsyncIterable<Value[]>,
    notes: string[],
  ): Promise<TableInfo> {
    const name = this.#unique(wanted.replace(/^(?=sqlite_)/i, '_'));
    // REAL, or 7 / 2 would be 3.
    const declared = columns.map(
      ({ name, type }) => `${quoteName(name)} ${type === 'number' ? 'REAL' : 'TEXT'}`,
    );
    this.#database.exec(`CREATE TABLE ${quoteName(name)} (${declared})`);
    const insert = this.#database.prepare(
      `INSERT INTO ${quoteName(name)} VALUES (${columns.map(() => '?')})`,
    );

    const table: TableInfo = { name, columns, rowCount: 0, firstRows: [], notes };
    for await (const row of rows) {
      insert.run(row);
      if (++table.rowCount <= FIRST_ROWS) table.firstRows.push(row);
    }
    return { ...table, firstRows: abridge(table.firstRows) };
  }
}
