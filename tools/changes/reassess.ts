import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../orders/edit.ts';
import type { Order } from '../orders/order.ts';
import type { Primary } from '../orders/store.ts';
import { vettedOrder } from '../orders/traits.ts';
import type { Product, ProductQuery } from '../products/product.ts';
import type { Store } from '../store.ts';
import type { Agreed, Applied } from './agreed.ts';
import { assess, type Circumstances, needsProducts } from './assess.ts';
import { type Change, requestFor, withoutRefund } from './change.ts';
import { variantKeysOf } from './items.ts';
import { needsApproval, type Rules } from './rules.ts';

export interface Shop extends Pick<Circumstances, 'rules' | 'timeZone'> {
  primary: Primary;
  products: Store<ProductQuery, Product>;
  isReadOnly: boolean;
  /** How long an API may take to show a change that it was sent. */
  settleMs: number;
}

export const CHANGED: Applied = {
  outcome: 'rejected',
  objection: { is: 'forbidden', code: 'order_changed' },
};

export const MAY_NOT_WRITE = 'Holdline may not write this change to the order system.';
export const READ_ONLY: Applied = { outcome: 'for_staff', why: MAY_NOT_WRITE };

/** The outcome when the primary lacks the order. It goes to staff, since the order may come back, as in a restore. */
export const notShown = ({ name }: Primary): Applied => ({
  outcome: 'for_staff',
  why: `${name} does not show that order.`,
});

/** A change without the variants' ids that its card lacks. The card may rest on an order that was read without them. */
function asOnCard(now: Change, card: Change): Change {
  const items = now.items?.map(({ variantId, ...item }, index) =>
    card.items?.[index]?.variantId ? { ...item, variantId } : item,
  );
  return items ? { ...now, items } : now;
}

/** A change without what only decides how its replacements are named to staff. */
const termsOf = (change: Change) => ({
  ...withoutRefund(change),
  items: change.items?.map(({ to, ...item }) => ({ ...item, to: to && { ...to, isSkuMadeUp: undefined } })),
});

/** Whether a confirmed card still matches. One that named no refund matches any, unless staff must approve that one. */
function holds(card: Change, now: Change, rules: Rules): boolean {
  if (!isDeepStrictEqual(termsOf(card), termsOf(asOnCard(now, card)))) return false;
  if (card.refundOwed !== undefined) return card.refundOwed === now.refundOwed;
  return needsApproval(card, rules) || !needsApproval(now, rules);
}

/** Assesses a confirmed change on the current order. Gives the edit to write, or a rejection if the card is outdated. */
export async function reassess(
  order: Order,
  { id, change, proposedAt, staff }: Agreed,
  shop: Shop,
  signal: AbortSignal,
): Promise<{ edit: Edit; change: Change } | { rejection: Applied }> {
  const skus = variantKeysOf(change.items);
  const found = needsProducts(change.kind) && (await shop.products.search({ kind: 'sku', skus }, signal));
  const products = found ? found.candidates.map(({ record }) => record) : [];
  const circumstances = { ...shop, products, askedAt: proposedAt, staff };
  const now = assess(requestFor(change), vettedOrder(order, shop.primary.traits), circumstances);

  if ('objection' in now) return { rejection: { outcome: 'rejected', objection: now.objection } };
  if (!holds(change, now.change, shop.rules)) return { rejection: CHANGED };

  const { orderId: _orderId, currency: _currency, address: _address, ...terms } = now.change;
  const mark = { id, at: new Date().toISOString(), from: order.status, ...terms };
  return { edit: { ...now.edit, mark }, change: now.change };
}
