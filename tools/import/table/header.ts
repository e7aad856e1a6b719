import { quoted } from '../../tables/quoted.ts';
import { isFilled, ROWS_SEARCHED, type Row, type Table, topOf } from '../../tables/table.ts';
import type { Job } from '../job.ts';
import type { Column } from './columns.ts';
import { type Layout, sizeOf } from './layout.ts';
import { layoutOf } from './layout-of.ts';

const TITLES_SHOWN = 8;

export interface Header extends Row {
  table: Table;
  layout: Layout;
  /** The first few rows under it. */
  below: Row[];
}

const fullest = (headers: Header[]) =>
  headers.toSorted((left, right) => sizeOf(right.layout) - sizeOf(left.layout))[0];

/** The titles of the fullest row, in brackets, for a message that says that no header was found. */
export function titlesSeen(rows: Row[]): string {
  const [widest = []] = rows
    .map(({ cells }) => cells.filter(isFilled))
    .sort((left, right) => right.length - left.length);
  return widest.length > 0 ? ` (it has ${widest.slice(0, TITLES_SHOWN).map(quoted).join(', ')})` : '';
}

function noHeader(rows: Row[], job: Job): Error {
  const seen = titlesSeen(rows);
  const id = job.options.mapping?.id;

  return job.file.refusal(
    id
      ? `none of its first ${ROWS_SEARCHED} rows has the column ${id.paths.map(quoted).join(' and ')}, which the mapping gives for id${seen}`
      : `none of its first ${ROWS_SEARCHED} rows is a header of orders${seen}. ` +
          'Call its columns "Order number", "Status", "Total" and so on, or name them with --mapping. ' +
          'Products need --products',
  );
}

export function twoHeaders(upper: Row, lower: Row, job: Job): Error {
  return job.file.refusal(
    `rows ${upper.row} and ${lower.row} are both headers, with different columns. Save each table as a file of its own`,
  );
}

/** Finds the header: the row that names the most fields. Rows above it are taken for titles. */
export async function findHeader(tables: Table[], job: Job): Promise<Header> {
  const searched = [];
  for (const table of tables.filter(({ isHidden }) => !isHidden || job.options.sheet)) {
    const { rows, fault } = await topOf(table);
    const headers = rows.flatMap((row, index) => {
      const below = rows.slice(index + 1);
      const layout = layoutOf(row.cells, below, job.options.mapping);
      return layout ? [{ ...row, table, layout, below }] : [];
    });
    const header = fullest(headers);
    // A header-like row right above the header is no rival: it has no orders, and only groups the columns.
    const above = rows.filter(({ row }) => header && row < header.row).slice(0, -1);
    const rival = headers.find(({ row }) => above.some((one) => one.row === row));
    searched.push({ rows, fault, header, rival });
  }

  const found = searched.flatMap(({ header }) => header ?? []);
  const sheets = found.flatMap(({ table }) => table.sheet ?? []);
  if (sheets.length > 1)
    throw job.file.refusal(
      `the sheets ${sheets.map(quoted).join(', ')} all look like orders. Choose one with --sheet`,
    );

  const header = fullest(found);
  const seen = searched.flatMap(({ rows }) => rows);
  if (!header) throw searched[0]?.fault ?? noHeader(seen, job);

  const rival = searched.find((one) => one.header === header)?.rival;
  if (rival) throw twoHeaders(rival, header, job);

  const [fault] = header.layout.columns.faults;
  if (fault) throw job.file.refusal(`in its header on row ${header.row}, ${fault}`);
  return header;
}

/** Puts what the header means, and what of the file goes unused, in the job's findings. */
export function describe({ table, layout, row }: Header, tables: Table[], { findings }: Job): void {
  const used = new Set<Column>();
  const titlesOf = (columns: Column[], separator: string) => {
    for (const column of columns) used.add(column);
    return columns.map(({ title }) => title).join(separator);
  };

  findings.formats.add(`${layout.platform.name} (${table.description}, header on row ${row})`);
  for (const [field, { columns, otherwise, value }] of layout.fields) {
    if (field.startsWith('figures.bare')) continue;
    const titles = [columns, otherwise ?? []].map((joined) => titlesOf(joined, ' + ')).filter(Boolean);
    findings.columns.set(field, titles.join(', or else ') || `always ${quoted(value)}`);
  }

  const numbered = layout.numberedItems.flatMap((item) =>
    [...item.values()].flatMap(({ columns }) => columns),
  );
  const itemTitles = titlesOf([...numbered, ...layout.packedItems], ', ');
  if (itemTitles) findings.columns.set('items', itemTitles);

  for (const { title } of layout.columns.all.filter((column) => column.title && !used.has(column))) {
    findings.addUnused(title);
    if (layout.platform.kind !== 'own') findings.surplus.add(title);
  }
  for (const { sheet } of tables) if (sheet !== table.sheet) findings.addUnused(`the sheet ${quoted(sheet)}`);
}
