import type { Entry } from '../../../server/protocol/desk.ts';
import type { Filter } from '../../../server/protocol/inbox.ts';
import type { Pages } from '../service/pages.ts';
import { passes } from './filter.ts';

/** The order of rows: the queue from its front, and then the rest from the newest. */
export function compareRows(a: Entry, b: Entry): number {
  const isQueued = ({ list }: Entry) => Number(list === 'waiting');
  const byPosition = Number(a.position > b.position) - Number(a.position < b.position);
  return isQueued(b) - isQueued(a) || (isQueued(a) ? byPosition : -byPosition);
}

/** Moves changed conversations into, out of and within a list. One that sorts past the loaded pages is left out. */
export function withChanges({ items, next }: Pages<Entry>, changed: Entry[], filter: Filter): Pages<Entry> {
  const last = items.at(-1);
  const belongs = (entry: Entry) =>
    passes(entry, filter) && (next === null || last === undefined || compareRows(entry, last) <= 0);

  const latest = new Map(changed.map((entry) => [entry.id, entry]));
  const unchanged = items.filter(({ id }) => !latest.has(id));
  return { items: [...unchanged, ...[...latest.values()].filter(belongs)].sort(compareRows), next };
}
