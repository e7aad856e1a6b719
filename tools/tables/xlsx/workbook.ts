/** Reads XLSX by streaming its XML, because the usual libraries hold a sheet or all its texts in memory. */
import { posix } from 'node:path';
import { causeOf } from '../../../fallbacks/cause.ts';
import { SERIAL_EPOCH_MS } from '../dates.ts';
import type { InputFile } from '../file.ts';
import { quoted } from '../quoted.ts';
import { Scratch } from '../scratch.ts';
import type { Merge, Row, Table } from '../table.ts';
import { folded } from '../words.ts';
import type { Archive, XmlVisitor } from './archive.ts';
import { type Lookups, mergeVisitor, type NumberFormat, rowVisitor, textVisitor } from './cells.ts';
import { styleVisitor } from './styles.ts';

/** The size limit for the parts that describe the workbook, which are kept in memory. */
const MAX_INDEX_BYTES = 20e6;
const MAX_SHEETS = 200;

const MAC_EPOCH_MS = Date.UTC(1904, 0, 1);

interface SheetOptions {
  /** The name of the one sheet to read. */
  sheet?: string;
  /** Keeps numbers exact, where they would be rounded as their cells show them. */
  keepsAllDecimals?: boolean;
}

const damaged = (file: InputFile, error: unknown) =>
  file.refusal(`it is no XLSX workbook that can be read: ${causeOf(error)}. Unpack a zip, or save as CSV`);

async function contentsOf(archive: Archive) {
  const parts: { id?: string; type: string; path: string }[] = [];
  const sheets: { name: string; path: string; isHidden: boolean }[] = [];
  let serialEpochMs = SERIAL_EPOCH_MS;

  const addPart: XmlVisitor['open'] = (_name, { Id: id, Type: type = '', Target: target }) => {
    if (target) parts.push({ id, type: posix.basename(type), path: posix.resolve('/xl', target).slice(1) });
  };
  await archive.read('xl/_rels/workbook.xml.rels', { open: addPart }, MAX_INDEX_BYTES);

  const addSheet: XmlVisitor['open'] = (element, attributes) => {
    const { name = '', state = 'visible', date1904 } = attributes;
    if (date1904 === '1' || date1904 === 'true') serialEpochMs = MAC_EPOCH_MS;
    if (element !== 'sheet') return;

    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
    const path = parts.find((part) => part.id === id)?.path ?? name;
    if (sheets.push({ name, path, isHidden: state !== 'visible' }) > MAX_SHEETS)
      throw new Error(`it has more than ${MAX_SHEETS} sheets`);
  };
  await archive.read('xl/workbook.xml', { open: addSheet }, MAX_INDEX_BYTES);

  return { sheets, serialEpochMs, pathOf: (type: string) => parts.find((part) => part.type === type)?.path };
}

async function sheetsOf(archive: Archive, file: InputFile, scratch: Scratch, options: SheetOptions) {
  const { sheets, serialEpochMs, pathOf } = await contentsOf(archive);
  const [stylesPath, textsPath] = [pathOf('styles'), pathOf('sharedStrings')];

  const formats: NumberFormat[] = [];
  if (stylesPath) await archive.read(stylesPath, styleVisitor(formats), MAX_INDEX_BYTES);

  const texts = scratch.map<number>();
  let count = 0;
  if (textsPath)
    await archive.read(
      textsPath,
      textVisitor('si', (text) => texts.set(count++, text)),
    );

  const asUsed = (format: NumberFormat): NumberFormat =>
    format.kind === 'rounded' && options.keepsAllDecimals ? { kind: 'plain' } : format;
  const lookups: Lookups = { sharedText: texts.get, formats: formats.map(asUsed), serialEpochMs };
  async function* rowsOf(path: string): AsyncIterable<Row> {
    const ready: Row[] = [];
    const visitor = rowVisitor(lookups, (row) => ready.push(row));
    try {
      for await (const _chunk of archive.stream(path, visitor)) yield* ready.splice(0);
    } catch (error) {
      throw damaged(file, error);
    }
  }

  async function mergesOf(path: string): Promise<Merge[]> {
    const merges: Merge[] = [];
    await archive.read(path, mergeVisitor(merges)).catch((error) => Promise.reject(damaged(file, error)));
    return merges;
  }

  return sheets.map(({ name, path, isHidden }) => ({
    description: `XLSX, sheet ${quoted(name)}`,
    sheet: name,
    isHidden,
    serialEpochMs,
    rows: () => rowsOf(path),
    merges: () => mergesOf(path),
  }));
}

/** Calls `use` with the sheet that was asked for, or else with all sheets, and then closes the workbook. */
export async function withSheets<T>(
  file: InputFile,
  options: SheetOptions,
  use: (sheets: Table[]) => Promise<T>,
): Promise<T> {
  const refuse = (error: unknown) => Promise.reject(damaged(file, error));
  const { openArchive } = await import('./archive.ts');
  const archive = await openArchive(file.bytes ?? file.path).catch(refuse);
  const scratch = new Scratch();

  try {
    const all = await sheetsOf(archive, file, scratch, options).catch(refuse);
    const { sheet: wanted } = options;
    if (wanted === undefined) return await use(all);

    const named =
      all.find(({ sheet }) => sheet === wanted) ?? all.find(({ sheet }) => folded(sheet) === folded(wanted));
    if (named) return await use([named]);
    throw file.refusal(
      `it has no sheet ${quoted(wanted)}, only ${all.map(({ sheet }) => quoted(sheet)).join(', ')}`,
    );
  } finally {
    archive.close();
    scratch.close();
  }
}
