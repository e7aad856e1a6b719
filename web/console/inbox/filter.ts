/** The inbox's filter: how it is kept in the address, and which rows pass it. */
import type { Entry } from '../../../server/protocol/desk.ts';
import type { Filter } from '../../../server/protocol/inbox.ts';
import type { Channel } from '../../../server/protocol/mail.ts';
import { foldTag, PRIORITIES } from '../../../server/protocol/triage-limits.ts';
import { LIST_NAMES, LISTS, type ListName } from './lists.ts';

export const CHANNEL_NAMES: Record<Channel, string> = {
  widget: 'Chat',
  email: 'Email',
  command: 'Command line',
};

const CHANNELS = Object.keys(CHANNEL_NAMES) as Channel[];

/** Reads a filter from an address's query or from a form. A value that is not known counts as absent. */
export function readFilter(field: (name: string) => string | null): Filter {
  const among = <Value extends string>(name: string, values: readonly Value[]) =>
    values.find((value) => value === field(name));
  const tab = among('list', [...LIST_NAMES, 'all']) ?? 'waiting';

  return {
    list: tab === 'all' ? tab : LISTS[tab].list,
    assignee: tab === 'mine' ? 'me' : field('assignee') || undefined,
    tag: foldTag(field('tag') ?? '') || undefined,
    priority: among('priority', PRIORITIES),
    channel: among('channel', CHANNELS),
    overdue: field('overdue') === 'true' || undefined,
  };
}

/** The tab that a filter is under. `all` has none. */
export const tabOf = ({ list, assignee }: Filter): ListName | 'all' =>
  list === 'assigned' && assignee === 'me' ? 'mine' : list;

/** The same filter under another tab. An assignee is dropped, since most lists have none. */
export const underTab = (filter: Filter, tab: ListName): Filter => ({
  ...filter,
  list: LISTS[tab].list,
  assignee: LISTS[tab].onlyMine && 'me',
});

/** A filter as an address's query. Equal filters give equal queries, with their keys in one order. */
export function queryOf(filter: Filter) {
  const { assignee, tag, priority, channel, overdue } = filter;
  const list = tabOf(filter);
  return {
    list,
    assignee: list === 'mine' ? undefined : assignee,
    tag,
    priority,
    channel,
    overdue: overdue ? 'true' : undefined,
  };
}

export const keyOf = (filter: Filter) => JSON.stringify(queryOf(filter));

/** Whether a filter holds more than its tab does. */
export function isNarrowed(filter: Filter): boolean {
  const { list, ...rest } = queryOf(filter);
  return list === 'all' || Object.values(rest).some(Boolean);
}

/** Whether a conversation passes a filter, whose assignee must be an id. */
export function passes(entry: Entry, { list, assignee, tag, priority, channel, overdue }: Filter): boolean {
  return (
    (list === 'all' || entry.list === list) &&
    (!assignee || entry.assignee?.id === assignee) &&
    (!tag || entry.tags.includes(tag)) &&
    (!priority || entry.priority === priority) &&
    (!channel || entry.channel === channel) &&
    (!overdue || (entry.dueAt !== null && Date.parse(entry.dueAt) <= Date.now()))
  );
}
