import { z } from 'zod';
import { maintenanceWindow } from '../inputs.ts';
import { breakdownSchema, dimensionSchema, periodSchema, reportSchema, tableNameSchema } from '../report.ts';
import { historySchema, maintenanceSchema, statusSchema } from '../status.ts';
import { bytes, done, type RouteTable } from './route.ts';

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
  'GET /reports': { summary: 'Figures for some days', query: periodSchema, reply: reportSchema },
  'GET /reports/breakdown': {
    summary: "The desk's figures for each person, tag or channel",
    query: periodSchema.extend({ by: dimensionSchema }),
    reply: breakdownSchema,
  },
  'GET /reports/csv': {
    summary: 'One table of the reports as CSV',
    query: periodSchema.extend({ table: tableNameSchema }),
    reply: bytes,
    sends: ['text/csv'],
  },
  'GET /openapi.json': { summary: 'This description', reply: z.looseObject({}) },
} satisfies RouteTable;
