import type { Entry } from '../../../server/protocol/desk.ts';
import { useDesk } from '../service/desk.ts';
import type { Pages } from '../service/pages.ts';
import type { Resource } from '../service/resource.ts';
import { useEvent } from '../service/use-event.ts';
import { usePages } from '../service/use-resource.ts';
import { LISTS, type ListName, withChanges } from './lists.ts';

export type Row = Entry & { match?: string };

/** Updates search results in place. Each keeps its position and its match, whatever list it has moved to. */
function refreshed({ items, next }: Pages<Row>, changed: Entry[]): Pages<Row> {
  return { items: items.map((row) => ({ ...row, ...changed.findLast(({ id }) => id === row.id) })), next };
}

/** The live rows of a list or, given a search, its results. */
export function useRows(name: ListName, search: string): Resource<Pages<Row>> {
  const { call, me } = useDesk();
  const { list, onlyMine } = LISTS[name];
  const filter = { list, assignee: onlyMine && me.id };

  async function readPage(after?: string): Promise<Pages<Row>> {
    const { conversations, next } = await (search
      ? call('GET /search', { query: { q: search, after } })
      : call('GET /conversations', { query: { ...filter, after } }));
    return { items: conversations, next };
  }

  const rows = usePages([search || filter], ({ id }) => id, readPage);

  useEvent('inbox:changed', ({ changed }) => {
    const entries = changed.map(({ conversation }) => conversation);
    rows.edit((pages) => (search ? refreshed(pages, entries) : withChanges(pages, entries, filter)));
  });

  return rows;
}
