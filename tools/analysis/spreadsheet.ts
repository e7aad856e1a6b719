/** Makes tables of a CSV file or a workbook, with the readers that an import uses. */
import { parse } from 'node:path';
import { Job } from '../import/job.ts';
import { csvTables } from '../tables/csv.ts';
import { kindOf } from '../tables/file.ts';
import { quoted } from '../tables/findings.ts';
import { isFilled, type Merge, type Row } from '../tables/table.ts';
import { withSheets } from '../tables/xlsx/workbook.ts';
import { ColumnReader } from './column.ts';
import { Extras } from './extras.ts';
import { type Headed, headerOf } from './header.ts';
import { MERGED_NOTE, unmerger } from './merged.ts';
import { type Habits, Spelling } from './spelling.ts';
import { type TableInfo, type Tables, uniqueNames } from './tables.ts';

const MAX_COLUMNS = 500;

/** These keep a file's outline small, since the service holds it and a model reads it. */
const MAX_FILE_COLUMNS = 5_000;
const MAX_TITLE_LENGTH = 300;

/** Nobody has typed a command here, so a message names no flag, and the caller names the file. */
class SheetJob extends Job {
  override readonly forOtherEncodings = 'Save it as XLSX, or as CSV in UTF-8';

  override refusal(causeAndRemedy: string): Error {
    return new Error(causeAndRemedy);
  }
}

async function* recordsOf({ table, header }: Headed, merges: Merge[], extras: Extras): AsyncIterable<Row> {
  const unmerged = unmerger(merges);
  for await (const row of table.rows()) {
    if (row.row <= header.row) continue;
    if (table.delimiter && row.cells.slice(header.cells.length).some(isFilled))
      throw new Error(
        `row ${row.row} has more cells than the header on row ${header.row}. ` +
          `Put quotes around a value with ${quoted(table.delimiter)} in it`,
      );

    const whole = unmerged(row);
    if (!extras.includes(row)) yield whole;
  }
}

async function addSheet(name: string, headed: Headed, tables: Tables, habits: Habits): Promise<TableInfo> {
  const { table, header, titles } = headed;
  const merges = ((await table.merges?.()) ?? []).filter(({ firstRow }) => firstRow > header.row);
  const unique = uniqueNames();
  const all: ColumnReader[] = [];
  const widen = ({ row, cells }: Row) => {
    if (cells.length > MAX_COLUMNS) throw new Error(`row ${row} has more than ${MAX_COLUMNS} columns`);
    while (all.length < cells.length) {
      const title = (titles[all.length] ?? '')
        .slice(0, MAX_TITLE_LENGTH)
        .toWellFormed()
        .replace(/[\s\0]+/g, ' ');
      all.push(new ColumnReader(unique(title || `column_${all.length + 1}`)));
    }
  };

  const extras = new Extras(header);
  const records = () => recordsOf(headed, merges, extras);
  widen(header);
  for await (const record of records()) {
    widen(record);
    for (const [at, column] of all.entries()) column.see(record.cells[at], record.row);
  }

  const spelling = new Spelling(habits, table.serialEpochMs);
  const columns = all
    .map((column, at) => ({ at, column, type: column.type, read: column.reader(spelling) }))
    .filter(({ at, column }) => isFilled(titles[at]) || !column.isEmpty);
  for await (const { row, cells } of records())
    for (const { at, type } of columns) spelling.weigh(cells[at], type, row);
  spelling.settle();

  async function* values() {
    for await (const { cells } of records()) yield columns.map(({ at, read }) => read(cells[at]));
  }
  const notes = [
    ...(merges.length > 0 ? [MERGED_NOTE] : []),
    ...extras.notes(),
    ...columns.flatMap(({ column }) => column.notes()),
  ];
  const declared = columns.map(({ column, type }) => ({ name: column.name, type }));
  return tables.add(name, declared, values(), notes);
}

/** Rejects with the cause and its remedy, worded to follow the file's name. */
export async function addSpreadsheet(path: string, tables: Tables, habits: Habits): Promise<TableInfo[]> {
  const job = new SheetJob(path, { timeZone: habits.timeZone, keepsAllDecimals: true });

  async function add(found: (Headed | undefined)[]): Promise<TableInfo[]> {
    const sheets = found.filter((headed) => headed !== undefined);
    if (sheets.length === 0) throw new Error('it has no rows that can be read');

    const added: TableInfo[] = [];
    for (const headed of sheets) {
      const sheet = sheets.length > 1 ? headed.table.sheet : undefined;
      const name = [parse(path).name.normalize(), sheet].filter(Boolean).join('_');
      const inSheet = (error: Error) => {
        throw sheet ? new Error(`in the sheet ${quoted(sheet)}, ${error.message}`) : error;
      };
      added.push(await addSheet(name, headed, tables, habits).catch(inSheet));
      if (added.flatMap(({ columns }) => columns).length > MAX_FILE_COLUMNS)
        throw new Error(
          `its sheets have more than ${MAX_FILE_COLUMNS} columns in all. Split it into smaller files`,
        );
    }
    return added;
  }

  try {
    if ((await kindOf(job)) !== 'xlsx') return await add([await headerOf(csvTables(job))]);
    return await withSheets(job, async (sheets) =>
      add(await Promise.all(sheets.filter(({ isHidden }) => !isHidden).map((sheet) => headerOf([sheet])))),
    );
  } finally {
    job.close();
  }
}
