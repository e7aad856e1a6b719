import { z } from 'zod';
import { bulkResultSchema, bulkSchema, savedViewSchema, viewInputSchema } from '../inbox.ts';
import { done, type RouteTable } from './route.ts';

export const inboxRoutes = {
  'GET /tags': {
    summary: 'List the 20 most used tags, or those of them that hold `q`',
    query: z.object({ q: z.string().max(200).default('') }),
    reply: z.object({ tags: z.array(z.object({ tag: z.string(), conversations: z.int() })) }),
  },
  'POST /conversations/bulk': {
    summary:
      'Resolve, assign, tag or prioritise up to 100 conversations. One that is refused holds up no other',
    body: bulkSchema,
    reply: z.object({ results: z.array(bulkResultSchema) }),
  },
  'GET /views': {
    summary: "List your own saved views and the team's, by name",
    reply: z.object({ views: z.array(savedViewSchema) }),
  },
  'POST /views': { summary: 'Save a filter as a view', body: viewInputSchema, reply: savedViewSchema },
  'PUT /views/:id': { summary: 'Change a saved view', body: viewInputSchema, reply: savedViewSchema },
  'DELETE /views/:id': { summary: "Delete one of your own views or of the team's", reply: done },
} satisfies RouteTable;
