import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { problemsOf } from '../../tools/problems.ts';
import { type Pace, usualPace } from '../../tools/shops/pace.ts';
import { readDotEnv } from './dot-env.ts';
import { mailboxOf, mailServerOf } from './mail.ts';
import { chatModels, withKey } from './models.ts';
import { environmentSchema, fileSchema } from './schema.ts';
import { type ShopSettings, shopSettingsOf } from './shop-settings.ts';
import { readYamlDocument } from './yaml-document.ts';
import { parseYaml, sectionOf } from './yaml-file.ts';

export type Environment = Record<string, string | undefined>;

/** Gives the shop's settings as they are now. Keep no copy. A turn calls it once, so that all of it sees the same. */
export type ReadShop = () => ShopSettings;

/** The deployment, which is fixed at start, and `shop`, which reads the shop's settings. */
export type Settings = ReturnType<typeof loadSettings>;

/** The process's environment, over what `.env` in the working folder says. */
export function readEnvironment(): Environment {
  const dotEnv = existsSync('.env') ? readDotEnv('.env') : {};
  return { ...dotEnv, ...process.env };
}

/** The default `email.from`: the SMTP user if that is an address, or else a placeholder that few servers deliver. */
function senderOf(smtpUrl: string): string {
  const user = new URL(smtpUrl).username.replace('%40', '@');
  return user.includes('@') ? user : 'holdline@localhost';
}

/** Parses every setting once. Throws a message that names each wrong one. `givenPace` is that of a primary in code. */
export function loadSettings(environment: Environment, givenPace?: Pace) {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const variables = Object.fromEntries(given);
  const parsed = environmentSchema.safeParse(variables);
  if (!parsed.success) throw new Error(`Wrong setting in the environment. ${problemsOf(parsed.error)}`);
  const env = parsed.data;

  /** The path that a variable names, which must exist, or else the first usual path that exists. */
  const pathOf = (
    variable:
      | 'HOLDLINE_CONFIG'
      | 'HOLDLINE_KNOWLEDGE_DIR'
      | 'HOLDLINE_WORKFLOWS_DIR'
      | 'HOLDLINE_LANGUAGES_DIR',
    ...usual: string[]
  ) => {
    const named = env[variable];
    if (named && !existsSync(named))
      throw new Error(`Cannot read ${named}, which ${variable} names: it does not exist.`);
    return named ?? usual.find(existsSync);
  };

  const path = pathOf('HOLDLINE_CONFIG', 'holdline.yaml', 'holdline.yml');
  const schema = fileSchema(variables);
  const yaml = path ? readYamlDocument(path) : undefined;
  const file = yaml ? parseYaml(yaml, schema) : schema.parse({});
  const pace = givenPace ?? usualPace(file.orders.primary);
  const { hedgeMs = pace.hedgeMs, deadlineMs = pace.deadlineMs } = file.orders;
  const { pollEveryMs = pace.pollEveryMs, reconcileEveryMs = pace.reconcileEveryMs } = file.orders;

  const { shop, widget, changes, desk: _desk, replies: _replies, sentences: _own, ...deployment } = file;
  const languagesDir = pathOf('HOLDLINE_LANGUAGES_DIR', 'languages');
  const shopSettings = shopSettingsOf(file, {
    sentences: yaml && file.sentences != null ? sectionOf(yaml, 'sentences', file.sentences) : undefined,
    packFolder: languagesDir ? { path: languagesDir } : undefined,
  });
  const { oauth: _oauth, authServer: _authServer, ...letters } = file.email;
  const dataDir = resolve(env.HOLDLINE_DATA_DIR);
  const sender = file.email.from ?? (env.SMTP_URL && senderOf(env.SMTP_URL));

  return {
    ...deployment,
    shop: (): ShopSettings => shopSettings,
    timeZone: shop.timeZone,
    filesMaxMb: widget.filesMaxMb,
    notifyOfChanges: changes.notify,
    orders: {
      ...file.orders,
      hedgeMs,
      deadlineMs,
      pollEveryMs,
      reconcileEveryMs,
      // A source that may be polled often may be probed as often.
      watchEveryMs: Math.min(pace.watchEveryMs, Math.max(pollEveryMs, 1_000)),
      changeMs: changes.deadlineMs ?? pace.changeMs,
    },
    email:
      env.SMTP_URL && sender
        ? {
            ...letters,
            ...mailServerOf(env.SMTP_URL, file.email, dataDir),
            chatUrl: file.email.chatUrl ?? file.allowedOrigins[0],
            from: sender,
          }
        : undefined,
    mailbox: env.IMAP_URL ? mailboxOf(env.IMAP_URL, file.email, dataDir, sender) : undefined,
    port: env.PORT,
    host: env.HOST,
    dataDir,
    knowledgeDir: pathOf('HOLDLINE_KNOWLEDGE_DIR', 'knowledge'),
    workflowsDir: pathOf('HOLDLINE_WORKFLOWS_DIR', 'workflows'),
    flowSecrets: Object.fromEntries(
      given.flatMap(([name, value = '']) => (name.startsWith('FLOW_') ? [[name, value]] : [])),
    ),
    identitySecret: env.HOLDLINE_IDENTITY_SECRET,
    /** Whether the shop's site is known to sign customers in to the chat, for which it needs that secret. */
    hasSignIn: env.HOLDLINE_IDENTITY_SECRET !== undefined,
    apiKey: env.HOLDLINE_API_KEY,
    routing: env.HOLDLINE_ROUTING,
    trustedProxies: env.HOLDLINE_TRUSTED_PROXIES ?? file.trustedProxies,
    rateLimits: env.HOLDLINE_RATE_LIMITS === 'on',
    logLevel: env.HOLDLINE_LOG_LEVEL,
    mongo: env.MONGODB_URI ? { ...file.mongodb, uri: env.MONGODB_URI } : undefined,
    redisUrl: env.REDIS_URL,
    models: chatModels(file.models, variables),
    embeddings: file.embeddings && withKey(file.embeddings, variables),
  };
}
