import type { Entry } from '../../../server/protocol/desk.ts';
import type { Filter } from '../../../server/protocol/inbox.ts';
import { useInterval } from '../browser/timers.ts';
import { useDesk } from '../service/desk.ts';
import type { Pages } from '../service/pages.ts';
import type { Resource } from '../service/resource.ts';
import { useEvent } from '../service/use-event.ts';
import { usePages } from '../service/use-resource.ts';
import { keyOf } from './filter.ts';
import { withChanges } from './row-order.ts';

/** No event says that a reply has become overdue, so a list of those is read again this often. */
const OVERDUE_EVERY_MS = 15_000;

export type Row = Entry & { match?: string };

/** Updates search results in place. Each keeps its position and its match, whatever list it has moved to. */
function refreshed({ items, next }: Pages<Row>, changed: Entry[]): Pages<Row> {
  return { items: items.map((row) => ({ ...row, ...changed.findLast(({ id }) => id === row.id) })), next };
}

/** The live rows of a list or, given a search, its results. */
export function useRows(shown: Filter, search: string): Resource<Pages<Row>> {
  const { call, me } = useDesk();
  const filter = { ...shown, assignee: shown.assignee === 'me' ? me.id : shown.assignee };

  async function readPage(after?: string): Promise<Pages<Row>> {
    const { conversations, next } = await (search
      ? call('GET /search', { query: { q: search, after } })
      : call('GET /conversations', { query: { ...filter, overdue: filter.overdue?.toString(), after } }));
    return { items: conversations, next };
  }

  const rows = usePages([search, !search && keyOf(filter)], ({ id }) => id, readPage);
  useInterval(() => filter.overdue && !search && rows.reload(), OVERDUE_EVERY_MS);

  useEvent('inbox:changed', ({ changed }) => {
    const entries = changed.map(({ conversation }) => conversation);
    rows.edit((pages) => (search ? refreshed(pages, entries) : withChanges(pages, entries, filter)));
  });

  return rows;
}
