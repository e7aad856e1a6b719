import { DETAILS } from '../../orders/details.ts';
import type { Group } from '../row-groups.ts';
import { converted, type TableContext } from './convert.ts';
import { titleOf } from './layout.ts';
import { fixedValues, type Line } from './line.ts';

/** An order's details. One that cannot be read, or on which its rows differ, is left out with a warning. */
export function detailsIn(group: Group<Line>, context: TableContext): Record<string, string | undefined> {
  const { job, layout, notation } = context;
  const fixed = fixedValues(layout).details;

  const entries = DETAILS.map((field) => {
    const stated = group.flatMap(({ content }) => content.details[field] ?? []);
    const cells = stated.length > 0 ? stated : [fixed[field] ?? []].flat();
    const values = new Set(
      cells.map((cell) => (notation.isInDoubt(cell) ? undefined : converted(field, cell, context))),
    );
    if (values.size <= 1 && !values.has(undefined)) return [field, [...values][0]];

    const cause = values.has(undefined)
      ? 'it cannot be read with certainty'
      : "the order's rows differ on it";
    job.findings.warn(group[0].row, `its ${titleOf(field, layout)} was left out, as ${cause}.`);
    return [field, undefined];
  });
  return Object.fromEntries(entries);
}
