import type { Insights } from '../../../desk/insights/insights.ts';
import type { Maintenance, Window } from '../../../desk/maintenance.ts';
import type { Outages } from '../../../desk/outages.ts';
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
  insights: Insights;
}

function written({ id, from, until }: Window) {
  return { id, from: new Date(from).toISOString(), until: new Date(until).toISOString() };
}

export function serviceHandlers({
  status,
  acceptLoss,
  outages,
  maintenance,
  insights,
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
    'GET /reports': ({ query }) => insights.report(query),
    'GET /openapi.json': describeApi,
  };
}
