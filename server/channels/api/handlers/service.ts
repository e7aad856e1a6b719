import { csvOf } from '../../../../tools/tables/write-csv.ts';
import type { Maintenance, Window } from '../../../desk/maintenance.ts';
import type { Outages } from '../../../desk/outages.ts';
import type { Reports } from '../../../desk/reports.ts';
import { Refused } from '../../../protocol/refusal.ts';
import type { serviceRoutes } from '../../../protocol/routes/service.ts';
import type { Status } from '../../../protocol/status.ts';
import { describeApi } from '../openapi.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  status: () => Status;
  acceptLoss: (loss: NonNullable<Status['loss']>) => void;
  outages: Outages;
  maintenance: Maintenance;
  reports: Reports;
}

function written({ id, from, until }: Window) {
  return { id, from: new Date(from).toISOString(), until: new Date(until).toISOString() };
}

export function serviceHandlers({
  status,
  acceptLoss,
  outages,
  maintenance,
  reports,
}: Parts): Handlers<typeof serviceRoutes> {
  return {
    'GET /status': status,
    'GET /outages': () => ({ sources: outages.histories() }),
    'POST /loss/accept': () => {
      const { loss } = status();
      if (!loss)
        throw new Refused('conflict', 'The primary lacks no orders now, so there is no loss to accept.');
      acceptLoss(loss);
    },
    'GET /maintenance': () => ({ windows: maintenance.windows().map(written) }),
    'POST /maintenance': ({ body }) => written(maintenance.announce(body)),
    'DELETE /maintenance/:id': ({ params }) => maintenance.cancel(params.id),
    'GET /reports': ({ query }) => reports.overview(query),
    'GET /reports/breakdown': ({ query }) => reports.breakdown(query, query.by),
    'GET /reports/csv': async ({ query, response }) => {
      const csv = csvOf(await reports.table(query, query.table));
      response.attachment(`holdline-${query.table}-${query.days}-days.csv`).send(csv);
    },
    'GET /openapi.json': describeApi,
  };
}
