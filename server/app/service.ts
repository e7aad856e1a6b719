import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import type { Router } from 'express';
import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import { Mirror } from '../../fallbacks/mirror.ts';
import { Outbox } from '../../fallbacks/outbox.ts';
import { openDatabase } from '../../fallbacks/sqlite.ts';
import { createSite } from '../api/site.ts';
import { apiV1 } from '../api/v1.ts';
import { attachGateway } from '../chat/gateway.ts';
import type { DataFolder } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';
import { Archive } from '../conversations/archive.ts';
import { Conversations } from '../conversations/conversations.ts';
import { ARCHIVE, Journal } from '../conversations/journal.ts';
import { TurnQueue } from '../conversations/turn-queue.ts';
import type { Status } from '../protocol/status.ts';
import { startClock } from '../workflows/clock.ts';
import { createBot, type Replacements } from './bot.ts';

const KNOWLEDGE_WAIT_MS = 10_000;
const LONGEST_DAY_MS = 25 * 3_600_000;

export interface Internals {
  conversations: Conversations;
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

  const bot = createBot(settings, folder, log, extras);
  const { primary, backup, breakers } = bot.orders;
  const { knowledge, models } = bot;
  for (const { tokens, at } of models ? conversations.journal.tokensSince(Date.now() - LONGEST_DAY_MS) : []) {
    models?.count(tokens, at);
  }
  // A large folder goes on loading in the background, and until then the index of the last run answers.
  await Promise.race([knowledge.sync(), wait(KNOWLEDGE_WAIT_MS, undefined, { ref: false })]);

  const turns = new TurnQueue(conversations, bot.assistant, log);
  const { reconcileEveryMs } = settings.orders;
  const mirror = new Mirror({ feed: primary.feed, store: backup.copy, reconcileEveryMs, log });

  const sources: Watched[] = [
    { role: 'primary', breaker: breakers.primary },
    { role: 'backup', breaker: breakers.backup },
    ...(archive ? [{ role: 'archive', breaker: archive.breaker } as const] : []),
    ...bot.modelBreakers.map((breaker) => ({ role: 'model', breaker }) as const),
    ...(knowledge.breaker ? [{ role: 'embeddings', breaker: knowledge.breaker } as const] : []),
  ];
  for (const { breaker } of sources) logChanges(breaker, log);

  const status = (): Status => ({
    sources: sources.map(({ role, breaker }) => ({ name: breaker.name, role, ...breaker.health })),
    backup: backup.summary(),
    knowledge: knowledge.summary(),
    tokens: { today: models?.usedToday() ?? 0, perDay: settings.tokens.perDay },
    outbox: { pending: outbox.pending(), cause: outbox.trouble() },
  });
  const internals = { conversations, identitySecret, status };

  const http = createServer(
    createSite({
      api: apiV1(conversations, status, apiKey),
      checkReady: () => conversations.journal.checkWritable(),
      pages: extras.pages?.(internals),
      log,
    }),
  );
  const gateway = attachGateway(http, { conversations, turns, identitySecret, settings, log });

  const clock = startClock(conversations, bot.catalogue, settings.shop.timeZone, log);

  async function stop(): Promise<void> {
    clock.stop();
    mirror.stop();
    await turns.stop();
    await gateway.close();
    outbox.stop();
    archive?.close();
    await bot.close();
    database.close();
  }

  const url = await listen(http, settings).catch(async (error) => {
    await stop();
    throw error;
  });
  if (archive) outbox.route(ARCHIVE, archive);
  mirror.start();
  knowledge.watch();
  turns.recover();

  return { ...internals, url, stop };
}

function logChanges(breaker: Breaker, log: Logger): void {
  breaker.on('down', (cause) => log.warn({ source: breaker.name, cause }, 'source is down'));
  breaker.on('up', () => log.info({ source: breaker.name }, 'source is up again'));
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
