import type { Review } from '../../../changes/review.ts';
import type { StaffChanges } from '../../../changes/staff/staff-changes.ts';
import type { changeRoutes } from '../../../protocol/routes/changes.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  review: Review;
  staffChanges: StaffChanges;
}

export function changeHandlers({ review, staffChanges }: Parts): Handlers<typeof changeRoutes> {
  return {
    'GET /changes': ({ query }) => review.page(query.list, query.after),
    'GET /changes/:id': ({ params }) => review.read(params.id),
    'POST /changes/:id/approve': ({ params, by }) => review.approve(params.id, by),
    'POST /changes/:id/reject': ({ params, body, by }) => review.reject(params.id, body.reason, by),
    'POST /changes/:id/complete': ({ params, by }) => review.complete(params.id, by),
    'POST /changes/:id/close': ({ params, by }) => review.close(params.id, by),

    'GET /orders/:id/changes': ({ params }) => ({ changes: review.pendingOn(params.id) }),
    'GET /orders/:id/change-options': ({ params, query }) =>
      staffChanges.options(params.id, query.conversationId),
    'POST /orders/:id/preview': ({ params, body }) => staffChanges.preview(params.id, body),
    'POST /orders/:id/changes': async ({ params, body, by, session }) =>
      review.read(await staffChanges.confirm(params.id, body, by, session.account.role === 'admin')),
  };
}
