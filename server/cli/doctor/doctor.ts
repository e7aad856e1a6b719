import { accessSync, constants } from 'node:fs';
import type { Breaker } from '../../../fallbacks/breaker.ts';
import { Imap } from '../../../fallbacks/clients/imap.ts';
import type { MailServer } from '../../../fallbacks/clients/mail-server.ts';
import type { MongoSettings } from '../../../fallbacks/clients/mongo.ts';
import { MongoClient } from '../../../fallbacks/clients/mongo.ts';
import { Smtp } from '../../../fallbacks/clients/smtp.ts';
import { Valkey } from '../../../fallbacks/clients/valkey.ts';
import { type Bot, createBot } from '../../app/bot.ts';
import type { ChatModel } from '../../bot/models/openai-model.ts';
import { post } from '../../channels/webhooks/endpoint.ts';
import { newWebhookEvent } from '../../channels/webhooks/events.ts';
import { packsOf, pooledLanguages } from '../../language/packs/packs.ts';
import type { DataFolder } from '../../settings/data-folder.ts';
import { createLog } from '../../settings/log.ts';
import type { Settings } from '../../settings/settings.ts';
import { check, type Finding, type Seen } from './check.ts';
import { MOST_CALLS, tryModel } from './model.ts';
import { numberAdvice } from './order-numbers.ts';
import { checkSites } from './sites.ts';
import { trySource } from './source.ts';

const probed = (breaker: Breaker, detail?: string) => async (): Promise<Seen> => {
  await breaker.probe();
  return { detail };
};

/** Turns a source's log line about a record that it could not read into advice. */
function adviceIn(line: string): string[] {
  const { field, value, example, fields } = JSON.parse(line);
  if (fields)
    return [
      `Some records have no order number where the mapping's id points. They have: ${fields.join(', ')}`,
    ];
  if (field === 'status')
    return [`The status "${value}" is not known (order ${example}). List it under statuses.`];
  return field
    ? [`${field} cannot be read in order ${example}${value ? `, where it is "${value}"` : ''}.`]
    : [];
}

/** Checks the order sources one at a time, so that each log line belongs to the source being checked. */
async function checkOrders(
  { orders }: Bot,
  settings: Settings,
  orderId: string | undefined,
  logged: string[],
) {
  const ownStore = settings.mongo ? 'MONGODB_URI' : 'HOLDLINE_DATA_DIR';
  const sources = [
    {
      name: `Primary (${orders.primary.name})`,
      where: settings.orders.primary ? 'orders.primary' : ownStore,
      source: orders.primary,
    },
    ...orders.remoteBackups.map(({ store }) => ({
      name: `Backup (${store.name})`,
      where: 'orders.backups',
      source: store,
    })),
  ];

  const findings: Finding[] = [];
  for (const { name, where, source } of sources) {
    const finding = await check(name, where, async (signal) => {
      const { advice = [], order, sample = [] } = await trySource(source, orderId, signal);
      if (source === orders.primary) {
        await orders.loss.audit();
        const languages = pooledLanguages(packsOf(settings.shop()).all);
        advice.push(...numberAdvice(sample, languages, settings.orders.numberPattern));
      }
      return { advice: [...logged.splice(0).flatMap(adviceIn), ...advice], order };
    });
    findings.push(finding);
  }

  const { count, asOf } = orders.backups.orders.summary();
  const detail = asOf ? `${count} orders, as of ${asOf}` : 'empty until the service has run';
  return [...findings, await check('Backup (local)', 'HOLDLINE_DATA_DIR', async () => ({ detail }))];
}

async function tryArchive(mongo: MongoSettings, isShared: boolean, signal: AbortSignal): Promise<undefined> {
  const client = new MongoClient(mongo);
  await (isShared ? client.requireReplicaSet(signal) : client.ping(signal)).finally(() => client.close());
}

function tryEmail(email: NonNullable<Settings['email']>): Promise<Seen> {
  const smtp = new Smtp(email);
  return probed(smtp.breaker, `sends as ${email.from}`)().finally(() => smtp.close());
}

async function tryMailbox(mailbox: MailServer, canSend: boolean, signal: AbortSignal): Promise<Seen> {
  const imap = new Imap(mailbox);
  await imap.check(signal);
  return {
    detail: `reads ${imap.folder} of ${imap.user}`,
    advice: canSend ? [] : ['Mail is read, but cannot be answered without SMTP_URL.'],
  };
}

function checkServices({ mongo, redisUrl, email, mailbox, webhooks }: Settings): Promise<Finding>[] {
  const checkValkey = async () => {
    const valkey = new Valkey(redisUrl ?? '', 'holdline');
    await valkey.settled;
    return probed(valkey.breaker)().finally(() => valkey.close());
  };

  return [
    ...(mongo ? [check('Archive', 'MONGODB_URI', (signal) => tryArchive(mongo, !!redisUrl, signal))] : []),
    ...(redisUrl ? [check('Valkey', 'REDIS_URL', checkValkey)] : []),
    ...(email ? [check('Email', 'SMTP_URL', () => tryEmail(email))] : []),
    ...(mailbox ? [check('Mailbox', 'IMAP_URL', (signal) => tryMailbox(mailbox, !!email, signal))] : []),
    ...Object.entries(webhooks).map(([name, endpoint]) =>
      check(`Webhook (${name})`, `webhooks.${name}`, async (signal) => {
        await post(endpoint, newWebhookEvent('webhook.test', {}), signal);
        return { detail: 'took a webhook.test event' };
      }),
    ),
  ];
}

function checkBot(
  { knowledge, chatModels, sampleTurn, custom }: Bot,
  { agent }: Settings,
): Promise<Finding>[] {
  const checkArticles = async () => {
    await knowledge.sync();
    const { files, unreadable, leftOut, guessed } = knowledge.summary();
    return {
      detail: `${files} files`,
      advice: [
        ...unreadable.map(({ file, cause }) => `${file} is left out: ${cause}`),
        ...leftOut.map(({ file, what }) => `Left out of ${file}: ${what}`),
        ...guessed.map(({ file, what }) => `${file} ${what}`),
      ],
    };
  };

  const toolChecks = custom.guarded.map(({ breaker, custom: { name, probeShows } }) =>
    check(`Tool (${name})`, `tools.${name}`, probed(breaker, probeShows)),
  );
  const checkModel = async (model: ChatModel) => {
    // The tools of an MCP server are offered only once it has described them.
    await Promise.all(toolChecks);
    const where = 'OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL and models';
    const work = (signal: AbortSignal) => tryModel(model, sampleTurn(), signal);
    return check(`Model (${model.source.name})`, where, work, agent.deadlineMs * MOST_CALLS);
  };

  return [
    check('Help articles', 'HOLDLINE_KNOWLEDGE_DIR', checkArticles),
    ...checkSites(knowledge),
    ...(knowledge.breaker ? [check('Embeddings', 'embeddings', probed(knowledge.breaker))] : []),
    ...chatModels.map(checkModel),
    ...toolChecks,
  ];
}

/** Tries every service in the settings. It changes no order and calls no tool. Throws if the bot cannot be built. */
export async function examine(settings: Settings, folder: DataFolder, orderId?: string): Promise<Finding[]> {
  const logged: string[] = [];
  const bot = createBot(settings, folder, createLog('warn', { write: (line) => logged.push(line) }));

  try {
    const writable = check('Data folder', 'HOLDLINE_DATA_DIR', async () => {
      accessSync(folder.path, constants.W_OK);
      return { detail: folder.path };
    });
    const others = Promise.all([...checkServices(settings), ...checkBot(bot, settings)]);
    return [await writable, ...(await checkOrders(bot, settings, orderId, logged)), ...(await others)];
  } finally {
    await bot.close();
  }
}
