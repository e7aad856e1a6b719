import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import type { Router } from 'express';
import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import { Mirror } from '../../fallbacks/mirror.ts';
import { Outbox } from '../../fallbacks/outbox.ts';
import { openDatabase } from '../../fallbacks/sqlite.ts';
import { admission } from '../api/access.ts';
import { conversationHandlers } from '../api/handlers/conversations.ts';
import { knowledgeHandlers } from '../api/handlers/knowledge.ts';
import { serviceHandlers } from '../api/handlers/service.ts';
import { staffHandlers } from '../api/handlers/staff.ts';
import { apiRouter } from '../api/router.ts';
import { createSite } from '../api/site.ts';
import { widgetRoutes } from '../api/widget-routes.ts';
import { attachGateway } from '../chat/gateway.ts';
import { networkOf, noLimit, rateLimit } from '../chat/limits.ts';
import { openSockets } from '../chat/sockets.ts';
import { type DataFolder, DESK_FILE } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';
import { Archive } from '../conversations/archive.ts';
import { Conversations } from '../conversations/conversations.ts';
import { ARCHIVE, Journal } from '../conversations/journal.ts';
import { TurnQueue } from '../conversations/turn-queue.ts';
import { Maintenance } from '../desk/maintenance.ts';
import { Outages } from '../desk/outages.ts';
import type { Accounts } from '../desk/staff/accounts.ts';
import { attachStaffGateway } from '../desk/staff-gateway.ts';
import { customerFileRoutes } from '../files/customer-routes.ts';
import { FileStore } from '../files/file-store.ts';
import { CHAT_NAMESPACE } from '../protocol/chat.ts';
import { STAFF_NAMESPACE } from '../protocol/staff-socket.ts';
import type { Status } from '../protocol/status.ts';
import { startClock } from '../workflows/clock.ts';
import { createBot, type Replacements } from './bot.ts';
import { createDesk } from './desk.ts';

const KNOWLEDGE_WAIT_MS = 10_000;
const LONGEST_DAY_MS = 25 * 3_600_000;

export interface Internals {
  conversations: Conversations;
  accounts: Accounts;
  identitySecret: string;
  status: () => Status;
}

export interface Service extends Internals {
  url: string;
  /** Lets turns under way finish, then closes everything. */
  stop(): Promise<void>;
}

interface Extras extends Replacements {
  pages?: (internals: Internals) => Router;
}

type Watched = { role: Status['sources'][number]['role']; breaker: Breaker };

/** Builds the service and listens. It waits for no outside system, so it starts while they are down. */
export async function startService(
  settings: Settings,
  folder: DataFolder,
  log: Logger,
  extras: Extras = {},
): Promise<Service> {
  const identitySecret = settings.identitySecret ?? folder.secret('identity-secret');
  const apiKey = settings.apiKey ?? folder.secret('api-key');

  const database = openDatabase(folder.file('journal.db'));
  const outbox = new Outbox(database, log);
  const archive = settings.mongoUri
    ? new Archive({ ...settings.mongodb, uri: settings.mongoUri }, log)
    : undefined;
  const conversations = new Conversations(new Journal(database, archive && outbox), archive, log);

  const deskDatabase = openDatabase(folder.file(DESK_FILE));
  const maintenance = new Maintenance(deskDatabase, settings.maintenance);
  const files = new FileStore(
    database,
    conversations.journal,
    folder.file('files'),
    settings.widget.filesMaxMb * 2 ** 20,
  );
  const bot = createBot(settings, folder, log, {
    ...extras,
    maintenance: () => maintenance.windows(),
    readFile: (id) => files.read(id),
  });
  const { primary, backup, breakers } = bot.orders;
  const { knowledge, models } = bot;
  for (const { tokens, at } of models ? conversations.journal.tokensSince(Date.now() - LONGEST_DAY_MS) : []) {
    models?.count(tokens, at);
  }
  // A large folder goes on loading in the background, and until then the index of the last run answers.
  await Promise.race([knowledge.sync(), wait(KNOWLEDGE_WAIT_MS, undefined, { ref: false })]);

  const desk = createDesk(settings, folder, log, { database: deskDatabase, conversations, outbox, bot });
  const turns = new TurnQueue(conversations, bot.assistant, log, desk.waitingRoom.outlook);
  const { reconcileEveryMs } = settings.orders;
  const mirror = new Mirror({ feed: primary.feed, store: backup.copy, reconcileEveryMs, log });

  const sources: Watched[] = [
    { role: 'primary', breaker: breakers.primary },
    { role: 'backup', breaker: breakers.backup },
    ...(archive ? [{ role: 'archive', breaker: archive.breaker } as const] : []),
    ...bot.modelBreakers.map((breaker) => ({ role: 'model', breaker }) as const),
    ...(knowledge.breaker ? [{ role: 'embeddings', breaker: knowledge.breaker } as const] : []),
    ...(desk.emailBreaker ? [{ role: 'email', breaker: desk.emailBreaker } as const] : []),
  ];
  const outages = new Outages(deskDatabase, log);
  for (const { breaker } of sources) outages.watch(breaker);

  const status = (): Status => ({
    sources: sources.map(({ role, breaker }) => ({ name: breaker.name, role, ...breaker.health })),
    backup: backup.summary(),
    knowledge: knowledge.summary(),
    tokens: { today: models?.usedToday() ?? 0, perDay: settings.tokens.perDay },
    outbox: { pending: outbox.pending(), cause: outbox.trouble() },
  });
  const internals = { conversations, accounts: desk.accounts, identitySecret, status };
  const parts = {
    ...desk,
    ...internals,
    turns,
    files,
    maintenance,
    outages,
    settings,
    log,
    limit: settings.rateLimits ? rateLimit() : noLimit,
    networkOf: (request: IncomingMessage) => networkOf(request, settings.trustedProxies, identitySecret),
  };

  const { name, timeZone } = settings.shop;
  const handlers = {
    ...conversationHandlers({ ...parts, lookup: bot.orders.lookup }),
    ...serviceHandlers(parts),
    ...knowledgeHandlers(knowledge, conversations.journal),
    ...staffHandlers({
      ...parts,
      about: {
        shop: { name, timeZone },
        hasModel: models !== undefined,
        hasEmail: settings.email !== undefined,
      },
    }),
  };

  const http = createServer(
    createSite({
      api: apiRouter(handlers, admission(apiKey, desk.accounts)),
      widget: widgetRoutes(settings.widget),
      files: customerFileRoutes(parts),
      checkReady: () => conversations.journal.checkWritable(),
      pages: extras.pages?.(internals),
      log,
    }),
  );
  const sockets = openSockets(http);
  attachGateway(sockets.namespace(CHAT_NAMESPACE), parts);
  const staffGateway = attachStaffGateway(sockets.namespace(STAFF_NAMESPACE), parts);

  const clock = startClock(conversations, bot.catalogue, timeZone, log);

  async function stop(): Promise<void> {
    clock.stop();
    mirror.stop();
    await turns.stop();
    await sockets.close();
    staffGateway.stop();
    outbox.stop();
    await desk.close();
    archive?.close();
    await bot.close();
    deskDatabase.close();
    database.close();
  }

  const url = await listen(http, settings).catch(async (error) => {
    await stop();
    throw error;
  });
  if (archive) outbox.route(ARCHIVE, archive);
  desk.start();
  mirror.start();
  knowledge.watch();
  turns.recover();

  return { ...internals, url, stop };
}

async function listen(http: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(
      `Cannot listen on ${host}, port ${port}: ${causeOf(error)}. Set PORT or HOST to another.`,
    );
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
}
