/** The τ²-bench shop's rules, records and actions in Holdline's terms. */
import type { ChangeRequest } from '../../../../tools/changes/change.ts';
import { sum } from '../../../../tools/money.ts';
import { type ChangeKind, type Order, orderSchema } from '../../../../tools/orders/order.ts';
import type { Product } from '../../../../tools/products/product.ts';
import type { Database, RetailAction, RetailOrder } from './data.ts';
import { ITEMS_MODIFIED, REASONS } from './policy.ts';

/** The shop's policy as `changes` settings. Its orders have no dates, so there is no return window. */
export const RULES = {
  cancel_order: { statuses: ['pending'], reasons: REASONS },
  change_address: { statuses: ['pending'] },
  swap_items: { statuses: ['pending'], isFinal: true },
  return_items: { withinDays: 'off' },
  exchange_items: { withinDays: 'off' },
};

export const KINDS: Record<string, ChangeKind | undefined> = {
  cancel_pending_order: 'cancel_order',
  modify_pending_order_address: 'change_address',
  modify_pending_order_items: 'swap_items',
  return_delivered_order_items: 'return_items',
  exchange_delivered_order_items: 'exchange_items',
};

const STATUSES: Record<string, string | undefined> = { processed: 'shipped', [ITEMS_MODIFIED]: 'pending' };

function addressOf({ address1, address2, city, state, zip, country }: Partial<RetailOrder['address']>) {
  return { line1: address1, line2: address2 || undefined, city, region: state, postalCode: zip, country };
}

const SOURCES: Record<string, string | undefined> = { paypal: 'PayPal', gift_card: 'Gift card' };

/** The method of the latest payment, which replaces any earlier one. */
function methodOf({ user_id, payment_history }: RetailOrder, users: Database['users']): string | undefined {
  const latest = payment_history.findLast(({ transaction_type }) => transaction_type === 'payment');
  const {
    source = '',
    brand,
    last_four,
  } = users[user_id]?.payment_methods[latest?.payment_method_id ?? ''] ?? {};
  return brand && last_four
    ? `${brand.replace(/^./, (first) => first.toUpperCase())} ending in ${last_four}`
    : SOURCES[source];
}

export function orderOf(order: RetailOrder, users: Database['users'] = {}): Order {
  const { order_id, user_id, status, address, items, payment_history } = order;
  const moved = (type: string) =>
    payment_history.filter(({ transaction_type }) => transaction_type === type).map(({ amount }) => amount);
  return orderSchema.parse({
    id: order_id,
    customerId: user_id,
    status: STATUSES[status] ?? status,
    currency: 'USD',
    total: sum(moved('payment')).toFixed(2),
    paymentMethod: methodOf(order, users),
    refunds: moved('refund').map((amount) => ({ amount })),
    items: items.map(({ item_id, name, options, price }) => ({
      sku: item_id,
      name,
      options,
      quantity: 1,
      price,
    })),
    shippingAddress: addressOf(address),
  });
}

export function productsOf({ products }: Database): Product[] {
  return Object.values(products).map(({ product_id, name, variants }) => ({
    id: product_id,
    name,
    currency: 'USD',
    variants: Object.values(variants).map(({ item_id, ...variant }) => ({ sku: item_id, ...variant })),
  }));
}

export function requestOf(
  { arguments: given }: RetailAction,
  kind: ChangeKind,
  orderId: string,
): ChangeRequest {
  const items = given.item_ids.map((item, index) => ({
    item,
    quantity: 1,
    newSku: given.new_item_ids[index],
  }));
  return { kind, orderId, reason: given.reason, items, address: addressOf(given) };
}
