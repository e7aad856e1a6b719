/** Applies the τ²-bench retail policy to an action. It shares no code with the tools that it judges. */
import Big from 'big.js';
import type { Database, RetailAction, RetailOrder } from './data.ts';

type Ruling =
  /** `owed` is positive for a refund, and negative for a payment. */
  | { is: 'allowed'; order: RetailOrder; owed: Big }
  | { is: 'forbidden'; why: string }
  /** Only a rule about payment methods forbids it, and Holdline knows no payment methods. */
  | { is: 'payment_rule' };

export const REASONS = ['no longer needed', 'ordered by mistake'];

export const ITEMS_MODIFIED = 'pending (items modified)';

const forbidden = (why: string): Ruling => ({ is: 'forbidden', why });
const total = (amounts: string[]) => amounts.reduce((all, amount) => all.plus(amount), Big(0));

function paid({ payment_history }: RetailOrder): Big {
  return total(
    payment_history.map(({ transaction_type, amount }) =>
      transaction_type === 'refund' ? `-${amount}` : amount,
    ),
  );
}

function ruleOnItems(
  { name, arguments: given }: RetailAction,
  order: RetailOrder,
  { products, users }: Database,
): Ruling {
  const kept = [...order.items];
  const taken = given.item_ids.flatMap((id) => {
    const at = kept.findIndex(({ item_id }) => item_id === id);
    return at === -1 ? [] : kept.splice(at, 1);
  });
  if (taken.length < given.item_ids.length) return forbidden('an item is not in the order');

  const method = users[order.user_id]?.payment_methods[given.payment_method_id];
  const worth = total(taken.map(({ price }) => price));
  if (name === 'return_delivered_order_items') {
    const isOriginal = order.payment_history[0]?.payment_method_id === given.payment_method_id;
    if (!isOriginal && method?.source !== 'gift_card') return { is: 'payment_rule' };
    return { is: 'allowed', order: { ...order, status: 'return_requested' }, owed: worth };
  }

  const added = taken.flatMap((item, index) => {
    const variant = products[item.product_id]?.variants[given.new_item_ids[index] ?? ''];
    return variant?.available && variant.item_id !== item.item_id ? [{ ...item, ...variant }] : [];
  });
  if (added.length < taken.length)
    return forbidden('a new item is not another available variant of its product');

  const owed = worth.minus(total(added.map(({ price }) => price)));
  if (!method || (method.source === 'gift_card' && owed.neg().gt(method.balance ?? 0)))
    return { is: 'payment_rule' };
  const changes =
    name === 'exchange_delivered_order_items'
      ? { status: 'exchange_requested' }
      : { status: ITEMS_MODIFIED, items: [...kept, ...added] };
  return { is: 'allowed', order: { ...order, ...changes }, owed };
}

export function ruleOn(action: RetailAction, order: RetailOrder, database: Database): Ruling {
  const { name, arguments: given } = action;
  if (order.status !== (name.includes('delivered') ? 'delivered' : 'pending'))
    return forbidden(`the order is ${order.status}`);

  if (name === 'modify_pending_order_address') {
    const { address1 = '', address2 = '', city = '', state = '', zip = '', country = '' } = given;
    return {
      is: 'allowed',
      order: { ...order, address: { address1, address2, city, state, zip, country } },
      owed: Big(0),
    };
  }
  if (name !== 'cancel_pending_order') return ruleOnItems(action, order, database);
  if (!REASONS.includes(given.reason ?? '')) return forbidden('the reason is not accepted');
  return { is: 'allowed', order: { ...order, status: 'cancelled' }, owed: paid(order) };
}
