import type { Logger } from 'pino';
import type { Smtp } from '../../fallbacks/clients/smtp.ts';
import { type Database, openCopy } from '../../fallbacks/clients/sqlite.ts';
import type { Outbox } from '../../fallbacks/outbox.ts';
import { EMAIL, ReplyMail } from '../channels/email/reply-mail.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Journal } from '../conversations/journal.ts';
import type { Nodes } from '../conversations/nodes.ts';
import { Briefing } from '../desk/briefing.ts';
import { Desk } from '../desk/desk.ts';
import { Inbox } from '../desk/inbox.ts';
import { Insights } from '../desk/insights/insights.ts';
import { Presence } from '../desk/presence.ts';
import { Reads } from '../desk/reads.ts';
import { SavedReplies } from '../desk/saved-replies.ts';
import { Accounts } from '../desk/staff/accounts.ts';
import type { PasswordCost } from '../desk/staff/passwords.ts';
import { Roster } from '../desk/staff/roster.ts';
import { startSupervisor } from '../desk/supervisor.ts';
import { Typing } from '../desk/typing.ts';
import { WaitingRoom } from '../desk/waiting-room.ts';
import type { DataFolder } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import type { Bot } from './bot.ts';

interface Parts {
  database: Database;
  conversations: Conversations;
  nodes: Nodes;
  outbox: Outbox;
  smtp?: Smtp;
  bot: Pick<Bot, 'understanding' | 'staffDrafts'>;
  passwordCost?: PasswordCost;
}

export function openInsights(
  { shop }: Settings,
  folder: DataFolder,
  journal: Journal,
  log: Logger,
): Insights {
  return openCopy(folder.file('insights.db'), log, (path) => new Insights(path, journal, shop.timeZone, log));
}

/** Everything that staff work with. It rests on local files alone, so it works while everything else is down. */
export function createDesk(settings: Settings, folder: DataFolder, log: Logger, parts: Parts) {
  const { database, conversations, nodes, outbox, smtp, bot } = parts;
  const { understanding, staffDrafts } = bot;
  const { email, shop } = settings;

  const accounts = new Accounts(database, parts.passwordCost);
  const reads = new Reads(database);
  const roster = new Roster(accounts, conversations.journal.lists);
  const customers = new Presence();
  const typing = new Typing(conversations);
  const waitingRoom = new WaitingRoom({ conversations, roster, understanding, settings });
  const insights = openInsights(settings, folder, conversations.journal, log);
  insights.follow(conversations);

  const mail =
    smtp &&
    email &&
    new ReplyMail({
      conversations,
      customers,
      typing,
      outbox,
      smtp,
      understanding,
      email,
      shopName: shop.name,
      log,
    });
  let supervisor: { stop(): void } | undefined;

  return {
    accounts,
    roster,
    customers,
    waitingRoom,
    insights,
    reads,
    desk: new Desk(conversations, roster, understanding, nodes),
    inbox: new Inbox(reads, conversations, customers),
    briefing: new Briefing(conversations, understanding, staffDrafts),
    savedReplies: new SavedReplies(database),
    typing,

    start(): void {
      supervisor = startSupervisor({
        conversations,
        nodes,
        roster,
        waitingRoom,
        settings: settings.desk,
        log,
      });
      if (mail) outbox.route(EMAIL, mail);
    },

    close(): void {
      supervisor?.stop();
      insights.close();
    },
  };
}
