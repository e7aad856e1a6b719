import { z } from 'zod';
import { causeOf } from '../../fallbacks/cause.ts';
import { mongoUri } from '../../fallbacks/clients/mongo.ts';
import { tryOr } from '../../fallbacks/try-or.ts';
import { rulesShape } from '../../tools/changes/rules.ts';
import { milliseconds } from '../../tools/fields.ts';
import { siteAddress } from '../../tools/knowledge/sites/address.ts';
import { maintenanceWindow } from '../protocol/inputs.ts';
import { connectionShapes, withPrimarysLayout } from './connections.ts';
import { hoursSchema } from './hours.ts';
import { imapUrl, oauthSchema } from './mail.ts';
import { chatServer, embeddingsServer, httpUrl } from './model-servers.ts';
import { type Variables, withVariables } from './variables.ts';
import { widgetShape } from './widget.ts';

const count = z.int().positive();
const secondOrMore = milliseconds.min(1_000, 'expected milliseconds, 1000 or more');

/** The canonical name of a time zone; undefined if there is no such zone. */
export function timeZoneOf(name: string): string | undefined {
  const format = tryOr(() => new Intl.DateTimeFormat('en', { timeZone: name }), undefined);
  return format?.resolvedOptions().timeZone;
}

const timeZone = z.string().refine(timeZoneOf, 'expected a time zone such as Europe/Berlin');

/** A schema for text that `check` accepts without throwing. What it throws becomes the setting's error. */
export const acceptedBy = (check: (text: string) => unknown, advice = '') =>
  z.string().check(({ value, issues }) => {
    try {
      check(value);
    } catch (error) {
      issues.push({ code: 'custom', message: causeOf(error) + advice, input: value });
    }
  });

const pattern = acceptedBy((source) => new RegExp(source));

const mailbox = z
  .string()
  .trim()
  .regex(
    /^([^\s@<>]+@[^\s@<>]+|.*<[^\s@<>]+@[^\s@<>]+>)$/,
    'expected an address such as "Shop Support <help@shop.example>"',
  );

/** A section may be left out, or left empty. */
const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value ?? {}, z.strictObject(shape));

const list = <Item extends z.ZodType>(item: Item) => z.preprocess((value) => value ?? [], z.array(item));

const fileShape = {
  shop: section({
    name: z.string().min(1).optional(),
    timeZone: timeZone.default('UTC'),
    language: z.string().default('en'),
    /** Checked against the language packs, by `packsOf`. */
    languages: z.array(z.string()).min(1).optional(),
    tone: z.string().max(500).optional(),
    instructions: z.string().max(8_000).optional(),
  }),
  replies: z.enum(['composed', 'worded']).default('composed'),
  /** Checked against the language packs, by `rewordingsOf`. */
  sentences: z.unknown().optional(),
  allowedOrigins: list(httpUrl.transform((url) => new URL(url).origin)),
  trustedProxies: z.int().nonnegative().optional(),
  maintenance: list(maintenanceWindow),
  widget: section(widgetShape),
  desk: section({
    hours: hoursSchema.optional(),
    closedOn: list(z.iso.date('expected a day such as 2027-01-01')),
    timeZone: timeZone.optional(),
    answerWithinMs: milliseconds.default(3 * 60_000),
    replyWithinMs: z
      .int()
      .min(1_000, 'expected milliseconds, 1000 or more')
      .max(30 * 86_400_000)
      .default(4 * 3_600_000),
    undoResolveMs: z.int().min(0).max(60_000).default(8_000),
    offlineGraceMs: milliseconds.default(60_000),
    autoAssign: z.boolean().default(false),
    maxPerPerson: count.default(5),
  }),
  changes: section({
    ...rulesShape,
    readOnly: z.boolean().default(false),
    notify: mailbox.optional(),
    expireAfterMs: secondOrMore.default(15 * 60_000),
    deadlineMs: milliseconds.optional(),
  }),
  mongodb: section({
    connectTimeoutMs: milliseconds.default(5_000),
    socketTimeoutMs: milliseconds.min(2_000).default(20_000),
  }),
  tokens: section({
    perTurn: count.default(60_000),
    perConversation: count.default(300_000),
    perAnalysis: count.default(300_000),
    perDay: count.default(20_000_000),
  }),
  analyst: section({
    maxSteps: count.default(12),
    queryMs: milliseconds.default(10_000),
    memoryMb: count.min(200, 'expected megabytes, 200 or more').default(512),
    maxRows: count.default(10_000),
    dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional(),
    decimal: z.enum(['point', 'comma']).optional(),
    sums: z.enum(['totals', 'data']).optional(),
  }),
  nodes: section({ leaseMs: secondOrMore.default(5_000) }),
  capacity: section({
    modelTurns: count.default(100),
    turns: count.default(1_000),
    connections: count.default(20_000),
  }),
  knowledge: section({
    sites: list(siteAddress),
    readEveryMs: milliseconds.min(60_000, 'expected milliseconds, 60000 or more').default(6 * 3_600_000),
    allowPrivateSites: z.boolean().default(false),
  }),
  retention: section({ days: count.optional() }),
  agent: section({
    maxSteps: count.default(6),
    maxQuestions: count.default(3),
    deadlineMs: milliseconds.default(25_000),
    silenceMs: milliseconds.default(8_000),
  }),
};

/** The sections that the console edits too. They hold no secrets, so `${NAME}` stays as it is written. */
export const shopSchema = z
  .object(fileShape)
  .pick({ shop: true, replies: true, widget: true, desk: true, changes: true });

const emailShape = {
  from: mailbox.optional(),
  replyTo: mailbox.optional(),
  chatUrl: httpUrl.optional(),
  publicUrl: httpUrl.optional(),
  gatherMs: milliseconds.default(3_000),
  authServer: z.string().trim().toLowerCase().min(1).optional(),
};

/** The defaults of these times depend on the kind of primary. */
const ordersShape = {
  numberPattern: pattern.optional(),
  hedgeMs: milliseconds.optional(),
  deadlineMs: milliseconds.optional(),
  pollEveryMs: milliseconds.optional(),
  reconcileEveryMs: milliseconds.optional(),
};

export function fileSchema(variables: Variables) {
  const { orders, others } = connectionShapes(variables);
  return section({
    ...fileShape,
    ...others,
    email: section({ ...emailShape, oauth: withVariables(variables, oauthSchema.optional()) }),
    models: withVariables(variables, list(chatServer)),
    embeddings: withVariables(variables, embeddingsServer.optional()),
    orders: z.preprocess(withPrimarysLayout, section({ ...ordersShape, ...orders })),
  });
}

const SMTP_HINT =
  'expected an address such as smtps://user:password@mail.example (in a password, percent-encode @, : and /)';

const SAME_ON_EVERY_NODE = ['MONGODB_URI', 'HOLDLINE_IDENTITY_SECRET', 'HOLDLINE_API_KEY'] as const;

const PORT_HINT = 'expected a port number from 0 to 65535';

export const environmentSchema = z
  .object({
    PORT: z.coerce.number(PORT_HINT).int(PORT_HINT).min(0, PORT_HINT).max(65_535, PORT_HINT).default(3000),
    HOST: z.string().default('127.0.0.1'),
    HOLDLINE_CONFIG: z.string().optional(),
    HOLDLINE_DATA_DIR: z.string().default('data'),
    HOLDLINE_KNOWLEDGE_DIR: z.string().optional(),
    HOLDLINE_WORKFLOWS_DIR: z.string().optional(),
    HOLDLINE_LANGUAGES_DIR: z.string().optional(),
    HOLDLINE_IDENTITY_SECRET: z.string().min(32, 'expected 32 characters or more').optional(),
    HOLDLINE_API_KEY: z.string().optional(),
    HOLDLINE_ROUTING: z.enum(['auto', 'agent', 'workflows']).default('auto'),
    HOLDLINE_RATE_LIMITS: z.enum(['on', 'off']).default('on'),
    HOLDLINE_TRUSTED_PROXIES: z.coerce.number().int().nonnegative().optional(),
    HOLDLINE_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
    MONGODB_URI: mongoUri.optional(),
    REDIS_URL: z
      .url({
        protocol: /^rediss?$/,
        hostname: /./,
        error: 'expected an address such as redis://:password@valkey.example:6379',
      })
      .optional(),
    SMTP_URL: z.url({ protocol: /^smtps?$/, hostname: /./, error: SMTP_HINT }).optional(),
    IMAP_URL: imapUrl.optional(),
    OPENAI_API_KEY: z.string().optional(),
    OPENAI_BASE_URL: httpUrl.optional(),
    OPENAI_MODEL: z.string().optional(),
    OPENAI_VISION: z.enum(['on', 'off']).optional(),
  })
  .refine((env) => !env.OPENAI_MODEL || env.OPENAI_API_KEY || env.OPENAI_BASE_URL, {
    path: ['OPENAI_MODEL'],
    error: 'is set, but neither OPENAI_API_KEY nor OPENAI_BASE_URL says where that model is',
  })
  .superRefine((env, context) => {
    const missing = SAME_ON_EVERY_NODE.filter((name) => env.REDIS_URL && !env[name]);
    const message = `makes this one of several nodes, which need the same ${missing.join(' and ')}. Set that too`;
    if (missing.length > 0) context.addIssue({ code: 'custom', path: ['REDIS_URL'], message });
  });
