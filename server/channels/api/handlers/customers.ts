import type { OrderLookup } from '../../../../tools/orders/lookup.ts';
import { emailKey } from '../../../../tools/orders/order.ts';
import type { Conversations } from '../../../conversations/conversations.ts';
import { derivedId } from '../../../conversations/derived-id.ts';
import { vouchedFor } from '../../../conversations/guest-state.ts';
import type { ConversationState } from '../../../conversations/state.ts';
import type { Desk } from '../../../desk/desk.ts';
import type { Inbox } from '../../../desk/inbox.ts';
import { ordersOfCustomer } from '../../../desk/staff-orders.ts';
import { Refused } from '../../../protocol/refusal.ts';
import type { customerRoutes } from '../../../protocol/routes/customers.ts';
import type { Settings } from '../../../settings/settings.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  conversations: Conversations;
  desk: Desk;
  inbox: Inbox;
  lookup: OrderLookup;
  settings: Settings;
}

/** What ties a conversation to the customer whom it was found by. */
function linkOf(state: ConversationState, { email, customerId }: { email?: string; customerId?: string }) {
  if (state.channel === 'email') return 'mail';
  const vouched = vouchedFor(state)?.email;
  const isTheirs =
    (customerId && customerId === state.customerId) || (vouched && emailKey(vouched) === email);
  return isTheirs ? 'verified' : 'typed';
}

export function customerHandlers(parts: Parts): Handlers<typeof customerRoutes> {
  const { conversations, desk, inbox, lookup, settings } = parts;

  return {
    'GET /customer/conversations': ({ query, by }) => {
      const { customerId, email } = query;
      const ids = conversations.journal.addresses.conversationsOf({
        customerId,
        emails: email ? [email] : [],
      });
      return {
        conversations: ids.map((id) => ({
          ...inbox.entry(id, by?.id),
          link: linkOf(conversations.state(id), query),
        })),
      };
    },

    'GET /customer/orders': ({ query }) =>
      ordersOfCustomer(lookup, { id: query.customerId, email: query.email }),

    'POST /conversations': ({ body: { email, subject, text, clientId }, by }) => {
      if (!settings.email)
        throw new Refused('conflict', 'Email is not set up, so nothing can be sent. It needs SMTP_URL.');

      const conversationId = conversations.openByEmail(email, subject, derivedId(by.id, clientId, email));
      if (text) desk.reply(conversationId, { text, clientId }, by);
      return { ok: true, conversationId };
    },
  };
}
