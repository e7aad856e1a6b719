import { z } from 'zod';
import { handoffKindSchema } from './desk.ts';
import { instant } from './message.ts';

const count = z.int();

const spread = z
  .object({ count, medianMs: z.number().nullable(), p90Ms: z.number().nullable() })
  .describe('To two significant digits.');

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
    confirmed: count.describe('The bot answered, and the customer thanked it.'),
    resolved: count.describe('By staff.'),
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
    .describe('The 20 most frequent that no help article answered.'),
});

export type Report = z.output<typeof reportSchema>;
