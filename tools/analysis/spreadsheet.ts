/** Makes tables of a CSV file or a workbook, with the readers that an import uses. */
import { parse } from 'node:path';
import { csvTables } from '../tables/csv.ts';
import { guessedEncodingOf, type InputFile, kindOf } from '../tables/file.ts';
import { quoted } from '../tables/quoted.ts';
import { isFilled, type Row, topOf } from '../tables/table.ts';
import { withSheets } from '../tables/xlsx/workbook.ts';
import { ColumnProfile, readCell } from './column.ts';
import { type HeadedTable, headerOf, isCoverSheet } from './header.ts';
import { MERGED_NOTE, unmerger } from './merged.ts';
import { nonDataRowsOf } from './non-data-rows.ts';
import { notationOf, type ShopLocale, settle } from './notation.ts';
import { REJOINED_NOTE, recordsOf } from './records.ts';
import { type TableInfo, type Tables, uniqueNames } from './tables.ts';

const MAX_COLUMNS = 500;

/** Limits that keep a file's outline small, since the service holds it and a model reads it. */
const MAX_FILE_COLUMNS = 5_000;
const MAX_TITLE_LENGTH = 300;

async function addSheet(
  name: string,
  headed: HeadedTable,
  tables: Tables,
  locale: ShopLocale,
): Promise<TableInfo> {
  const { table, header, titles } = headed;
  const merges = ((await table.merges?.()) ?? []).filter(({ firstRow }) => firstRow > header.row);
  const unique = uniqueNames();
  const all: ColumnProfile[] = [];
  const widen = ({ row, cells }: Row) => {
    if (cells.length > MAX_COLUMNS) throw new Error(`row ${row} has more than ${MAX_COLUMNS} columns`);
    while (all.length < cells.length) {
      const title = (titles[all.length] ?? '')
        .slice(0, MAX_TITLE_LENGTH)
        .toWellFormed()
        .replace(/[\s\0]+/g, ' ');
      all.push(new ColumnProfile(unique(title || `column_${all.length + 1}`)));
    }
  };

  const { leftOut, notes: rowNotes, question } = await nonDataRowsOf(recordsOf(headed), header, locale);
  let hasRejoined = false;
  async function* records() {
    const unmerged = unmerger(merges);
    for await (const record of recordsOf(headed)) {
      const whole = unmerged(record);
      hasRejoined ||= record.isRejoined === true;
      if (!leftOut.has(record.row)) yield whole;
    }
  }

  widen(header);
  for await (const record of records()) {
    widen(record);
    for (const [at, column] of all.entries()) column.observe(record.cells[at], record.row);
  }

  const columns = all
    .map((column, at) => ({ at, column, type: column.type }))
    .filter(({ at, column }) => isFilled(titles[at]) || !column.isEmpty);

  const hasDottedDates = !columns.some(({ column, type }) => type !== 'text' && column.hasUndottedDates);
  const notation = notationOf(locale, hasDottedDates, table.serialEpochMs);
  for await (const { row, cells } of records())
    for (const { at, type } of columns) {
      if (type === 'number') notation.observeNumber(cells[at] ?? '', row);
      else if (type !== 'text') notation.observeDate(cells[at] ?? '', row);
    }
  settle(notation, question);

  async function* values() {
    for await (const { cells } of records())
      yield columns.map(({ at, type }) => readCell(cells[at], type, notation, locale.timeZone));
  }
  const notes = [
    ...headed.notes,
    ...(merges.length > 0 ? [MERGED_NOTE] : []),
    ...(hasRejoined ? [REJOINED_NOTE] : []),
    ...rowNotes,
    ...columns.flatMap(({ column }) => column.notes()),
  ];
  const declared = columns.map(({ column, type }) => ({ name: column.name, type }));
  return tables.add(name, declared, values(), notes);
}

const inputAt = (path: string): InputFile => ({
  path,
  encodingRemedy: 'Save it as XLSX, or as CSV in UTF-8',
  refusal: (causeAndRemedy) => new Error(causeAndRemedy),
});

/** Whether a text file is a sheet, as Excel saves one under "Unicode Text": most lines have several tabbed cells. */
export async function isTabSeparated(path: string): Promise<boolean> {
  const tabbed = csvTables(inputAt(path)).find(({ delimiter }) => delimiter === '\t');
  const rows = tabbed ? (await topOf(tabbed)).rows : [];
  const wide = rows.filter(({ cells }) => cells.filter(isFilled).length > 1);
  return wide.length > 1 && wide.length > rows.length * 0.7;
}

/** Adds a table for a CSV file or for each visible sheet. A rejection is worded to follow the file's name. */
export async function addSpreadsheet(path: string, tables: Tables, locale: ShopLocale): Promise<TableInfo[]> {
  const file = inputAt(path);

  async function add(found: (HeadedTable | undefined)[], fileNotes: string[]): Promise<TableInfo[]> {
    const sheets = found.filter((headed) => headed !== undefined);
    if (sheets.length === 0) throw new Error('it has no rows that can be read');

    sheets[0]?.notes.unshift(...fileNotes);

    const added: TableInfo[] = [];
    for (const headed of sheets) {
      const sheet = sheets.length > 1 ? headed.table.sheet : undefined;
      const name = [parse(path).name.normalize(), sheet].filter(Boolean).join('_');
      const inSheet = (error: Error) => {
        if (sheet) error.message = `in the sheet ${quoted(sheet)}, ${error.message}`;
        throw error;
      };
      added.push(await addSheet(name, headed, tables, locale).catch(inSheet));
      if (added.flatMap(({ columns }) => columns).length > MAX_FILE_COLUMNS)
        throw new Error(
          `its sheets have more than ${MAX_FILE_COLUMNS} columns in all. Split it into smaller files`,
        );
    }
    return added;
  }

  if ((await kindOf(file)) === 'xlsx')
    return withSheets(file, { keepsAllDecimals: true }, async (sheets) => {
      const visible = sheets.filter(({ isHidden }) => !isHidden);
      const covers = await Promise.all(visible.map(isCoverSheet));
      const wanted = covers.every(Boolean) ? visible : visible.filter((_, at) => !covers[at]);
      const others = sheets.filter((sheet) => !wanted.includes(sheet)).map(({ sheet }) => quoted(sheet));
      const notes =
        others.length > 0 ? [`Sheets left out as hidden or mere notes: ${others.join(', ')}.`] : [];
      return add(await Promise.all(wanted.map((sheet) => headerOf([sheet]))), notes);
    });

  const guess = await guessedEncodingOf(file);
  const note = guess && `The file ${guess.words}. If that is wrong, save it as XLSX.`;
  return add([await headerOf(csvTables(file))], note ? [note] : []);
}
