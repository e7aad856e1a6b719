import { z } from 'zod';
import { articleSchema, foundPassageSchema } from '../articles.ts';
import { messageText } from '../inputs.ts';
import { instant, messageSchema } from '../message.ts';
import { attemptSchema, traceSchema } from '../trace.ts';
import { cursor, done, next, type RouteTable } from './route.ts';

const opened = articleSchema.extend({
  text: z.string().describe('The source, or for a PDF the text that was read from it.'),
  version: z.string(),
});

export const knowledgeRoutes = {
  'GET /articles': {
    summary: 'List the help articles by file name, 200 at a time',
    query: z.object({
      q: z.string().max(200).default('').describe('Part of a title or file name.'),
      after: z.string().max(1_000).optional(),
    }),
    reply: z.object({ articles: z.array(articleSchema), next }),
  },
  'GET /articles/:file': { summary: 'Read an article. Percent-encode any slash in its name', reply: opened },
  'PUT /articles/:file': {
    summary: 'Add or edit an article. The bot uses it at once',
    access: 'admin',
    maxBody: '5mb',
    body: z.object({
      text: z.string(),
      version: z
        .string()
        .nullable()
        .optional()
        .describe('The version that was edited, or null for a new article. A mismatch is refused with 409.'),
    }),
    reply: opened,
  },
  'DELETE /articles/:file': {
    summary: "Withdraw an article. The shop's own file stays as it is",
    access: 'admin',
    reply: done,
  },
  'POST /articles/:file/restore': {
    summary: "Undo an edit or a withdrawal, so that the folder's file counts again",
    access: 'admin',
    reply: opened,
  },
  'GET /passages': {
    summary: 'What the bot would find for a question, best first',
    query: z.object({ q: z.string().trim().min(1).max(4_000) }),
    reply: z.object({ passages: z.array(foundPassageSchema), attempts: z.array(attemptSchema) }),
  },
  'POST /trials': {
    summary: "Get the bot's real reply to a guest's message. Nothing is stored, changed, handed off or sent",
    body: z.object({
      text: messageText,
      continues: z
        .string()
        .max(200)
        .optional()
        .describe("An earlier reply's `id`, from this node and the past half hour."),
    }),
    reply: z.object({ id: z.string(), reply: messageSchema, trace: traceSchema }),
  },
  'GET /unanswered': {
    summary: 'The questions that no article answered and none answers now, newest first, 50 at a time',
    query: z.object({ before: cursor }),
    reply: z.object({
      questions: z.array(
        z.object({ id: z.string(), at: instant, conversationId: z.string(), question: z.string() }),
      ),
      hasMore: z.boolean(),
      next: z.string().nullable().describe('The `before` of the next page, if there is one.'),
    }),
  },
} satisfies RouteTable;
