import type { Feed } from '../../fallbacks/feed.ts';
import type { Terms } from '../backup.ts';
import type { Product, ProductQuery } from '../products/product.ts';
import type { Store, WritableStore } from '../store.ts';
import type { Edit } from './edit.ts';
import { withChangesKept } from './keep-changes.ts';
import { bareNumber, type ChangeKind, emailKey, keysOf, type Order, orderKey } from './order.ts';
import type { Traits } from './traits.ts';

export interface NumberQuery {
  kind: 'order';
  /** From `orderKey`. */
  key: string;
  /** The number as it was given, for a source that is case-sensitive. */
  written?: string;
}

export type OrderQuery = NumberQuery | { kind: 'customer'; customerId?: string; email?: string };

export const byNumber = (id: string): NumberQuery => ({
  kind: 'order',
  key: orderKey(id),
  written: bareNumber(id),
});

/** The order number that a probe looks up. A miss proves the source is up as well as a hit does. */
export const UNLIKELY_NUMBER = '0';

/** The ways that a source may have stored a number, likeliest first. */
export function spellingsOf({ key, written = key }: NumberQuery): string[] {
  return [...new Set([written, key, key.toLowerCase()])];
}

function termsOf(query: OrderQuery): string[] {
  if (query.kind === 'order') return [`order:${query.key}`];

  const { customerId, email } = query;
  return [...(customerId ? [`customer:${customerId}`] : []), ...(email ? [`email:${emailKey(email)}`] : [])];
}

export const ORDER_TERMS: Terms<OrderQuery, Order> = {
  ofQuery: termsOf,
  ofRecord: (order) => [
    ...new Set(keysOf(order).flatMap((key) => termsOf({ kind: 'order', key }))),
    ...termsOf({ kind: 'customer', customerId: order.customerId, email: order.email }),
  ],
  undoes: (order, copy) => withChangesKept(order, copy) !== order,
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

/** An order behind an API, which has no conditional write and keeps no marks. */
export interface Opened {
  order: Order;
  /** The edit as this API needs it, or why it would do more than it should and is left to staff. Writes nothing. */
  prepare?(edit: Edit, signal: AbortSignal): Promise<{ edit: Edit } | { why: string }>;
  /**
   * Cancels the order, changes its address, or asks for the return or exchange in `edit.mark`. Not safe to call twice. Gives the API's reason if it refused; after a
   * rejection of the promise, the edit may or may not have been written.
   */
  send(edit: Edit, signal: AbortSignal): Promise<{ refusal?: string }>;
}

/** A source of orders, as the primary or as a backup. */
export interface OrderSource extends Store<OrderQuery, Order> {
  /** The feed that the mirror follows; absent when the source cannot list its orders. */
  feed?: Feed<Order>;
  /** Resolves only if `search` would work. */
  ping(signal: AbortSignal): Promise<void>;
  /** Registers a listener for an outage that the source notices by itself. */
  onLost?(listener: () => void): void;
  /** What the shop should mend or know, although look-ups work. */
  advise?(signal: AbortSignal, orderId?: string): Promise<string[]>;
  close(): void;
}

/** The shop's own store. One that `writes` anything has either `hold` or `open`. */
export interface Primary extends OrderSource {
  /** The kinds of change that it can write. Any other is left to staff. */
  writes: readonly ChangeKind[];
  /** For each kind of change that it only records, what staff have to do there afterwards. */
  leftToDo?: Partial<Record<ChangeKind, string>>;
  traits?: Traits;
  products?: Store<ProductQuery, Product> & { feed: Feed<Product> };
  /** Reads for a change every order with this key, which is one unless the shop has used a number twice. */
  hold?(query: NumberQuery, signal: AbortSignal): Promise<Held[]>;
  open?(query: NumberQuery, signal: AbortSignal): Promise<Opened[]>;
  /** Whether the return or exchange of this action has reached the shop. One that `open`s and writes those must have it. */
  shows?(orderId: string, actionId: string, signal: AbortSignal): Promise<boolean>;
}

/** A primary in Holdline's own shape, which an import can fill. */
export type OwnStore = Primary &
  WritableStore<OrderQuery, Order> &
  Required<Pick<Primary, 'hold'>> & {
    products: WritableStore<ProductQuery, Product> & {
      /** Deletes the products with these ids, and says how many there were. Safe to call twice. */
      remove(ids: string[]): Promise<number>;
    };
  };
