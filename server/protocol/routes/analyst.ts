import { z } from 'zod';
import { analysisEntrySchema, analysisSchema, habitsSchema, modeSchema, uploadSchema } from '../analysis.ts';
import { messageText } from '../inputs.ts';
import { bytes, done, type RouteTable } from './route.ts';

export const analystRoutes = {
  'GET /uploads': {
    summary: "List the analyst's files",
    access: 'admin',
    reply: z.object({ uploads: z.array(uploadSchema) }),
  },
  'PUT /uploads/:name': {
    summary:
      'Add or replace a file for the analyst. One that cannot be read is refused, with the cause or with `questions`',
    access: 'admin',
    takesFile: true,
    query: habitsSchema,
    reply: z.object({
      notes: z.array(z.string()).describe('How it was read.'),
      hasWarnings: z.boolean().describe('A note tells of something that was left out, changed or doubtful.'),
      hasReplaced: z.boolean().describe('There was a file of that name.'),
    }),
  },
  'DELETE /uploads/:name': { summary: "Delete one of the analyst's files", access: 'admin', reply: done },
  'GET /analyses': {
    summary: 'List the latest analyses, newest first',
    access: 'admin',
    reply: z.object({ analyses: z.array(analysisEntrySchema) }),
  },
  'POST /analyses': {
    summary: 'Start an analysis. It goes on in the background',
    access: 'admin',
    body: z.object({
      question: messageText,
      mode: modeSchema.default('react'),
      follows: z
        .string()
        .max(100)
        .optional()
        .describe('An analysis whose question and answer this one goes on from.'),
    }),
    reply: analysisSchema,
  },
  'GET /analyses/:id': { summary: 'Read an analysis as it stands', access: 'admin', reply: analysisSchema },
  'POST /analyses/:id/reply': {
    summary: "Answer the analyst's question",
    access: 'admin',
    body: z.object({ text: messageText }),
    reply: done,
  },
  'POST /analyses/:id/approve': { summary: 'Let the proposed plan run', access: 'admin', reply: done },
  'POST /analyses/:id/stop': { summary: 'End an analysis at once', access: 'admin', reply: done },
  'GET /analyses/:id/csv': {
    summary: "Export a query's result. Text that a spreadsheet would run gets an apostrophe first",
    access: 'admin',
    query: z.object({ result: z.coerce.number().int().min(1) }),
    sends: ['text/csv'],
    reply: bytes,
  },
} satisfies RouteTable;
