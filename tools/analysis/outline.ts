/** Finds subtotals that stand above their groups, as in a pivot table. */
import type { Entry } from './entry.ts';
import { isLarge, matchesOf, plus, roundingOf, type Sums } from './sums.ts';

/** How many levels of subtotals are sought. */
const MAX_LEVELS = 4;

interface Head {
  entry: Entry;
  /** How many rows it adds up, on the level below its own. */
  parts: number;
}

const addsUp = ({ amounts, count }: Entry, sums: Sums) =>
  matchesOf(amounts, [], sums, roundingOf).length * 2 >= count;

/** The subtotals, and the sums of the top level, if all rows form groups that are `levels` deep. */
function groupsOf(entries: Entry[], levels: number) {
  const heads: Head[] = [];
  const open: (Head & { sums: Sums })[] = [];
  let sums: Sums = [];

  for (const entry of entries) {
    if (open.length === 0) sums = plus(sums, entry.amounts);
    const parent = open.at(-1);
    if (parent) Object.assign(parent, { sums: plus(parent.sums, entry.amounts), parts: parent.parts + 1 });

    if (open.length < levels) open.push({ entry, sums: [], parts: 0 });
    else if (entry.isNamed && parent?.parts === 1 && addsUp(parent.entry, parent.sums)) return undefined;
    else
      for (let last = parent; last && addsUp(last.entry, last.sums); last = open.at(-1))
        heads.push(...open.splice(-1));
  }
  return open.length === 0 && heads.length > 0 ? { heads, sums } : undefined;
}

/** The totals of a table whose every row belongs to such a group. They are sure if a grand total or several groups agree. */
export function outlineOf(entries: Entry[]): { totals: Entry[]; isSure: boolean } | undefined {
  const last = entries.at(-1);
  const tellingOf = (heads: Head[]) =>
    heads.filter(({ entry, parts }) => parts > 1 && entry.amounts.some((one) => one && isLarge(one[0])));

  for (let levels = MAX_LEVELS; last && levels > 0; levels--) {
    const above = groupsOf(entries.slice(0, -1), levels);
    if (above && addsUp(last, above.sums) && (last.isNamed || tellingOf(above.heads).length > 1))
      return { totals: [...above.heads.map(({ entry }) => entry), last], isSure: true };

    const heads = groupsOf(entries, levels)?.heads ?? [];
    const telling = tellingOf(heads);
    if (telling.some(({ parts }) => parts > 2 || heads.length > 1))
      return { totals: heads.map(({ entry }) => entry), isSure: telling.length > 1 };
  }
  return undefined;
}
