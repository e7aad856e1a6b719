import { type BulkParts, runBulk } from '../../../desk/bulk.ts';
import type { SavedViews } from '../../../desk/saved-views.ts';
import type { inboxRoutes } from '../../../protocol/routes/inbox.ts';
import { foldTag } from '../../../protocol/triage-limits.ts';
import type { Handlers } from '../routes.ts';

export function inboxHandlers(parts: BulkParts & { savedViews: SavedViews }): Handlers<typeof inboxRoutes> {
  const { conversations, savedViews } = parts;

  return {
    'GET /tags': ({ query }) => ({
      tags: conversations.journal.listings.tagsInUse(foldTag(query.q)),
    }),
    'POST /conversations/bulk': async ({ body, by }) => ({ results: await runBulk(parts, body, by) }),
    'GET /views': ({ by }) => ({ views: savedViews.all(by) }),
    'POST /views': ({ body, by }) => savedViews.add(body, by),
    'PUT /views/:id': ({ params, body, by }) => savedViews.change(params.id, body, by),
    'DELETE /views/:id': ({ params, by }) => savedViews.remove(params.id, by),
  };
}
