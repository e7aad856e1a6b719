import { visibleTo } from '../../../tools/orders/access.ts';
import type { OrderLookup } from '../../../tools/orders/lookup.ts';
import { isNumberOf, type Order, orderKey } from '../../../tools/orders/order.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { provenCustomer, vouchedFor } from '../../conversations/guest-state.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { Filled, Person } from '../../protocol/desk.ts';
import { isOfOrder, placeholdersIn } from '../../protocol/placeholders.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Briefing } from '../briefs/briefing.ts';
import { ordersAround } from '../staff-orders.ts';
import { fillText } from './fill-text.ts';
import { orderValues } from './order-values.ts';

interface Parts {
  conversations: Conversations;
  briefing: Briefing;
  lookup: OrderLookup;
  understanding: Understanding;
  settings: Pick<Settings, 'shop'>;
}

const NO_ORDERS = { orders: [] as Order[], sources: [], isComplete: true };

const numbered = (orders: Order[], number: string) =>
  orders.find((order) => isNumberOf(order, orderKey(number)));

export type FillReply = ReturnType<typeof replyFiller>;

/**
 * Fills in a reply's placeholders for a conversation. Unless `orderId` names one, the order is the one last discussed,
 * or else the customer's newest, and it is used only if the conversation has proved it.
 */
export function replyFiller({ conversations, briefing, lookup, understanding, settings }: Parts) {
  return async (
    id: string,
    { text, orderId }: { text: string; orderId?: string },
    by?: Person,
  ): Promise<Filled> => {
    const state = conversations.state(id);
    const customer = vouchedFor(state);
    const wanted = placeholdersIn(text);
    const numbers = [...(orderId ? [orderId] : []), ...briefing.brief(id).orderIds];
    const { orders, sources, isComplete } = wanted.some(isOfOrder)
      ? await ordersAround(lookup, state, numbers)
      : NO_ORDERS;

    // An email that a guest has merely typed opens an order, but not its address.
    const typedEmails = wanted.includes('order.address') ? [] : state.typedEmails;
    const isProved = (order: Order) => visibleTo(order, provenCustomer(state), typedEmails) !== undefined;
    const [first] = numbers;
    const meant = first === undefined ? orders[0] : numbered(orders, first);
    if (orderId && !meant && wanted.some(isOfOrder))
      throw isComplete
        ? new Refused('not_found', `No order has the number ${orderId}.`)
        : new Refused('unavailable', `Order ${orderId} cannot be read right now.`);
    const order = meant && (orderId || isProved(meant)) ? meant : undefined;

    // Dates, amounts and the status take the language of the text around them.
    const language = understanding.languageOf(text.replace(/\{[^{}]*\}/g, ' '), []).tag;
    const values = {
      customer: customer?.name?.trim() || state.mailName || null,
      'customer.email': customer?.email ?? state.replyEmail ?? null,
      me: by?.name ?? null,
      shop: settings.shop().name ?? null,
      ...(order && orderValues(order, understanding.voiceOf({ ...state, language }))),
    };

    return {
      text: fillText(text, values),
      orderId: order?.id ?? null,
      orders: orders.map((one) => ({ id: one.id, status: one.status, isProved: isProved(one) })),
      backupAsOf: sources.find(({ backup }) => backup)?.asOf ?? null,
      isComplete,
    };
  };
}
