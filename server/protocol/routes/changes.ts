import { z } from 'zod';
import { changeEntrySchema, changeListSchema } from '../changes.ts';
import { actionItemSchema } from '../desk.ts';
import { oneLine } from '../inputs.ts';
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
} satisfies RouteTable;
