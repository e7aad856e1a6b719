import type { Feed } from '../../fallbacks/feed.ts';
import type { Order } from './order.ts';

export type OrderQuery =
  /** `key` comes from `orderKey`. */
  { kind: 'order'; key: string } | { kind: 'customer'; customerId?: string; email?: string };

export interface Candidate {
  order: Order;
  /** From a copy: when this order was last known to be true. */
  asOf?: string;
}

/** Somewhere orders can be read. */
export interface OrderStore {
  name: string;
  /**
   * Every order that matches, in any order, and perhaps some near misses: the caller applies the exact
   * comparison and the rule of who may see what. `asOf` is how current a copy's list is.
   */
  search(query: OrderQuery, signal: AbortSignal): Promise<{ candidates: Candidate[]; asOf?: string }>;
  /** Resolves only if `search` would work. */
  ping(signal: AbortSignal): Promise<void>;
}

/** The store that holds the truth. */
export interface Primary extends OrderStore {
  feed: Feed<Order>;
  /** Inserts or replaces by order number. Safe to call twice. */
  save(orders: Order[]): Promise<void>;
  /** Tells of an outage that the primary notices by itself. */
  onLost?(listener: () => void): void;
  close(): void;
}
