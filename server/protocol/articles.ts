import { z } from 'zod';
import { citationSchema } from './message.ts';

export const articleSchema = z.object({
  file: z.string().describe('Relative to the knowledge folder.'),
  title: z.string(),
  passages: z.int(),
  origin: z
    .enum(['folder', 'edited', 'added', 'withdrawn'])
    .describe("As in the shop's folder; or edited, added or withdrawn through the console or the API."),
  isStale: z
    .boolean()
    .describe("The folder's file has changed since, and the edit or withdrawal hides that."),
  isEditable: z.boolean().describe('A PDF is not.'),
  problem: z.string().optional().describe('Why it cannot be read.'),
});

export const foundPassageSchema = citationSchema.extend({
  file: z.string(),
  text: z.string(),
  fits: z.boolean().describe('It is close enough to be quoted with no model.'),
});

export type Article = z.output<typeof articleSchema>;
