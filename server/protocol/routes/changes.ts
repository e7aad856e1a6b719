import { z } from 'zod';
import { changeEntrySchema, changeListSchema } from '../changes.ts';
import { actionItemSchema } from '../desk.ts';
import { clientId, oneLine } from '../inputs.ts';
import { changeOptionsSchema, previewSchema, staffRequestSchema } from '../staff-changes.ts';
import { cursor, done, next, type RouteTable } from './route.ts';

export const changeRoutes = {
  'GET /changes': {
    summary: 'List changes to orders, 50 at a time, the latest to move first',
    query: z.object({ list: changeListSchema.default('todo'), after: cursor }),
    reply: z.object({ changes: z.array(changeEntrySchema), next }),
  },
  'GET /changes/:id': {
    summary: 'Read a change with its audit trail, oldest step first',
    reply: changeEntrySchema.extend({ trail: z.array(actionItemSchema) }),
  },
  'POST /changes/:id/approve': {
    summary: 'Approve one that is `awaiting_approval`. The rules are still checked when it is written',
    reply: done,
  },
  'POST /changes/:id/reject': {
    summary: 'Turn down one that is `awaiting_approval` or `with_staff`',
    body: z.object({ reason: oneLine(500).optional().describe('The customer reads it.') }).default({}),
    reply: done,
  },
  'POST /changes/:id/complete': {
    summary: 'Say that staff have made one that is `with_staff`. The customer is told',
    reply: done,
  },
  'POST /changes/:id/close': {
    summary: 'Take one that `needsFollowUp` off the list. The customer is not told',
    reply: done,
  },
  'GET /orders/:id/changes': {
    summary: 'List the confirmed changes to an order that have not ended',
    reply: z.object({ changes: z.array(changeEntrySchema) }),
  },
  'GET /orders/:id/change-options': {
    summary: 'Read which changes staff can make to an order, with its items and their variants',
    access: 'person',
    query: staffRequestSchema.pick({ conversationId: true }),
    reply: changeOptionsSchema,
  },
  'POST /orders/:id/preview': {
    summary: "Work out the card for a change of one's own, and the rules that forbid it. Nothing is stored",
    access: 'person',
    body: staffRequestSchema,
    reply: previewSchema,
  },
  'POST /orders/:id/changes': {
    summary: "Confirm a previewed change in one's own name. Refused if the card would now be different",
    access: 'person',
    body: staffRequestSchema.extend({
      card: z.string().max(100).describe('From the preview.'),
      clientId: clientId.describe('Sending the same one again makes no second change.'),
      overrideReason: oneLine(500).optional().describe("An admin's reason for overriding the shop's rules."),
    }),
    reply: changeEntrySchema,
  },
} satisfies RouteTable;
