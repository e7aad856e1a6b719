import type { Order } from '../../../tools/orders/order.ts';
import type { Token } from '../../language/extract/text.ts';
import { normalise } from './normalise.ts';

/** A name, and the orders that have it. An order that was only mentioned has none. */
export type Named = Token & { orders: Order[] };

export type Entry = [name: string | undefined, order?: Order];

/** So that neither B-1042 nor 1042.50 is taken for order 1042. A word may be in the plural. */
const START = /(?<![a-z\d]|[a-z\d]-|\d[.,])|(?![a-z\d#])/y;
const END = /(?:(?<=[a-z])e?s)?(?:(?![a-z\d]|[.-]\d)|(?<![a-z\d]))/y;

/**
 * Names that may be written with or without their spaces, hyphens and `#`. They differ in every turn, and
 * compiling an expression of them would cost many times the search.
 */
export class Names {
  readonly #orders = new Map<string, Order[]>();
  readonly #longestFirst: string[];

  constructor(entries: Entry[]) {
    for (const [name, order] of entries) {
      const key = name && keyOf(normalise(name));
      if (key) this.#orders.set(key, [...(this.#orders.get(key) ?? []), ...(order ? [order] : [])]);
    }
    this.#longestFirst = [...this.#orders.keys()].sort((one, other) => other.length - one.length);
  }

  find(text: string): Named[] {
    const squeezed = keyOf(text);
    const keys = this.#longestFirst.filter((key) => squeezed.includes(key));
    const found: Named[] = [];

    for (let start = 0; keys.length > 0 && start < text.length; ) {
      const named = this.#at(text, start, keys);
      if (named) found.push(named);
      start = named?.end ?? start + 1;
    }
    return found;
  }

  #at(text: string, start: number, keys: string[]): Named | undefined {
    for (const key of keys) {
      const spelledTo = endOfKey(key, text, text[start] === '#' ? start + 1 : start);
      const end = spelledTo && endOfMatch(END, text, spelledTo);
      if (end && endOfMatch(START, text, start) !== undefined)
        return { text: text.slice(start, end), start, end, orders: this.#orders.get(key) ?? [] };
    }
    return undefined;
  }
}

export function keyOf(normalised: string): string {
  return normalised.replace(/^#|[ -]/g, '');
}

/** A space or a hyphen may stand between any two of its characters. */
function endOfKey(key: string, text: string, start: number): number | undefined {
  let at = start;
  for (let index = 0; index < key.length; index++, at++) {
    if (index > 0 && (text[at] === ' ' || text[at] === '-')) at++;
    if (text[at] !== key[index]) return undefined;
  }
  return at;
}

function endOfMatch(sticky: RegExp, text: string, start: number): number | undefined {
  sticky.lastIndex = start;
  return sticky.test(text) ? sticky.lastIndex : undefined;
}
