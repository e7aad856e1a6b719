import { isDeepStrictEqual } from 'node:util';
import { type Customer, visibleOrder } from '../orders/access.ts';
import type { Edit } from '../orders/edit.ts';
import { orderKey } from '../orders/order.ts';
import type { Held, Primary } from '../orders/store.ts';
import { assess, type Circumstances, needsProducts } from './assess.ts';
import { type Change, type Objection, wishOf } from './change.ts';

const MAX_TRIES = 5;

/** A change that its customer has agreed to. */
export interface Agreed {
  id: string;
  change: Change;
  customer: Customer;
  proposedAt: string;
}

export type Applied =
  | { outcome: 'done' }
  | { outcome: 'rejected'; objection: Objection }
  /** Nothing was written, and nothing will be. */
  | { outcome: 'for_staff'; why: string };

export interface Shop extends Pick<Circumstances, 'rules' | 'timeZone'> {
  primary: Primary;
  isReadOnly: boolean;
}

const CHANGED: Applied = { outcome: 'rejected', objection: { is: 'forbidden', code: 'order_changed' } };
const READ_ONLY: Applied = { outcome: 'for_staff', why: 'Holdline may not write to the order system.' };

const isMarked = ({ order }: Held, id: string) => order.changes?.some((mark) => mark.id === id) ?? false;

async function judge(held: Held, agreed: Agreed, shop: Shop, signal: AbortSignal): Promise<[Applied, Edit]> {
  const { id, change, proposedAt } = agreed;
  if (isMarked(held, id)) return [{ outcome: 'done' }, {}];

  const skus = change.items?.flatMap(({ sku }) => sku ?? []) ?? [];
  const found =
    needsProducts(change.kind) && (await shop.primary.products.search({ kind: 'sku', skus }, signal));
  const products = found ? found.candidates.map(({ record }) => record) : [];
  const now = assess(wishOf(change), held.order, { ...shop, products, askedAt: proposedAt });

  const wasRejected = held.rejected.includes(id);
  if ('change' in now && isDeepStrictEqual(now.change, change) && !wasRejected) {
    const { orderId: _orderId, currency: _currency, address: _address, ...terms } = change;
    return [
      { outcome: 'done' },
      { ...now.edit, mark: { id, at: new Date().toISOString(), from: held.order.status, ...terms } },
    ];
  }

  const rejection: Applied = 'objection' in now ? { outcome: 'rejected', objection: now.objection } : CHANGED;
  // A rejection is written too. An earlier try may still be on its way, and this outdates what it had read.
  return [rejection, wasRejected ? {} : { rejected: id }];
}

/**
 * Settles a change on the primary's current state. It rejects when the outcome is unknown, and may then be
 * called again, even at the same time: the order records each action's outcome, so there is only ever one.
 */
export async function applyChange(agreed: Agreed, shop: Shop, signal: AbortSignal): Promise<Applied> {
  const { id, change, customer } = agreed;

  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const all = await shop.primary.hold(orderKey(change.orderId), signal);
    const held =
      all.find((one) => isMarked(one, id)) ?? all.find(({ order }) => visibleOrder(order, { customer }));
    if (!held) return CHANGED;

    const [applied, edit] = await judge(held, agreed, shop, signal);
    signal.throwIfAborted();
    // An outcome that is on record has an empty edit. Writing that shows that it cannot be rolled back any more.
    const result = shop.isReadOnly ? 'forbidden' : await held.write(edit);
    if (result === 'forbidden' && edit.mark) return READ_ONLY;
    if (result !== 'outdated' || !(edit.mark ?? edit.rejected)) return applied;
  }
  return { outcome: 'for_staff', why: 'The order kept changing while Holdline tried to write to it.' };
}
