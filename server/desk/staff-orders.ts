import { isBeyondPrimary, type Reading } from '../../fallbacks/chain.ts';
import { type Customer, visibleTo } from '../../tools/orders/access.ts';
import type { OrderLookup } from '../../tools/orders/lookup.ts';
import type { Order } from '../../tools/orders/order.ts';
import { oldestOfEach } from '../bot/reply.ts';
import { vouchedFor } from '../conversations/guest-state.ts';
import type { ConversationState } from '../conversations/state.ts';

const MAX_ORDERS = 50;

function gather(readings: Reading<Order[]>[]) {
  const found = readings.flatMap((reading) => (reading.kind === 'found' ? reading.value : []));
  const sources = readings.flatMap((reading) =>
    reading.kind === 'unavailable' || (reading.kind !== 'found' && isBeyondPrimary(reading))
      ? []
      : reading.source,
  );
  const isWhole = (reading: Reading<Order[]>) =>
    reading.kind === 'absent' || (reading.kind === 'found' && !reading.source.backup && !reading.isPartial);

  return {
    orders: [...new Map(found.map((order) => [order.id, order])).values()],
    sources: oldestOfEach(sources),
    isComplete: readings.every(isWhole),
  };
}

/** The orders with these numbers, whoever's they are, and then the rest of the conversation's customer's. */
export async function ordersAround(lookup: OrderLookup, state: ConversationState, numbers: string[]) {
  const customer = vouchedFor(state);
  return gather(
    await Promise.all([
      ...numbers.map((orderId) => lookup.find(orderId, { isStaff: true })),
      ...(customer ? [lookup.list(customer)] : []),
    ]),
  );
}

export async function anyOrder(lookup: OrderLookup, orderId: string) {
  return gather([await lookup.find(orderId, { isStaff: true })]);
}

/** A customer's orders, by the shop's id for them or by their address. */
export async function ordersOfCustomer(lookup: OrderLookup, customer: Customer) {
  const { orders, isComplete, sources } = gather([await lookup.list(customer)]);
  return {
    orders: orders.slice(0, MAX_ORDERS),
    sources,
    isComplete: isComplete && orders.length <= MAX_ORDERS,
  };
}

/**
 * The orders that a conversation's customer has shown to be theirs. Of one that they have only named, it gives just the
 * number and status, or a stranger could type a number and have staff read out its address.
 */
export async function ordersOf(lookup: OrderLookup, state: ConversationState, discussed: string[]) {
  const customer = vouchedFor(state);
  const { orders, ...rest } = await ordersAround(lookup, state, discussed);

  const isTheirs = (order: Order) => visibleTo(order, customer, state.typedEmails);
  const unverified = orders.filter((order) => !isTheirs(order)).map(({ id, status }) => ({ id, status }));
  return { orders: orders.filter(isTheirs).slice(0, MAX_ORDERS), unverified, ...rest };
}
