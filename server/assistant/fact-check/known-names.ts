import type { Order } from '../../../tools/orders/order.ts';
import type { Token } from '../extract/text.ts';
import type { Draft } from './draft.ts';
import type { Evidence } from './evidence.ts';
import { escapeRegExp, normalise } from './normalise.ts';
import { COVER, execAll, tokenOf } from './phrases.ts';

/** A name, and the orders that have it. An order that was only mentioned has none. */
export type Named = Token & { orders: Order[] };

type Entry = [name: string | undefined, order?: Order];

/** So that neither B-1042 nor 1042.50 is taken for order 1042. */
const START = String.raw`(?:(?<![a-z\d]|[a-z\d]-|\d[.,])|(?![a-z\d#]))`;
const END = String.raw`(?:(?![a-z\d]|[.-]\d)|(?<![a-z\d]))`;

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

/** Names that may be written with or without their spaces, hyphens and `#`. */
class Names {
  readonly #orders = new Map<string, Order[]>();
  readonly #pattern?: RegExp;

  constructor(entries: Entry[]) {
    for (const [name, order] of entries) {
      const key = name && keyOf(normalise(name));
      if (key) this.#orders.set(key, [...(this.#orders.get(key) ?? []), ...(order ? [order] : [])]);
    }
    if (this.#orders.size === 0) return;

    const longestFirst = [...this.#orders.keys()].sort((one, other) => other.length - one.length);
    const spellings = longestFirst
      .map((key) => key.replace(/(?<=.)(?=.)/gs, ' '))
      .map((spaced) => escapeRegExp(spaced).replaceAll(' ', '[ -]?'));
    this.#pattern = new RegExp(`${START}#?(${spellings.join('|')})(?:(?<=[a-z])e?s)?${END}`, 'g');
  }

  find(text: string): Named[] {
    if (!this.#pattern) return [];
    return execAll(this.#pattern, text).map((match) => ({
      ...tokenOf(match),
      orders: this.#orders.get(keyOf(match[1] ?? '')) ?? [],
    }));
  }
}

export function keyOf(normalised: string): string {
  return normalised.replace(/^#|[ -]/g, '');
}
