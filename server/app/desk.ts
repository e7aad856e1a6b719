import type { Logger } from 'pino';
import { type Database, openCopy } from '../../fallbacks/clients/sqlite.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Journal } from '../conversations/journal.ts';
import type { Nodes } from '../conversations/nodes.ts';
import { Briefing } from '../desk/briefs/briefing.ts';
import { ContactAddress } from '../desk/contact/contact-address.ts';
import { Desk } from '../desk/desk.ts';
import { Inbox } from '../desk/inbox.ts';
import { Insights } from '../desk/insights/insights.ts';
import { createMentions } from '../desk/mentions.ts';
import { Presence } from '../desk/presence.ts';
import { LiveChats } from '../desk/queue/live-chats.ts';
import { Snoozes } from '../desk/queue/snoozes.ts';
import { startSupervisor } from '../desk/queue/supervisor.ts';
import { WaitingRoom } from '../desk/queue/waiting-room.ts';
import { Reads } from '../desk/reads.ts';
import { Reports } from '../desk/reports.ts';
import { SavedReplies } from '../desk/saved-replies/saved-replies.ts';
import { SavedViews } from '../desk/saved-views.ts';
import { Accounts } from '../desk/staff/accounts.ts';
import type { PasswordCost } from '../desk/staff/passwords.ts';
import { Roster } from '../desk/staff/roster.ts';
import { Typing } from '../desk/typing.ts';
import type { DataFolder } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import type { Bot } from './bot.ts';

interface Parts {
  database: Database;
  conversations: Conversations;
  nodes: Nodes;
  bot: Pick<Bot, 'knowledge' | 'understanding' | 'staffDrafts'>;
  passwordCost?: PasswordCost;
}

export function openInsights(
  { timeZone }: Settings,
  folder: DataFolder,
  journal: Journal,
  log: Logger,
): Insights {
  return openCopy(folder.file('insights.db'), log, (path) => new Insights(path, journal, timeZone, log));
}

export type DeskParts = ReturnType<typeof createDesk>;

/** Everything that staff work with. It rests on local files alone, so it works while everything else is down. */
export function createDesk(settings: Settings, folder: DataFolder, log: Logger, parts: Parts) {
  const { database, conversations, nodes, bot } = parts;
  const { understanding, staffDrafts } = bot;

  const accounts = new Accounts(database, parts.passwordCost);
  const reads = new Reads(database);
  const roster = new Roster(accounts, conversations.journal.lists);
  const customers = new Presence();
  const typing = new Typing();
  const liveChats = new LiveChats(conversations, customers);
  const desk = new Desk(conversations, roster, understanding, nodes, settings.shop);
  const snoozes = new Snoozes(conversations);
  const waitingRoom = new WaitingRoom({ conversations, roster, liveChats, understanding, settings });
  const insights = openInsights(settings, folder, conversations.journal, log);
  insights.start();

  const inbox = new Inbox(reads, conversations, customers, settings.shop);

  let supervisor: { stop(): void } | undefined;

  return {
    accounts,
    roster,
    customers,
    waitingRoom,
    contactAddress: new ContactAddress({
      conversations,
      understanding,
      canSendEmail: settings.email !== undefined,
    }),
    insights,
    reports: new Reports({ insights, knowledge: bot.knowledge, shop: settings.shop }),
    reads,
    desk,
    snoozes,
    liveChats,
    inbox,
    briefing: new Briefing(conversations, understanding, staffDrafts),
    mentions: createMentions(conversations, accounts, inbox),
    savedReplies: new SavedReplies(database),
    savedViews: new SavedViews(database),
    typing,

    start(): void {
      supervisor = startSupervisor({
        conversations,
        nodes,
        roster,
        customers,
        liveChats,
        desk,
        snoozes,
        waitingRoom,
        shop: settings.shop,
        log,
      });
    },

    close(): void {
      supervisor?.stop();
      insights.close();
    },
  };
}
