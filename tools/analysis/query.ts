/** Runs a model's SQL. It is only ever called through `confined`. */
import Sqlite from 'better-sqlite3';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { SPREADSHEET_DIGITS } from '../tables/numbers.ts';
import { type QueryResult, quoteName, uniqueNames, type Value } from './tables.ts';

const MAX_RESULT_LENGTH = 2_000_000;

/** How a query must begin. It is checked before SQLite sees the text, because a PRAGMA acts when it is prepared. */
const QUERY = /^(?:\s|\(|--[^\n]*\n|\/\*(?:(?!\*\/).)*\*\/)*(?:select|with|values)\b/is;

const ONLY_QUERIES = 'only one SELECT is allowed. The tables are read-only, and nothing else can be opened';

interface Query {
  path: string;
  sql: string;
  maxRows: number;
  /** Results that the SQL may use as tables. */
  earlier: Record<string, QueryResult>;
}

function plainValue(value: unknown): Value {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Uint8Array) return `[${value.length} bytes]`;
  if (typeof value !== 'number') return value as string | null;
  return Number.isFinite(value) ? Number(value.toPrecision(SPREADSHEET_DIGITS)) : String(value);
}

function addEarlierResult(database: Database, name: string, { columns, rows }: QueryResult): void {
  database.exec(`CREATE TEMP TABLE ${quoteName(name)} (${columns.map(uniqueNames()).map(quoteName)})`);
  const insert = database.prepare(`INSERT INTO ${quoteName(name)} VALUES (${columns.map(() => '?')})`);
  for (const row of rows) insert.run(row);
}

export default function runQuery({ path, sql, maxRows, earlier }: Query): QueryResult {
  if (!QUERY.test(sql)) throw new Error(ONLY_QUERIES);

  const database = new Sqlite(path, { readonly: true });
  // A huge sort then hits the memory limit instead of filling the disk.
  database.pragma('temp_store = MEMORY');
  for (const [name, result] of Object.entries(earlier)) addEarlierResult(database, name, result);
  database.pragma('query_only = ON');

  const statement = database.prepare<[], unknown[]>(sql);
  if (!statement.readonly || !statement.reader) throw new Error(ONLY_QUERIES);

  const columns = statement.columns().map(({ name }) => name);
  const rows: Value[][] = [];
  let length = 0;
  for (const values of statement.raw().safeIntegers().iterate()) {
    const row = values.map(plainValue);
    length += JSON.stringify(row).length;
    if (rows.length === maxRows || length > MAX_RESULT_LENGTH) return { columns, rows, isCut: true };
    rows.push(row);
  }
  return { columns, rows, isCut: false };
}
