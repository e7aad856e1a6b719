import { z } from 'zod';
import { accountSchema, colleagueSchema, mentionSchema, roleSchema, savedReplySchema } from '../desk.ts';
import { emailAddress, messageText, oneLine, password } from '../inputs.ts';
import { PLACEHOLDERS, unknownPlaceholdersIn } from '../placeholders.ts';
import { tagsSchema } from '../triage.ts';
import { cursor, done, next, type RouteTable } from './route.ts';

const session = z.object({
  me: accountSchema,
  shop: z.object({ name: z.string().optional(), timeZone: z.string() }),
  hasModel: z.boolean(),
  hasEmail: z.boolean(),
});

const withPassword = z.object({
  account: accountSchema,
  password: z.string().describe('Made at random, and shown this once.'),
});

const savedText = messageText.superRefine((text, context) => {
  const [unknown] = unknownPlaceholdersIn(text);
  const known = PLACEHOLDERS.map((name) => `{${name}}`).join(', ');
  if (unknown) context.addIssue(`${unknown} is not a placeholder. Use one of ${known}`);
});

const savedReply = {
  body: z.object({
    title: oneLine(80),
    text: savedText,
    tags: tagsSchema.default([]),
    resolves: z.boolean().default(false),
  }),
  reply: savedReplySchema,
};

export const newAccountSchema = z.object({
  email: emailAddress,
  name: oneLine(80).describe('Customers see it.'),
  role: roleSchema.default('staff'),
});

export const staffRoutes = {
  'POST /session': {
    summary: 'Sign in, which sets the cookie',
    access: 'anyone',
    body: z.object({ email: emailAddress, password: z.string().max(200) }),
    reply: session,
  },
  'GET /session': {
    summary: 'Who is signed in. While there is no account at all, the refusal has the code `no_accounts`',
    access: 'person',
    reply: session,
  },
  'PATCH /session': {
    summary: 'Say whether you are available',
    access: 'person',
    body: z.object({ isAvailable: z.boolean() }),
    reply: done,
  },
  'PUT /session/password': {
    summary: 'Change your password, which signs you out everywhere else',
    access: 'person',
    body: z.object({ current: z.string().max(200), password }),
    reply: done,
  },
  'DELETE /session': { summary: 'Sign out', access: 'person', reply: done },

  'GET /staff': { summary: 'List the staff', reply: z.object({ staff: z.array(colleagueSchema) }) },
  'POST /staff': { summary: 'Add someone', access: 'admin', body: newAccountSchema, reply: withPassword },
  'PATCH /staff/:id': {
    summary: "Change someone's role, at once. Refused with 409 for the last admin",
    access: 'admin',
    body: z.strictObject({ role: roleSchema }),
    reply: accountSchema,
  },
  'POST /staff/:id/reset': {
    summary: 'Give someone a new password, and sign them out',
    access: 'admin',
    reply: withPassword,
  },
  'DELETE /staff/:id': {
    summary:
      'Remove someone other than yourself or the last admin. Their access ends, and their conversations go to the queue',
    access: 'admin',
    reply: done,
  },

  'GET /mentions': {
    summary: 'List the notes that mention you, newest first, 50 at a time',
    access: 'person',
    query: z.object({ after: cursor }),
    reply: z.object({ mentions: z.array(mentionSchema), next }),
  },
  'POST /mentions/:id/read': { summary: 'Mark a mention of you as read', access: 'person', reply: done },

  'GET /saved-replies': {
    summary: "List the team's saved replies, by title",
    reply: z.object({ savedReplies: z.array(savedReplySchema) }),
  },
  'POST /saved-replies': { summary: 'Save a reply', ...savedReply },
  'PUT /saved-replies/:id': { summary: 'Change a saved reply', ...savedReply },
  'DELETE /saved-replies/:id': { summary: 'Delete a saved reply', reply: done },
} satisfies RouteTable;
