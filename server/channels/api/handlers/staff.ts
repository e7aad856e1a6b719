import type { Request } from 'express';
import type { Nodes } from '../../../conversations/nodes.ts';
import type { SavedReplies } from '../../../desk/saved-replies.ts';
import type { Accounts } from '../../../desk/staff/accounts.ts';
import { passwordCheck } from '../../../desk/staff/password-check.ts';
import type { Roster } from '../../../desk/staff/roster.ts';
import type { ReplyOf } from '../../../protocol/api.ts';
import { Refused } from '../../../protocol/refusal.ts';
import type { staffRoutes } from '../../../protocol/routes/staff.ts';
import { sessionCookie } from '../../console/cookie.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  accounts: Accounts;
  roster: Roster;
  savedReplies: SavedReplies;
  nodes: Nodes;
  about(): Omit<ReplyOf<'GET /session'>, 'me'>;
  networkOf(request: Request): string;
}

export function staffHandlers({
  accounts,
  roster,
  savedReplies,
  about,
  networkOf,
  nodes,
}: Parts): Handlers<typeof staffRoutes> {
  const checkPassword = passwordCheck(accounts, nodes.limiter);

  return {
    'POST /session': async ({ body: { email, password }, request, response }) => {
      const token = accounts.beginSession(await checkPassword(email, password, networkOf(request)));
      response.set('Set-Cookie', sessionCookie(request, token));
      return { me: accounts.get(email), ...about() };
    },
    'GET /session': ({ session }) => ({ me: session.account, ...about() }),
    'PATCH /session': ({ by, body }) => accounts.setAvailable(by.id, body.isAvailable),
    'PUT /session/password': async ({ session: { account, token }, body, request }) => {
      await checkPassword(account.email, body.current, networkOf(request));
      await accounts.setPassword(account, body.password, token);
    },
    'DELETE /session': ({ session, request, response }) => {
      accounts.endSession(session.token);
      response.set('Set-Cookie', sessionCookie(request));
    },

    'GET /staff': () => ({ staff: roster.all() }),
    'POST /staff': ({ body }) => accounts.add(body),
    'POST /staff/:id/reset': ({ params }) => accounts.setPassword(accounts.get(params.id)),
    'DELETE /staff/:id': ({ params, by }) => {
      const { id } = accounts.get(params.id);
      if (id === by?.id) throw new Refused('conflict', 'You cannot remove yourself. Ask another admin.');
      accounts.remove(id);
    },

    'GET /saved-replies': () => ({ savedReplies: savedReplies.all() }),
    'POST /saved-replies': ({ body }) => savedReplies.add(body),
    'PUT /saved-replies/:id': ({ params, body }) => savedReplies.change(params.id, body),
    'DELETE /saved-replies/:id': ({ params }) => savedReplies.remove(params.id),
  };
}
