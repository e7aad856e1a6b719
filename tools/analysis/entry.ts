import { parseMonth } from '../tables/dates.ts';
import { isFilled, type Row } from '../tables/table.ts';
import { cellKindOf } from './cell-kind.ts';
import { type Amounts, amountsOf } from './sums.ts';
import { mentionsTotal } from './total-words.ts';

/** A row, as the search for totals sees it. */
export interface Entry extends Row {
  amounts: Amounts;
  /** How many of its numbers are not zero. */
  count: number;
  labels: string[];
  /** Whether a label speaks of a total. */
  isNamed: boolean;
  /** The forms of its dates and codes, such as `Q0` for `Q1` and `a-0` for `Jan-26`; `''` if it has none. */
  keys: string;
}

function keyFormOf(label: string): string[] {
  if (!/\d/.test(label)) return [];
  if (cellKindOf(label) === 'period' || parseMonth(label) !== undefined) return ['date'];
  return /\s/.test(label) ? [] : [label.replace(/\d+/g, '0').replace(/\p{L}{3,}/gu, 'a')];
}

export function entryOf(record: Row): Entry {
  const amounts = amountsOf(record.cells);
  const labels = record.cells.filter((cell, at) => isFilled(cell) && !amounts[at]).map(String);
  return {
    ...record,
    amounts,
    count: amounts.filter((amount) => amount?.[0]).length,
    labels,
    isNamed: labels.some(mentionsTotal),
    keys: labels.flatMap(keyFormOf).join(),
  };
}
