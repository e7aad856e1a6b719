import { z } from 'zod';
import { articleSchema, foundPassageSchema, siteSchema } from '../articles.ts';
import { messageText } from '../inputs.ts';
import { instant, messageSchema } from '../message.ts';
import { attemptSchema, traceSchema } from '../trace.ts';
import { cursor, done, next, type RouteTable } from './route.ts';

const opened = articleSchema.extend({
  text: z
    .string()
    .describe('The source. If that cannot be edited, the text that was read from it, as Markdown.'),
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
    summary: "Withdraw an article, or delete an upload. The shop's own file stays as it is",
    access: 'admin',
    reply: done,
  },
  'POST /articles/:file/restore': {
    summary: "Undo an edit or a withdrawal, so that the folder's file counts again",
    access: 'admin',
    reply: opened,
  },
  'POST /articles/:file/preview': {
    summary: 'See what a file would give as an article. Nothing is stored',
    access: 'admin',
    takesFile: true,
    reply: z.object({
      title: z.string(),
      passages: z.int(),
      excerpts: z.array(z.object({ title: z.string(), text: z.string() })).describe('The first 50 passages.'),
      leftOut: z
        .string()
        .optional()
        .describe('What the file holds that would not be served, such as drafts.'),
      guess: z.string().optional().describe('How it was read, if its encoding is a guess.'),
      version: z.string().optional().describe('The version of the article that has this name.'),
      replaces: articleSchema.shape.origin
        .optional()
        .describe('The origin of the article that has this name.'),
    }),
  },
  'PUT /articles/:file/upload': {
    summary: 'Publish a file as an article, in place of any with its name',
    access: 'admin',
    takesFile: true,
    query: z.object({
      version: z
        .string()
        .max(100)
        .optional()
        .describe("The preview's version, or empty for a new article. A mismatch is refused with 409."),
    }),
    reply: articleSchema,
  },
  'GET /articles/:file/translations': {
    summary: "An article as Markdown, with its published translation in each of the shop's languages",
    access: 'admin',
    reply: z.object({
      original: z.string(),
      version: z.string(),
      languages: z.array(z.object({ tag: z.string(), text: z.string().nullable() })),
    }),
  },
  'POST /articles/:file/translations/:language': {
    summary: 'Have a model translate an article. Nothing is stored or served',
    access: 'admin',
    reply: z.object({
      text: z.string(),
      version: z.string(),
      differences: z.array(
        z.object({
          kind: z.enum(['figure', 'link', 'code', 'headings']),
          missing: z.array(z.string()).describe('What only the original has.'),
          added: z.array(z.string()).describe('What only the translation has.'),
        }),
      ),
    }),
  },
  'PUT /articles/:file/translations/:language': {
    summary: 'Publish a translation, as an article of its own',
    access: 'admin',
    maxBody: '5mb',
    body: z.object({
      text: z.string(),
      version: z.string().max(100).describe('The version of the original that was translated.'),
    }),
    reply: opened,
  },
  'GET /sites': {
    summary: 'List the help sites, and how their last reading went',
    reply: z.object({ sites: z.array(siteSchema) }),
  },
  'POST /sites': {
    summary: "Add a help centre's address or sitemap, and start to read it",
    access: 'admin',
    body: z.object({ address: z.string() }),
    reply: siteSchema,
  },
  'POST /sites/:address/read': {
    summary: 'Start to read a site again. Percent-encode its address',
    access: 'admin',
    reply: siteSchema,
  },
  'DELETE /sites/:address': {
    summary: 'Remove a site that was added here, with its articles',
    access: 'admin',
    reply: done,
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
