/** Reads the rows of a CSV file or a workbook as articles, each headed by its question or title. */
import { csvTables } from '../../tables/csv.ts';
import type { InputFile } from '../../tables/file.ts';
import { quoted } from '../../tables/quoted.ts';
import { type Row, type Table, topOf } from '../../tables/table.ts';
import { withSheets } from '../../tables/xlsx/workbook.ts';
import type { Document } from './document.ts';
import { type Entry, readEntries } from './entries.ts';
import { wordsOf } from './field-names.ts';
import {
  type Field,
  isStatusColumn,
  isStatusWord,
  isYesOrNo,
  meansNotPublic,
  withholdingOf,
} from './publication.ts';
import { isQuestion } from './question-marks.ts';
import { isProse, type Layout, layoutOf, type TextRow } from './sheet-layout.ts';

const NO_COLUMNS = 'it has no columns of questions and answers. Put "question" and "answer" above them';

/** What a row that fits counts for, in choosing a delimiter. A header with known names outweighs all rows. */
const WEIGHT = { names: 1_000, questions: 2, shape: 1 };

const inMemory = (bytes: Buffer): InputFile => ({
  path: '',
  bytes,
  encodingRemedy: 'Save it again as UTF-8',
  refusal: (cause) => new Error(cause),
});

const asText = ({ row, cells, isHidden }: Row) => ({ row, cells: cells.map(String), isHidden });

async function examine(table: Table) {
  const { rows, fault } = await topOf(table);
  const top = rows.map(asText);
  const layout = layoutOf(top);
  const below = top.filter(({ row }) => row >= (layout?.headerRow ?? 0));
  /** How many rows have just the cells that the layout has, as few do when text is split at the wrong delimiter. */
  const fitting = below.filter(({ cells }) => cells.length === layout?.width).length;
  return { table, layout, fault, fitting, top };
}

/** Each column's name. A column that says "published" or "draft" is a status, under whatever name. */
function namesOf({ names, pairs }: Layout, rows: TextRow[]): string[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  return Array.from({ length: width }, (_, at) => {
    if (pairs.some(({ question, answer }) => at === question || at === answer)) return 'text';
    const name = names[at] ?? '';
    const cells = rows.flatMap((row) => row.cells[at] || []);
    // A name that is known as a flag keeps its meaning. Only such a name withholds a row for nonsense.
    return isStatusColumn(cells) && !withholdingOf([[name, '?']]) ? `Status in column ${at + 1}` : name;
  });
}

async function entriesOf(table: Table, layout: Layout): Promise<Entry[]> {
  const rows: ReturnType<typeof asText>[] = [];
  for await (const row of table.rows()) if (row.row > layout.headerRow) rows.push(asText(row));
  const names = namesOf(layout, rows);
  const isHiddenSheet = table.isHidden || meansNotPublic(table.sheet ?? '');

  return rows.flatMap(({ row, cells, isHidden }) => {
    const place = table.sheet ? `row ${row} of the sheet ${quoted(table.sheet)}` : `line ${row}`;
    const fields = names.map((name, at): Field => [name, cells[at] ?? '']);
    const url = cells[layout.url ?? -1];

    // The rest of an answer that was cut at a delimiter lands in the next column, and a link has no spaces.
    const spill = cells.slice(layout.width).filter((cell) => cell && !isStatusWord(cell) && cell !== url);
    if (
      table.delimiter &&
      (spill.length > 0 ||
        (/\s/.test(url ?? '') && layout.pairs.some(({ answer }) => answer + 1 === layout.url)))
    )
      throw new Error(
        `${place} has more cells than the ${layout.names.length > 0 ? 'header' : 'others'}. Put quotes around text that has "${table.delimiter}"`,
      );

    // With no header, nothing says whether TRUE means published or hidden.
    const flag = cells.find((cell, at) => names[at] === '' && isYesOrNo(cell));
    const unclear = flag
      ? { kind: 'unclear' as const, flag: `a column with no header is ${quoted(flag)}` }
      : undefined;
    const withholding =
      isHiddenSheet || isHidden ? { kind: 'marked' as const } : (withholdingOf(fields) ?? unclear);

    return layout.pairs.flatMap(({ question, answer }) => {
      const [title = '', body = ''] = [cells[question], cells[answer]];
      const isHeaderAgain =
        wordsOf(title) === wordsOf(layout.names[question] ?? '') &&
        wordsOf(body) === wordsOf(layout.names[answer] ?? '');
      if (!body || isHeaderAgain) return [];
      if (!title && !withholding) throw new Error(`${place} has an answer but no question`);
      return [{ title, body, url, fields, withholding }];
    });
  });
}

/** The text split at the delimiter that gives the best layout. */
async function bestSplit(source: string) {
  const splits = await Promise.all(csvTables(inMemory(Buffer.from(source))).map(examine));
  const rank = ({ layout, fitting }: (typeof splits)[number]) =>
    layout ? WEIGHT[layout.evidence] * (fitting + 0.5) : 0;
  // Prose is full of commas, so they come last among equals.
  const isComma = ({ table }: (typeof splits)[number]) => Number(table.delimiter === ',');
  return splits.toSorted((a, b) => rank(b) - rank(a) || isComma(a) - isComma(b))[0];
}

export async function readCsv(source: string): Promise<Document> {
  const best = await bestSplit(source);
  if (!best?.layout) throw best?.fault ?? new Error(NO_COLUMNS);
  return readEntries(await entriesOf(best.table, best.layout));
}

/** Reads a `.txt` file that is a sheet, as Excel's "Unicode Text" is; undefined if it is prose. */
export async function readSheetInText(source: string): Promise<Document | undefined> {
  const best = await bestSplit(source);
  if (!best?.layout) return undefined;

  const { table, layout, fitting, top } = best;
  const isTabbed =
    table.delimiter === '\t' && !top.some(({ cells }) => cells.length === 1 && isQuestion(cells[0] ?? ''));
  const isTitle = ({ row, cells }: TextRow) => row < layout.headerRow && !cells.some(isProse);
  const rows = top.filter((row) => !isTitle(row)).length;
  const isSheet = layout.evidence === 'names' ? fitting * 2 >= rows : isTabbed && fitting * 3 >= rows * 2;
  return isSheet ? readEntries(await entriesOf(table, layout)) : undefined;
}

export function readWorkbook(bytes: Uint8Array): Promise<Document> {
  return withSheets(inMemory(Buffer.from(bytes)), {}, async (tables) => {
    const sheets = [];
    for (const table of tables) sheets.push(await examine(table));
    // Beside sheets that are plainly articles, one that merely has two columns is a summary or a list of settings.
    const hasPlainOne = sheets.some(({ layout }) => layout && layout.evidence !== 'shape');
    const headers = new Set(
      sheets.flatMap(({ layout }) => (layout?.evidence === 'questions' && layout.names.join()) || []),
    );

    const entries: Entry[][] = [];
    const notes: string[] = [];
    for (const { table, layout, top } of sheets) {
      if (layout && (layout.evidence !== 'shape' || !hasPlainOne || headers.has(layout.names.join())))
        entries.push(await entriesOf(table, layout));
      else if (top.length > 0)
        notes.push(`the sheet ${quoted(table.sheet)}, which has no "question" and "answer" columns`);
    }
    if (entries.length === 0) throw new Error(NO_COLUMNS);
    return readEntries(entries.flat(), notes);
  });
}
