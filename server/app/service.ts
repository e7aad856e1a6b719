import { rm } from 'node:fs/promises';
import { setTimeout as wait } from 'node:timers/promises';
import type { Router } from 'express';
import type { Logger } from 'pino';
import { Smtp } from '../../fallbacks/clients/smtp.ts';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { type Clock, systemClock } from '../../fallbacks/clock.ts';
import { Outbox } from '../../fallbacks/outbox.ts';
import { startScheduler } from '../bot/workflows/scheduler.ts';
import type { Take } from '../channels/email/inbound/arrival.ts';
import { MailCursors } from '../channels/email/inbound/mail-cursors.ts';
import { Mailbox } from '../channels/email/inbound/mailbox.ts';
import { takeMail } from '../channels/email/take-mail.ts';
import { createWebhooks } from '../channels/webhooks/webhooks.ts';
import { Broadcaster } from '../channels/widget/broadcaster.ts';
import { Archive } from '../conversations/archive.ts';
import { FileStore } from '../conversations/attachments/file-store.ts';
import { Conversations } from '../conversations/conversations.ts';
import type { ConversationEvent } from '../conversations/events.ts';
import type { Intake } from '../conversations/intake.ts';
import { ARCHIVE, Journal } from '../conversations/journal.ts';
import { noLimit, rateLimit } from '../conversations/limits.ts';
import { singleNode } from '../conversations/nodes.ts';
import { TurnCapacity } from '../conversations/turns/turn-capacity.ts';
import { TurnQueue } from '../conversations/turns/turn-queue.ts';
import { Maintenance } from '../desk/maintenance.ts';
import { Outages } from '../desk/outages.ts';
import { LiveSettings } from '../desk/settings/live-settings.ts';
import { WidgetSighting } from '../desk/settings/widget-sighting.ts';
import type { Accounts } from '../desk/staff/accounts.ts';
import type { PasswordCost } from '../desk/staff/passwords.ts';
import { Trials } from '../desk/trials.ts';
import { startSweeper } from '../operations/privacy/sweeper.ts';
import { Tombstones } from '../operations/privacy/tombstones.ts';
import type { Status } from '../protocol/status.ts';
import { type DataFolder, DESK_FILE, JOURNAL_FILE, UPLOADS } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import { afterAppend } from './after-append.ts';
import { createAnalyst } from './analyst.ts';
import { createBot, type Replacements } from './bot.ts';
import { createChanges } from './changes.ts';
import { openCluster } from './cluster.ts';
import { createDesk } from './desk.ts';
import { watchFolder } from './folder-watch.ts';
import { createHttpServer } from './http-server.ts';
import { createIntake } from './intake.ts';
import { createMail } from './mail.ts';
import { trialChat } from './private-chat.ts';
import { statusOf, watchedSources } from './status.ts';
import { ownRecordsOf } from './stores.ts';
import { countTokensOfToday } from './tokens.ts';

const KNOWLEDGE_WAIT_MS = 10_000;

export interface Internals {
  conversations: Conversations;
  intake: Intake;
  accounts: Accounts;
  identitySecret: string;
  status: () => Status;
}

export interface Service extends Internals {
  url: string;
  /** Takes a mail in, as the mailbox does. */
  take: Take;
  /** Lets turns under way finish, then closes everything. */
  stop(): Promise<void>;
}

interface Extras extends Replacements {
  pages?: (internals: Internals) => Router;
  /** The cost of new password hashes, which tests lower. */
  passwordCost?: PasswordCost;
  clock?: Clock;
}

/** Builds the service and listens. It starts while outside systems are down. */
export async function startService(
  atStart: Settings,
  folder: DataFolder,
  log: Logger,
  extras: Extras = {},
): Promise<Service> {
  const { mongo } = atStart;
  const identitySecret = atStart.identitySecret ?? folder.secret('identity-secret');
  const apiKey = atStart.apiKey ?? folder.secret('api-key');

  const database = openDatabase(folder.file(JOURNAL_FILE));
  const outbox = new Outbox(database, log);
  const deskDatabase = openDatabase(folder.file(DESK_FILE));
  const liveSettings = new LiveSettings(atStart, deskDatabase, log);
  const settings = { ...atStart, shop: liveSettings.shop };
  const tombstones = new Tombstones(deskDatabase);
  const isErased = (conversationId: string) => tombstones.hasConversation(conversationId);
  const journal = new Journal(database, mongo && outbox, isErased, extras.clock);
  const redactedCopyOf = ({ conversationId, id, at }: ConversationEvent) => {
    const stored = tombstones.hasPersonSince(Date.parse(at)) ? journal.byId(conversationId, id) : undefined;
    return stored?.isRedacted ? stored : undefined;
  };
  const archive = mongo && new Archive(mongo, log, { isErased, redactedCopyOf });
  const conversations = new Conversations(journal, archive, log);
  const cluster = openCluster(settings, journal, log);
  const nodes = cluster?.nodes ?? singleNode(journal.node);

  // Made without IMAP_URL too, since nodes share these tables.
  const mailCursors = new MailCursors(deskDatabase);
  const maintenance = new Maintenance(deskDatabase, settings.maintenance);
  const files = new FileStore(database, journal, folder.file('files'), settings.filesMaxMb * 2 ** 20);
  await files.removeInterrupted();
  const smtp = settings.email && new Smtp(settings.email);
  const bot = createBot(settings, folder, log, {
    ...extras,
    smtp,
    limiter: nodes.limiter,
    maintenance: () => maintenance.windows(),
    readFile: (id) => files.read(id),
  });
  const { backups } = bot.orders;
  const { knowledge, models } = bot;
  if (models) countTokensOfToday(models, journal, deskDatabase, log);
  // A large folder goes on loading in the background, and until then the index of the last run answers.
  await Promise.race([knowledge.sync(), wait(KNOWLEDGE_WAIT_MS, undefined, { ref: false })]);

  const desk = createDesk(settings, folder, log, {
    database: deskDatabase,
    conversations,
    nodes,
    bot,
    passwordCost: extras.passwordCost,
  });
  const shared = { conversations, nodes, outbox, bot, secret: identitySecret };
  const changes = createChanges(settings, log, shared);
  const mail = createMail(settings, log, { ...shared, desk, changes, files, smtp });
  const turns = new TurnQueue(conversations, bot.assistant, log, {
    describeWait: desk.waitingRoom.describeWait,
    ownershipOf: cluster?.ownershipOf,
  });

  const scratch = folder.file('scratch');
  // A service that was killed may have left an analysis's copy of the orders.
  await rm(scratch, { recursive: true, force: true });
  const analyst = createAnalyst(settings, folder, {
    models,
    backup: backups.orders,
    files: folder.file(UPLOADS),
    scratch,
  });

  const trials = new Trials(() => trialChat(bot.assistant, log));

  const mailbox: Mailbox | undefined =
    settings.mailbox &&
    new Mailbox(settings.mailbox, {
      cursors: mailCursors,
      take: (arrival) => take(arrival),
      checkReady: () => folderWatch.checkReady(),
      isLeader: nodes.isLeader,
      log,
    });
  const sources = watchedSources(bot, { archive, cluster, smtp, mailbox });
  const outages = new Outages(deskDatabase, extras.clock ?? systemClock, log);
  const webhooks = createWebhooks(settings.webhooks, { review: changes.review, outbox, log });
  for (const { breaker, role, isUnprepared } of sources) {
    const isStarting = () => outages.isStarting(breaker.name);
    outages.watch(breaker, isUnprepared);
    webhooks.watch(breaker, role, isStarting);
  }

  const folderWatch = watchFolder({
    folder,
    databases: [database, deskDatabase],
    journal,
    onLoss: () => outbox.stop(),
    log,
  });
  const status = () => statusOf({ sources, outages, bot, cluster, outbox, folderWatch, settings });
  const limit = settings.rateLimits ? rateLimit(nodes.limiter) : noLimit;
  const capacity = new TurnCapacity({ turns, settings });
  const broadcaster = new Broadcaster({ ...desk, conversations, turns });
  const core = { ...shared, files, folderWatch, limit, capacity, turns, changes, desk, broadcaster };
  const { intake, secrets } = createIntake(core);
  const take = takeMail({
    conversations,
    intake,
    files,
    understanding: bot.understanding,
    canSend: mail !== undefined,
  });
  const internals = { conversations, intake, accounts: desk.accounts, identitySecret, status };
  const httpServer = createHttpServer(settings, log, {
    ...core,
    ...internals,
    analyst,
    maintenance,
    outages,
    trials,
    liveSettings,
    sighting: new WidgetSighting(deskDatabase),
    apiKey,
    secrets,
    shareHint: cluster?.shareHint,
    pages: extras.pages?.(internals),
  });
  const scheduler = startScheduler(conversations, nodes, bot.catalogue, settings.timeZone, log);
  const sweeper = startSweeper({
    stores: {
      folder,
      ownStores: ownRecordsOf(settings, folder),
      database,
      journal,
      outbox,
      files,
      insights: desk.insights,
      reads: desk.reads,
      backup: backups.orders.copy,
      tombstones,
    },
    conversations,
    nodes,
    archive: archive && { settings: mongo, breaker: archive.breaker },
    analyst,
    trials,
    retentionDays: settings.retention.days,
    log,
  });
  afterAppend({ ...core, webhooks, mail, cluster, httpServer, sweeper });

  async function stop(): Promise<void> {
    await mailbox?.stop();
    sweeper.stop();
    scheduler.stop();
    await turns.stop();
    await httpServer.close();
    await analyst.forgetAll();
    await cluster?.leave();
    outbox.stop();
    changes.stop();
    webhooks.stop();
    await smtp?.close();
    desk.close();
    archive?.close();
    await bot.close();
    outages.stop();
    folderWatch.stop();
    deskDatabase.close();
    database.close();
  }

  async function joinAndListen(): Promise<string> {
    await cluster?.join({ ...core, folder, database });
    return httpServer.listen();
  }

  const url = await joinAndListen().catch(async (error) => {
    await stop();
    throw error;
  });
  if (archive) outbox.route(ARCHIVE, archive);
  // Shows a wrong address or password now, and not when the first customer has left.
  void smtp?.breaker.check();
  outages.checkLeftDown();
  void bot.custom.discover();
  webhooks.start();
  desk.start();
  mail?.start();
  changes.start();
  bot.orders.start();
  knowledge.watch();
  knowledge.sites.watch(nodes.isLeader);
  turns.recover();
  mailbox?.start();

  return { ...internals, url, take, stop };
}
