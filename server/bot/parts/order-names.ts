import { type Item, type Order, orderKey } from '../../../tools/orders/order.ts';
import { foldName } from '../../../tools/unicode.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { optionsBeside } from '../../protocol/options.ts';
import type { Turn } from '../turn.ts';

const MAX_ITEMS_NAMED = 2;

/** An item by its name and options, such as "Rain jacket (M)". */
export function itemName({ name, sku, options }: Item, voice: Voice): string {
  const item = name ?? sku ?? voice.say('unnamedItem');
  const label = optionsBeside({ name, options });
  return label ? voice.say('withDetail', { name: item, detail: label }) : item;
}

/** An item with its quantity, unless that is one and need not be shown. */
export const countedName = (item: Item, voice: Voice, { isOneShown = false } = {}) =>
  item.quantity === undefined || (item.quantity === 1 && !isOneShown)
    ? itemName(item, voice)
    : voice.say('cardItem', { quantity: item.quantity, item: itemName(item, voice), replacement: undefined });

export const namesOfItems = (items: Item[]) => items.flatMap(({ name }) => name ?? []);

/** What a customer may call an order, or these items of it. */
export const namesOf = ({ id }: Order, items: Item[]) => [id, foldName(id), ...namesOfItems(items)];

/** The first few items' names, by which a customer knows an order. Empty if it has none on record. */
export function contentsOf(items: Item[], voice: Voice, nameOf = ({ name = '' }: Item) => name): string {
  const names = [...new Set(items.filter(({ name }) => name).map(nameOf))];
  if (names.length <= MAX_ITEMS_NAMED + 1) return voice.list(names);
  const more = voice.say('moreItems', { count: names.length - MAX_ITEMS_NAMED });
  return voice.list([...names.slice(0, MAX_ITEMS_NAMED), more]);
}

/** Decides how each sentence of one reply refers to an order: by number and contents, by number, or as "it". */
export class OrderNames {
  readonly #turn: Turn;
  readonly #introduced = new Set<string>();
  #current: string | undefined;

  constructor(turn: Turn) {
    this.#turn = turn;
    // The customer knows the orders that they have just named, or have just been shown.
    const known = [...turn.understood.orderNumbers, ...turn.request.state.ordersDiscussed.slice(0, 1)];
    for (const id of turn.request.state.ordersDiscussed.length > 1 ? turn.understood.orderNumbers : known)
      this.#introduced.add(orderKey(id));
  }

  /** The order's number, with `items` after it if the customer may not know which order that is. */
  full(order: Order, items: Item[] = order.items ?? []): string {
    const { voice } = this.#turn;
    const detail = this.#introduced.has(orderKey(order.id)) ? '' : contentsOf(items, voice);
    this.#introduced.add(orderKey(order.id));
    this.#current = order.id;
    return detail ? voice.say('withDetail', { name: order.id, detail }) : order.id;
  }

  /** As `full`, but undefined if the sentence before was about this order too, so that "it" will do. */
  short(order: Order, items?: Item[]): string | undefined {
    return this.#current === order.id ? undefined : this.full(order, items);
  }

  /** Begins a part about the order with this key, or about none. "It" will do only if the last part was about it too. */
  turnTo(key: string | undefined): void {
    if (key !== orderKey(this.#current ?? '')) this.#current = undefined;
  }
}
