import type { List } from '../../../server/protocol/desk.ts';
import type { Counts } from '../../../server/protocol/staff-socket.ts';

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
  snoozed: {
    tab: 'Snoozed',
    list: 'snoozed',
    empty: {
      title: 'Nothing is snoozed',
      text: 'A snoozed conversation waits here for its time, or for a reply.',
    },
  },
} satisfies Record<string, ListView>;

export type ListName = keyof typeof VIEWS;

export const LISTS: Record<ListName, ListView> = VIEWS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];
