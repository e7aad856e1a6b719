import type { Review } from '../../../changes/review.ts';
import type { changeRoutes } from '../../../protocol/routes/changes.ts';
import type { Handlers } from '../routes.ts';

export function changeHandlers(review: Review): Handlers<typeof changeRoutes> {
  return {
    'GET /changes': ({ query }) => review.page(query.list, query.after),
    'GET /changes/:id': ({ params }) => review.read(params.id),
    'POST /changes/:id/approve': ({ params, by }) => review.approve(params.id, by),
    'POST /changes/:id/reject': ({ params, body, by }) => review.reject(params.id, body.reason, by),
    'POST /changes/:id/complete': ({ params, by }) => review.complete(params.id, by),
    'POST /changes/:id/close': ({ params, by }) => review.close(params.id, by),
  };
}
