import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../orders/edit.ts';
import type { Order } from '../orders/order.ts';
import type { Primary } from '../orders/store.ts';
import type { Product, ProductQuery } from '../products/product.ts';
import type { Store } from '../store.ts';
import type { Agreed, Applied } from './agreed.ts';
import { assess, type Circumstances, needsProducts } from './assess.ts';
import { wishOf } from './change.ts';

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

/** What to write, if the order as it is now gives exactly the card that was confirmed. */
export async function judge(
  order: Order,
  { id, change, proposedAt }: Agreed,
  shop: Shop,
  signal: AbortSignal,
): Promise<{ edit: Edit } | { rejection: Applied }> {
  const skus = change.items?.flatMap(({ sku }) => sku ?? []) ?? [];
  const found = needsProducts(change.kind) && (await shop.products.search({ kind: 'sku', skus }, signal));
  const products = found ? found.candidates.map(({ record }) => record) : [];
  const now = assess(wishOf(change), order, { ...shop, products, askedAt: proposedAt });

  if ('objection' in now) return { rejection: { outcome: 'rejected', objection: now.objection } };
  if (!isDeepStrictEqual(now.change, change)) return { rejection: CHANGED };

  const { orderId: _orderId, currency: _currency, address: _address, ...terms } = change;
  return { edit: { ...now.edit, mark: { id, at: new Date().toISOString(), from: order.status, ...terms } } };
}
