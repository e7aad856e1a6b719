import { useMemo } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { compareRows } from './row-order.ts';

/** Finds the rows on either side of the open conversation or, once it has left the list, of where it was. */
export function useStepping(listKey: string, rows: Entry[], openId: string | undefined) {
  const lastListed = useMemo<{ row?: Entry }>(() => ({}), [listKey, openId]);
  const index = rows.findIndex(({ id }) => id === openId);
  if (index >= 0) {
    lastListed.row = rows[index];
    return { previous: rows[index - 1], next: rows[index + 1] };
  }

  const { row: gone } = lastListed;
  const previous = gone && rows.findLast((row) => compareRows(row, gone) < 0);
  const next = gone ? rows.find((row) => compareRows(row, gone) > 0) : rows[0];
  return { previous: previous ?? next, next: next ?? previous };
}
