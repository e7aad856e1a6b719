import { z } from 'zod';
import { handoffKindSchema } from './desk.ts';
import { instant } from './message.ts';

const MAX_REPORT_DAYS = 366;

export const periodSchema = z.object({
  days: z.coerce.number().int().min(1).max(MAX_REPORT_DAYS).default(30),
  to: z.iso.date().optional().describe('The last day; today by default.'),
});

export const dimensionSchema = z.enum(['person', 'tag', 'channel']);

export const tableNameSchema = z.enum([
  ...dimensionSchema.options,
  'days',
  'outcomes',
  'handoffs',
  'times',
  'ratings',
  'models',
  'unanswered',
]);

const count = z.int();

const spread = z
  .object({ count, medianMs: z.number().nullable(), p90Ms: z.number().nullable() })
  .describe('Of durations that are kept to two significant digits.');

export const reportSchema = z.object({
  timeZone: z.string().describe("The shop's, which days are counted in."),
  days: z.array(
    z.object({
      day: z.iso.date(),
      conversations: count.describe(
        'A customer who returns after six hours, or after a resolution, counts again.',
      ),
      messages: count.describe('From customers.'),
      handoffs: count,
      answers: count.describe('By the bot.'),
      fromBackup: count,
      tokens: count,
      firstReplyMs: z.number().nullable().describe('The median.'),
    }),
  ),
  outcomes: z.object({
    confirmed: count.describe('The bot answered, and the customer thanked it or said that it had helped.'),
    resolved: count.describe('By staff.'),
    answered: count.describe('By staff, who then gave it back to the bot.'),
    left: count.describe('The bot had the last word, and the customer has been silent for half an hour.'),
    open: count,
  }),
  handoffs: z.record(handoffKindSchema, count),
  responseTimes: z.object({
    bot: spread,
    firstReply: spread.describe("From a handoff to a person's first reply."),
    laterReplies: spread.describe("From a customer's message to a person's reply."),
  }),
  ratings: z.object({
    counts: z.array(count).describe('Of the scores from 1 to 5.'),
    comments: z
      .array(z.object({ conversationId: z.string(), at: instant, score: count, comment: z.string() }))
      .describe('The latest 20.'),
  }),
  routes: z.object({ workflow: count, agent: count }).describe("What ran the bot's turns."),
  models: z.array(z.object({ name: z.string(), calls: count, inputTokens: count, outputTokens: count })),
  unanswered: z
    .array(z.object({ question: z.string(), count }))
    .describe('The 20 most frequent that no help article answered, and none answers now.'),
});

const figuresSchema = z.object({
  conversations: count.describe('For a person: those that they had last.'),
  replies: count.describe('By staff.'),
  firstReply: spread,
  resolution: spread.describe("From a conversation's start to its latest resolution."),
  target: z
    .object({ owed: count, met: count })
    .describe("The replies that a customer was waiting for, and those within today's `desk.replyWithinMs`."),
  ratings: z.object({ count, mean: z.number().nullable() }),
});

export const breakdownSchema = z.object({
  rows: z.array(
    figuresSchema.extend({
      key: z
        .string()
        .describe("A person's id, `bot`, `queue` or `api`; a tag, or empty for none; a channel."),
      name: z.string(),
    }),
  ),
  total: figuresSchema.describe('It counts a conversation once, however many tags that has.'),
});

export type Period = z.output<typeof periodSchema>;
export type Dimension = z.output<typeof dimensionSchema>;
export type TableName = z.output<typeof tableNameSchema>;
export type Figures = z.output<typeof figuresSchema>;
export type Breakdown = z.output<typeof breakdownSchema>;
export type Report = z.output<typeof reportSchema>;
