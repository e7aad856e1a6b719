/** Reads cells from a sheet's XML. */
import Big from 'big.js';
import { serialMs } from '../dates.ts';
import { SPREADSHEET_DIGITS } from '../numbers.ts';
import { type Cell, isFilled, MAX_COLUMNS, type Merge, NO_RESULT, type Row } from '../table.ts';
import type { XmlVisitor } from './archive.ts';

/** A cell's number format, as far as it changes what the number means. */
export type NumberFormat =
  | { kind: 'date' }
  | { kind: 'time' }
  | { kind: 'padded'; prefix: string; digits: number }
  | { kind: 'rounded'; decimals: number; currency?: string }
  | { kind: 'plain' };

export interface Lookups {
  sharedText(index: number): string | undefined;
  formats: NumberFormat[];
  serialEpochMs: number;
}

/** A little over Excel's limit for a cell. It is checked because any number of cells may repeat one shared text. */
const MAX_TEXT_LENGTH = 50_000;

/** The largest serial date that is read, a little before the year 9999. */
const MAX_SERIAL = 2_950_000;

/** A larger number in a time format is a date and time, whose date the format hides. */
const MAX_DURATION_DAYS = 10_000;

/** The value of a cell whose shared text the workbook lacks. */
const NO_TEXT = '#REF!';

/** A formula that is one sum and nothing else. It captures the cells that are added up. */
const SUM = /^(?:SUM\(|SUBTOTAL\((?:9|109),)([^()]+)\)$/i;

const unescaped = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Joins the runs of each text inside `element`, without the reading aids that Japanese adds to them. */
export function textVisitor(element: string, take: (text: string) => void): Required<XmlVisitor> {
  let [whole, isReadingAid] = ['', false];
  return {
    open(name) {
      if (name === 'rPh') isReadingAid = true;
    },
    close(name, text) {
      if (name === 'rPh') isReadingAid = false;
      if (name === 't' && !isReadingAid) whole += text;
      if (whole.length > MAX_TEXT_LENGTH) throw new Error(`a cell has over ${MAX_TEXT_LENGTH} characters`);
      if (name !== element) return;

      take(unescaped(whole));
      whole = '';
    },
  };
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Whether a formula adds up cells of its own column, as `SUM(B2:B4)` or a table's `SUBTOTAL(109,[Sales])` does. */
function sumsColumn(formula: string, column: number): boolean {
  const [, cells] = SUM.exec(formula.replace(/[$ ]/g, '')) ?? [];
  if (cells === undefined) return false;
  if (/^SUBTOTAL/i.test(formula) && /^\w*\[[^@[\]]+\]$/.test(cells)) return true;
  return cells.split(/[:,]/).every((one) => /^[A-Z]+\d+$/.test(one) && columnOf(one) === column);
}

/** A duration in days as hours, minutes and seconds, such as `37:30:00`. */
function clockOf(days: number): string {
  const seconds = Math.round(days * 86_400);
  const rest = new Date(seconds * 1_000).toISOString().slice(13, 19);
  return String(Math.floor(seconds / 3_600)).padStart(2, '0') + rest;
}

function cellOf(value: string, type: string, format: NumberFormat | undefined, lookups: Lookups): Cell {
  if (value === '') return '';
  if (type === 's') return lookups.sharedText(Number(value))?.trim() ?? NO_TEXT;
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';

  const number = Number(value);
  if (type !== 'n' || !Number.isFinite(number)) return value.trim();
  if (format?.kind === 'date' && number >= 1 && number < MAX_SERIAL)
    return new Date(serialMs(number, lookups.serialEpochMs)).toISOString().slice(0, 19);
  if (format?.kind === 'time' && number >= 0 && number < MAX_DURATION_DAYS) return clockOf(number);
  if (format?.kind === 'padded' && /^\d{1,15}$/.test(value))
    return format.prefix + value.padStart(format.digits, '0');
  if (format?.kind === 'rounded')
    return Big(number.toPrecision(SPREADSHEET_DIGITS)).round(format.decimals).toNumber();
  return number;
}

export function mergeVisitor(merges: Merge[]): XmlVisitor {
  return {
    open(name, { ref = '' }) {
      if (name !== 'mergeCell') return;
      const [firstRow = 0, lastRow = 0] = (ref.match(/\d+/g) ?? []).map(Number);
      if (lastRow > firstRow) merges.push({ column: columnOf(ref), firstRow, lastRow });
    },
  };
}

export function rowVisitor(lookups: Lookups, take: (row: Row) => void): XmlVisitor {
  let current: Row = { row: 0, cells: [] };
  let cell = { column: -1, type: 'n', style: 0, value: '', isFormula: false };
  const inline = textVisitor('is', (text) => {
    cell.value = text;
  });

  return {
    open(name, attributes) {
      const { r: reference, t: type = 'n', s: style = 0 } = attributes;
      inline.open(name, attributes);
      if (name === 'row') {
        current = { row: Number(reference ?? current.row + 1), cells: [] };
        if (attributes.hidden === '1' || attributes.hidden === 'true') current.isHidden = true;
        cell.column = -1;
      } else if (name === 'c') {
        const column = reference ? columnOf(reference) : cell.column + 1;
        cell = { column, type, style: Number(style), value: '', isFormula: false };
      }
    },

    close(name, text) {
      inline.close(name, text);
      if (name === 'v') cell.value = text;
      if (name === 'f') cell.isFormula = true;
      if (name === 'f' && sumsColumn(text, cell.column)) current.hasColumnSum = true;
      if (name === 'row' && current.cells.length > 0) take(current);
      if (name !== 'c') return;

      const { column, type, style, value, isFormula } = cell;
      const lacksResult = isFormula && value === '' && type !== 'str';
      const format = lookups.formats[style];
      const content = lacksResult ? NO_RESULT : cellOf(value, type, format, lookups);
      if (!isFilled(content)) return;
      if (column >= MAX_COLUMNS) throw new Error(`row ${current.row} has more than ${MAX_COLUMNS} columns`);

      while (current.cells.length < column) current.cells.push('');
      current.cells[column] = content;
      if (typeof content !== 'number' || format?.kind !== 'rounded' || !format.currency) return;

      current.currencies ??= {};
      current.currencies[column] = format.currency;
    },
  };
}
