import type { Order } from '../../../tools/orders/order.ts';
import type { Draft } from './draft.ts';
import type { Evidence } from './evidence.ts';
import { type Entry, type Named, Names } from './names.ts';
import { COVER } from './phrases.ts';

/** Finds the evidence's own order numbers, tracking numbers, products and addresses in a sentence. */
export class KnownNames {
  readonly #orderIds: Names;
  readonly #trackingNumbers: Names;
  readonly #items: Names;
  readonly #itemNouns: Names;
  readonly #details: Names;

  constructor({ orders, misses, mentionedOrderIds }: Evidence) {
    const each = (names: (order: Order) => (string | undefined)[] | undefined) =>
      orders.flatMap((order) => (names(order) ?? []).map((name): Entry => [name, order]));

    const unseen = [...mentionedOrderIds, ...misses.map(({ orderId }) => orderId)];
    this.#orderIds = new Names([
      ...each(({ id }) => [id, /\d{4,}$/.exec(id)?.[0]]),
      ...unseen.map((id): Entry => [id]),
    ]);
    this.#trackingNumbers = new Names(each(({ shipments }) => shipments?.map((one) => one.trackingNumber)));
    this.#items = new Names(each(({ items }) => items?.map(({ name }) => name)));
    this.#itemNouns = new Names(
      each(({ items }) => items?.map(({ name }) => /\p{Ll}{4,}$/u.exec(name ?? '')?.[0])),
    );
    this.#details = new Names(
      each(({ items = [], shippingAddress = {}, customerId }) =>
        [
          ...items.flatMap(({ sku, name }) => [sku, ...(name?.split(' ') ?? [])]),
          ...Object.values(shippingAddress),
        ]
          .concat(shippingAddress.line1?.match(/^\d+ \S+|\d{4,}/g) ?? [], customerId)
          .filter((detail) => detail !== undefined && detail.length > 2 && /\d/.test(detail)),
      ),
    );
  }

  takeOrderIds(draft: Draft): Named[] {
    return draft.cover(this.#orderIds.find(draft.rest), COVER.order);
  }

  takeTrackingNumbers(draft: Draft): Named[] {
    return draft.cover(this.#trackingNumbers.find(draft.rest));
  }

  /** People shorten "Travel headphones" to its last word, which is left uncovered: it may mean more. */
  takeItems(draft: Draft): Named[] {
    return [...draft.cover(this.#items.find(draft.rest), COVER.name), ...this.#itemNouns.find(draft.rest)];
  }

  coverDetails(draft: Draft): void {
    draft.cover(this.#details.find(draft.rest), COVER.name);
  }
}
