import { z } from 'zod';
import { siteSchema } from './articles.ts';
import { instant } from './message.ts';

const health = z.object({
  state: z.enum(['up', 'down']),
  since: instant,
  cause: z.string().optional().describe('Why it is down.'),
});

export const statusSchema = z.object({
  sources: z.array(
    health.extend({
      name: z.string(),
      isStarting: z
        .boolean()
        .optional()
        .describe('It is down only because its first copy is not complete. That is no outage.'),
      role: z.enum([
        'primary',
        'backup',
        'products',
        'archive',
        'model',
        'embeddings',
        'email',
        'mailbox',
        'tool',
        'relay',
        'record',
      ]),
    }),
  ),
  backup: z.object({
    orders: z.int(),
    products: z.int(),
    asOf: instant.nullable().describe('Null until the first full copy is complete.'),
  }),
  refusing: z
    .string()
    .optional()
    .describe('Why every message is refused, once a database has been taken from under the service.'),
  loss: z
    .object({
      lacking: z.int(),
      held: z.int(),
      isEmpty: z.boolean(),
      isEstimate: z.boolean().describe('`lacking` was worked out from a sample.'),
      isAccepted: z.boolean().describe('An admin has accepted it, and the backup has yet to follow.'),
    })
    .optional()
    .describe(
      'While the primary counts as down because it lacks so many of the orders that the backup holds.',
    ),
  knowledge: z.object({
    files: z.int(),
    passages: z.int(),
    unreadable: z.array(z.object({ file: z.string(), cause: z.string() })),
    leftOut: z.array(z.object({ file: z.string(), what: z.string() })),
    guessed: z
      .array(z.object({ file: z.string(), what: z.string() }))
      .describe('The files whose encoding is a guess, with a word as it was read.'),
    sites: z.array(siteSchema.omit({ leftOut: true })),
  }),
  tokens: z.object({ today: z.int(), perDay: z.int() }),
  nodes: z
    .array(z.object({ id: z.string(), isSelf: z.boolean(), isLeader: z.boolean() }))
    .optional()
    .describe('With several nodes: those that this one knows to be there.'),
  goneNodes: z
    .array(z.object({ id: z.string(), heardAt: instant }))
    .optional()
    .describe('With several nodes: those that were stopped or fell silent in the past day.'),
  outbox: z.object({
    pending: z.int(),
    cause: z.string().optional().describe('Why deliveries are failing, if any are.'),
  }),
});

export const historySchema = z
  .object({
    name: z.string(),
    since: instant.describe('The start of what is known, at most a week ago.'),
    outages: z
      .array(z.object({ from: instant, until: instant.nullable(), cause: z.string() }))
      .describe('The latest 100, newest first. `until` is null while it lasts.'),
    unknown: z
      .array(z.object({ from: instant, until: instant }))
      .describe('When Holdline itself was not running, oldest first.'),
  })
  .describe("One source's past week.");

export const maintenanceSchema = z.object({
  id: z
    .string()
    .nullable()
    .describe('Null for a window in the settings file, which only that file can change.'),
  from: instant,
  until: instant,
});

export type Status = z.output<typeof statusSchema>;
export type SourceHistory = z.output<typeof historySchema>;
export type Maintenance = z.output<typeof maintenanceSchema>;
