/** Formats the cells of a query's result. */
import type { Result } from '../../../server/protocol/analysis.ts';

type Cell = Result['rows'][number][number];

const LABEL_WORD = /(?:(?:^|[^a-z])(?:id|no|number|code|sku|zip|postcode|phone|year)\.?|[#号码年]|年份)$/i;

/** The length from which a cell's text wraps: longer than a date or a UUID. */
const WRAPS_FROM = 41;

const isYear = (value: number) => value >= 1900 && value <= 2100;

/** Whether a column's numbers are years or ids, whose digits are not grouped. */
function holdsLabels(name: string, numbers: number[]): boolean {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2');
  return numbers.every(Number.isInteger) && (LABEL_WORD.test(words) || numbers.every(isYear));
}

export function columnOf(name: string, cells: Cell[]) {
  const numbers = cells.filter((cell) => typeof cell === 'number');
  const { format } = new Intl.NumberFormat(undefined, {
    maximumSignificantDigits: 15,
    useGrouping: !holdsLabels(name, numbers),
  });

  return {
    name,
    alignment: numbers.length > 0 ? 'figure' : undefined,
    write: (cell: Cell = null) => (typeof cell === 'number' ? format(cell) : cell),
  };
}

export const isLong = (cell: Cell = null) => typeof cell === 'string' && cell.length >= WRAPS_FROM;
