import type { Request } from 'express';
import type { Nodes } from '../../../conversations/nodes.ts';
import type { Mentions } from '../../../desk/mentions.ts';
import type { SavedReplies } from '../../../desk/saved-replies/saved-replies.ts';
import type { Accounts } from '../../../desk/staff/accounts.ts';
import { passwordCheck } from '../../../desk/staff/password-check.ts';
import type { Roster } from '../../../desk/staff/roster.ts';
import type { ReplyOf } from '../../../protocol/api.ts';
import type { Account } from '../../../protocol/desk.ts';
import { Refused } from '../../../protocol/refusal.ts';
import type { staffRoutes } from '../../../protocol/routes/staff.ts';
import { sessionCookie } from '../../console/cookie.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  accounts: Accounts;
  roster: Roster;
  mentions: Mentions;
  savedReplies: SavedReplies;
  nodes: Nodes;
  about(): Omit<ReplyOf<'GET /session'>, 'me'>;
  networkOf(request: Request): string;
}

export function staffHandlers({
  accounts,
  roster,
  mentions,
  savedReplies,
  about,
  networkOf,
  nodes,
}: Parts): Handlers<typeof staffRoutes> {
  const checkPassword = passwordCheck(accounts, nodes.limiter);

  /** Of the nodes that would each take away a different admin at once, lets only the first go on. */
  async function settleLossOf({ id, role }: Account): Promise<void> {
    if (role !== 'admin' || (await nodes.first(`admins:${accounts.adminsKey()}`, id)) === id) return;
    throw new Refused('conflict', 'Someone else has just changed who is an admin. Try again in a minute.');
  }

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
    'PATCH /staff/:id': async ({ params, body: { role }, by }) => {
      const account = accounts.get(params.id);
      if (role !== 'admin') await settleLossOf(account);
      accounts.setRole(account.id, role, by?.id);
      return accounts.get(account.id);
    },
    'POST /staff/:id/reset': ({ params }) => accounts.setPassword(accounts.get(params.id)),
    'DELETE /staff/:id': async ({ params, by }) => {
      const account = accounts.get(params.id);
      if (account.id === by?.id)
        throw new Refused('conflict', 'You cannot remove yourself. Ask another admin.');
      await settleLossOf(account);
      accounts.remove(account.id, by?.id);
    },

    'GET /mentions': ({ query, by }) => mentions.page(by.id, query.after),
    'POST /mentions/:id/read': ({ params, by }) => mentions.markRead(params.id, by),

    'GET /saved-replies': () => ({ savedReplies: savedReplies.all() }),
    'POST /saved-replies': ({ body }) => savedReplies.add(body),
    'PUT /saved-replies/:id': ({ params, body }) => savedReplies.change(params.id, body),
    'DELETE /saved-replies/:id': ({ params }) => savedReplies.remove(params.id),
  };
}
