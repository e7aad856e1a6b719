import { parseNumber } from '../tables/numbers.ts';
import { type Cell, isFilled } from '../tables/table.ts';
import { unitOf } from './cell-kind.ts';

/** A total is shown to the cent, and its parts need not be. */
export const ROUNDING = 0.005;

/** How far a total may be from the sum of its parts, if each of them is rounded too. */
export const roundingOf = (parts: number) => ROUNDING * (parts + 1);

/** Whether a number is above the small counts, which add up by chance all the time. */
export const isLarge = (value: number) => Math.abs(value) >= 20;

/** A number with a decimal point and with a decimal comma, since the file's mark is not yet known. */
type Amount = [number, number];

/** A row's numbers by column. */
export type Amounts = (Amount | undefined)[];

export function amountsOf(cells: Cell[]): Amounts {
  return Array.from(cells, (cell) => {
    if (!isFilled(cell) || unitOf(cell) === undefined) return undefined;
    const { point, comma } = parseNumber(cell).readings;
    return [Number(point ?? comma), Number(comma ?? point)];
  });
}

/** Each column's sum over some rows, and how many of its numbers were not zero. */
export type Sums = readonly { sum: Amount; parts: number }[];

const NOTHING: Sums[number] = { sum: [0, 0], parts: 0 };

export function plus(sums: Sums, amounts: Amounts): Sums {
  return Array.from({ length: Math.max(sums.length, amounts.length) }, (_, at) => {
    const [column = NOTHING, amount] = [sums[at], amounts[at]];
    if (!amount?.[0]) return column;
    return { sum: [column.sum[0] + amount[0], column.sum[1] + amount[1]], parts: column.parts + 1 };
  });
}

export function minus(sums: Sums, taken: Sums): Sums {
  return sums.map(({ sum, parts }, at) => {
    const other = taken[at] ?? NOTHING;
    return { sum: [sum[0] - other.sum[0], sum[1] - other.sum[1]], parts: parts - other.parts };
  });
}

/** A row's number that is the sum of `parts` others. */
export interface Match {
  column: number;
  value: number;
  parts: number;
}

/** The numbers that equal what their columns gained from `start` to `end`, give or take `slackOf` that many parts. */
export function matchesOf(amounts: Amounts, start: Sums, end: Sums, slackOf: (parts: number) => number) {
  const matches: Match[] = [];
  for (const [at, amount] of amounts.entries()) {
    if (!amount?.[0]) continue;
    const [from = NOTHING, to = NOTHING] = [start[at], end[at]];
    const parts = to.parts - from.parts;
    const isSum = (mark: 0 | 1) => Math.abs(to.sum[mark] - from.sum[mark] - amount[mark]) <= slackOf(parts);
    if (parts > 0 && (isSum(0) || isSum(1)))
      matches.push({ column: at, value: amount[isSum(0) ? 0 : 1], parts });
  }
  return matches;
}
