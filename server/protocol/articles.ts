import { z } from 'zod';
import { citationSchema, instant } from './message.ts';

export const articleSchema = z.object({
  file: z
    .string()
    .describe("Relative to the knowledge folder. For a site's page, its address without the scheme."),
  title: z.string(),
  passages: z.int(),
  origin: z
    .enum(['folder', 'site', 'uploaded', 'edited', 'added', 'withdrawn'])
    .describe(
      "As in the shop's folder or on its site; or uploaded, edited, added or withdrawn through the console or the API.",
    ),
  isStale: z
    .boolean()
    .describe("The folder's file has changed since, and the edit or withdrawal hides that."),
  isEditable: z.boolean().describe("Only text is, and neither an upload nor a site's page."),
  url: z.string().optional().describe("The address of a site's page."),
  translation: z
    .object({
      original: z.string(),
      language: z.string(),
      isOutdated: z
        .boolean()
        .describe('The original has changed or gone since it was translated, so this is not served.'),
    })
    .optional(),
  problem: z.string().optional().describe('Why it cannot be read.'),
  draft: z.string().optional().describe('What marks it as not for customers.'),
});

export const foundPassageSchema = citationSchema.extend({
  file: z.string(),
  text: z.string(),
  fits: z.boolean().describe('It is close enough to be quoted with no model.'),
});

export const siteSchema = z.object({
  address: z.string(),
  isInSettings: z.boolean().describe('It is in knowledge.sites, and so cannot be removed here.'),
  articles: z.int(),
  isReading: z.boolean(),
  triedAt: instant.nullable(),
  readAt: instant.nullable().describe('When a reading last gave articles.'),
  trouble: z.string().optional().describe('Why the last reading gave none.'),
  notes: z.array(z.string()).describe('The limits that were reached, and the sitemaps that were not read.'),
  leftOut: z
    .array(
      z.object({
        url: z.string(),
        cause: z.string(),
        isKept: z.boolean().describe('Its last good copy is still served.'),
      }),
    )
    .describe('Up to 100 of the pages that gave no article.'),
  leftOutCount: z.int(),
  unreadCount: z.int().describe('How many of them could not be read, such as those that need JavaScript.'),
});

export type Site = z.output<typeof siteSchema>;

export type Article = z.output<typeof articleSchema>;
