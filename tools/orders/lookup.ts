import { type Chain, chain, type Reading, type ReadOptions, type Source } from '../../fallbacks/chain.ts';
import { answerOf, type Store, type StoreLink } from '../store.ts';
import { type Credentials, type Customer, visibleOrder } from './access.ts';
import { type Order, orderKey } from './order.ts';
import { byNumber, type OrderQuery } from './store.ts';
import { type Traits, vettedOrder } from './traits.ts';

interface Request {
  query: OrderQuery;
  credentials: Credentials;
}

/** A store limited to the asker's own orders, so that someone else's order takes the same path as an unknown one. */
function ownOrders(store: Store<OrderQuery, Order>, traits?: Traits): Source<Request, Order[]> {
  return {
    name: store.name,
    async read({ query, credentials }, signal) {
      const found = await store.search(query, signal);
      const visible = found.candidates.flatMap((candidate) => {
        if (query.kind === 'order' && orderKey(candidate.record.id) !== query.key) return [];
        const record = visibleOrder(candidate.record, credentials);
        return record ? [{ ...candidate, record: vettedOrder(record, traits) }] : [];
      });
      if (visible.length === 0 && !found.isPartial) await store.confirmMiss?.();
      return answerOf(
        visible.sort((left, right) => newestFirst(left.record, right.record)),
        found,
      );
    },
  };
}

/** Sorts orders newest first, undated last. Ties go by number, so that every store gives the same list. */
function newestFirst(left: Order, right: Order): number {
  const placed = ({ placedAt }: Order) => (placedAt ? Date.parse(placedAt) : 0);
  return placed(right) - placed(left) || right.id.localeCompare(left.id, 'en', { numeric: true });
}

/** Reads a customer's own orders from the best store that can answer. */
export class OrderLookup {
  readonly #chain: Chain<Request, Order[]>;

  constructor(links: StoreLink<OrderQuery, Order>[], traits?: Traits) {
    this.#chain = chain(links.map(({ store, ...link }) => ({ ...link, source: ownOrders(store, traits) })));
  }

  find(orderId: string, credentials: Credentials, options?: ReadOptions): Promise<Reading<Order[]>> {
    return this.#chain.read({ query: byNumber(orderId), credentials }, options);
  }

  list(customer: Customer, options?: ReadOptions): Promise<Reading<Order[]>> {
    const query: OrderQuery = { kind: 'customer', customerId: customer.id, email: customer.email };
    return this.#chain.read({ query, credentials: { customer } }, options);
  }
}
