import { z } from 'zod';
import { maintenanceWindow } from '../inputs.ts';
import { reportSchema } from '../report.ts';
import { historySchema, maintenanceSchema, statusSchema } from '../status.ts';
import { done, type RouteTable } from './route.ts';

const MAX_REPORT_DAYS = 366;

export const serviceRoutes = {
  'GET /status': { summary: 'The state of each source, the backup and the outbox', reply: statusSchema },
  'GET /outages': {
    summary: 'When each source was down',
    reply: z.object({ sources: z.array(historySchema) }),
  },
  'POST /loss/accept': {
    summary: 'Believe a primary that has lost orders. The backup then drops them too, on every node',
    access: 'admin',
    reply: done,
  },
  'GET /maintenance': {
    summary: 'List the maintenance windows that have not ended, soonest first',
    reply: z.object({ windows: z.array(maintenanceSchema) }),
  },
  'POST /maintenance': {
    summary: 'Announce maintenance of the order primary. Answers from the backup then say when it returns',
    access: 'admin',
    body: maintenanceWindow,
    reply: maintenanceSchema,
  },
  'DELETE /maintenance/:id': { summary: 'Call a window off', access: 'admin', reply: done },
  'GET /reports': {
    summary: 'Figures for some days',
    query: z.object({
      days: z.coerce.number().int().min(1).max(MAX_REPORT_DAYS).default(30),
      to: z.iso.date().optional().describe('The last day; today by default.'),
    }),
    reply: reportSchema,
  },
  'GET /openapi.json': { summary: 'This description', reply: z.looseObject({}) },
} satisfies RouteTable;
