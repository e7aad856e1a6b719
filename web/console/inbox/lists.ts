import type { Entry, List } from '../../../server/protocol/desk.ts';
import type { Counts } from '../../../server/protocol/staff-socket.ts';
import type { Pages } from '../service/pages.ts';

interface ListView {
  tab: string;
  list: List;
  onlyMine?: true;
  count?: keyof Counts;
  empty: { title: string; text: string };
}

const VIEWS = {
  waiting: {
    tab: 'Waiting',
    list: 'waiting',
    count: 'waiting',
    empty: { title: 'Nobody is waiting', text: 'Customers who need a person appear here at once.' },
  },
  mine: {
    tab: 'Mine',
    list: 'assigned',
    onlyMine: true,
    count: 'mine',
    empty: { title: 'You have no conversations', text: 'Claim one that is waiting, or reply to any.' },
  },
  assigned: {
    tab: 'Assigned',
    list: 'assigned',
    count: 'assigned',
    empty: {
      title: 'Nobody has a conversation',
      text: 'Those that you and your colleagues have appear here.',
    },
  },
  bot: {
    tab: 'Bot',
    list: 'bot',
    empty: { title: 'None with the bot', text: 'You can follow its conversations here, and step in.' },
  },
  resolved: {
    tab: 'Resolved',
    list: 'resolved',
    empty: { title: 'Nothing resolved yet', text: 'Resolved conversations appear here with their ratings.' },
  },
} satisfies Record<string, ListView>;

export type ListName = keyof typeof VIEWS;

export const LISTS: Record<ListName, ListView> = VIEWS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];

interface Filter {
  list: List;
  assignee?: string;
}

export const orderOf = (list: List) => (a: Entry, b: Entry) =>
  (list === 'waiting' ? 1 : -1) * (Number(a.position > b.position) - Number(a.position < b.position));

/** Moves changed conversations into, out of and within a list. One that sorts past the loaded pages is left out. */
export function withChanges({ items, next }: Pages<Entry>, changed: Entry[], filter: Filter): Pages<Entry> {
  const compare = orderOf(filter.list);
  const last = items.at(-1);
  const belongs = (entry: Entry) =>
    entry.list === filter.list &&
    (filter.assignee === undefined || entry.assignee?.id === filter.assignee) &&
    (next === null || last === undefined || compare(entry, last) <= 0);

  const latest = new Map(changed.map((entry) => [entry.id, entry]));
  const unchanged = items.filter(({ id }) => !latest.has(id));
  return { items: [...unchanged, ...[...latest.values()].filter(belongs)].sort(compare), next };
}
