import { z } from 'zod';
import {
  checklistSchema,
  listedRevisionSchema,
  problemsSchema,
  settingsDraft,
  settingsSchema,
} from '../settings.ts';
import { cursor, next, type RouteTable } from './route.ts';

export const settingsRoutes = {
  'GET /settings': {
    summary: 'The settings that can be changed while Holdline runs',
    access: 'admin',
    reply: settingsSchema,
  },
  'PATCH /settings': {
    summary: 'Change some settings on every node. If one of them is wrong, none is saved',
    access: 'admin',
    body: settingsDraft.extend({
      version: z.string().max(200).describe('The version that was edited. An outdated one is a conflict.'),
    }),
    maxBody: '1mb',
    reply: settingsSchema,
  },
  'POST /settings/check': {
    summary: 'List what is wrong with some changes, without saving them',
    access: 'admin',
    body: settingsDraft,
    maxBody: '1mb',
    reply: problemsSchema,
  },
  'GET /settings/history': {
    summary: 'List the saves, newest first',
    access: 'admin',
    query: z.object({ after: cursor }),
    reply: z.object({ revisions: z.array(listedRevisionSchema), next }),
  },
  'POST /settings/history/:id/undo': {
    summary: 'Undo one save, unless one of its settings has been changed since',
    access: 'admin',
    reply: settingsSchema,
  },
  'GET /settings/sentences': {
    summary: "List one language's built-in sentences, with the values that each may show",
    access: 'admin',
    query: z.object({ language: z.string().max(50).default('en') }),
    reply: z.object({
      sentences: z.array(z.object({ name: z.string(), values: z.array(z.string()), builtIn: z.string() })),
    }),
  },
  'GET /settings/checklist': {
    summary: 'What is left to do before going live',
    access: 'admin',
    reply: checklistSchema,
  },
} satisfies RouteTable;
