/** What a single cell is, before its column's type is known. */
import { currencyOf, isCurrencySign } from '../tables/currencies.ts';
import { parseDate } from '../tables/dates.ts';
import { parseNumber, SPREADSHEET_DIGITS } from '../tables/numbers.ts';
import { type Cell, isFilled } from '../tables/table.ts';

/** Matches a postal code, phone number or card number, which must not be read as a number. */
const CODE = new RegExp(String.raw`^(?:0\d|\+\d[\d ()-]{7}|\d{${SPREADSHEET_DIGITS + 1}})`);

export const PLACEHOLDER =
  /^(?:\P{L}*|n\.?\/?a\.?|k\. ?a\.|nan|null|nil|none|unknown|tb[acd]|[无無]|暂无|暫無|未知|待定)$/iu;

/** A number's currency or `%`, `''` if it has none; undefined if the cell is not a number. */
export function unitOf(cell: Cell): string | undefined {
  if (typeof cell === 'number') return '';
  const { readings, units } = parseNumber(cell);
  const isNumber = (readings.point ?? readings.comma) !== undefined && !CODE.test(cell);
  return isNumber && units.every((unit) => unit === '%' || isCurrencySign(unit)) ? units.join('') : undefined;
}

/** The same for two ways to write one unit, such as `€` and `EUR`. */
export const unitKey = (unit: string) => currencyOf(unit) ?? unit;

/** A `period` is a year or a date, which may head a column as well as stand in one. */
export function cellKindOf(cell: Cell | undefined): 'empty' | 'period' | 'amount' | 'text' {
  if (!isFilled(cell)) return 'empty';
  if (/^(?:19|20)\d\d$/.test(String(cell))) return 'period';
  if (unitOf(cell) !== undefined) return 'amount';
  return parseDate(cell) ? 'period' : 'text';
}
