import type { Terms } from '../backup.ts';
import type { Product, ProductQuery } from '../products/product.ts';
import type { Original } from '../store.ts';
import type { Edit } from './edit.ts';
import { emailKey, type Order, orderKey } from './order.ts';

export type OrderQuery =
  /** `key` comes from `orderKey`. */
  { kind: 'order'; key: string } | { kind: 'customer'; customerId?: string; email?: string };

function termsOf(query: OrderQuery): string[] {
  if (query.kind === 'order') return [`order:${query.key}`];

  const { customerId, email } = query;
  return [...(customerId ? [`customer:${customerId}`] : []), ...(email ? [`email:${emailKey(email)}`] : [])];
}

export const ORDER_TERMS: Terms<OrderQuery, Order> = {
  ofQuery: termsOf,
  ofRecord: ({ id, customerId, email }) => [
    ...termsOf({ kind: 'order', key: orderKey(id) }),
    ...termsOf({ kind: 'customer', customerId, email }),
  ],
};

/** An order as the primary has it now, and the one way to change it. */
export interface Held {
  order: Order;
  /** The ids of the actions that were turned down on this order. */
  rejected: string[];
  /**
   * Writes all of the edit if the order is still as it was read, and otherwise none of it. `forbidden`: the
   * store will not take it. After a rejection of the promise, it may or may not have been written.
   */
  write(edit: Edit): Promise<'written' | 'outdated' | 'forbidden'>;
}

/** The shop's own store. */
export interface Primary extends Original<OrderQuery, Order> {
  products: Original<ProductQuery, Product>;
  /** Every order with this key, which is one unless the shop has used a number twice. */
  hold(key: string, signal: AbortSignal): Promise<Held[]>;
  /** Resolves only if `search` would work. */
  ping(signal: AbortSignal): Promise<void>;
  /** Tells of an outage that the primary notices by itself. */
  onLost?(listener: () => void): void;
  close(): void;
}
