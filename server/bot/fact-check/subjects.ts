import type { Order } from '../../../tools/orders/order.ts';
import type { Span } from '../../language/extract/text.ts';
import { isWithin } from './clauses.ts';
import type { Lexicon } from './lexicon.ts';
import type { Reading } from './reader.ts';

/** The orders that a claim is about. There are none when it is about an order that no tool returned. */
export interface Subject {
  orders: Order[];
  mustHoldFor: 'every' | 'some';
}

interface Reference extends Span, Subject {
  isNumber: boolean;
}

export function holdsFor({ orders, mustHoldFor }: Subject, test: (order: Order) => boolean): boolean {
  return orders.length > 0 && orders[mustHoldFor](test);
}

/** Follows which order a reply is talking about. It never looks past the sentence in hand. */
export class Subjects {
  readonly #orders: Order[];
  readonly #words: Lexicon;
  readonly #named = new Set<Order>();
  #focus?: Subject;

  constructor(orders: Order[], words: Lexicon) {
    this.#orders = orders;
    this.#words = words;
  }

  /** Every order that the reply has named by its number so far. */
  get named(): Order[] {
    return [...this.#named];
  }

  /** Moves on to the next sentence, and gives the subject of any span in it. */
  enter(reading: Reading): (span: Span) => Subject {
    for (const order of reading.orderIds.flatMap(({ orders }) => orders)) this.#named.add(order);

    const numbers = this.#numbersIn(reading);
    const references = [...numbers, ...this.#descriptionsIn(reading, numbers)].sort(byStart);
    const earlier = this.#focus;
    this.#focus = references.at(-1) ?? earlier;

    return (span) => {
      const { clauses } = reading;
      const clause = clauses.around(span);
      const before = references.findLast(({ start }) => start <= span.start);
      const after = references.find(({ start }) => start > span.start);

      if (after?.isNumber && this.#words.belongsTo.is(clauses.text.slice(span.end, after.start)))
        return after;
      if (before && before.end > clause.start) return before;
      if (after && after.start < clause.end) return after;
      if (before) return before;

      // A row is about its own order. Prose may finish with the last one before it turns to the next.
      if (after?.isNumber) return earlier && !/^[-|•\d]/.test(reading.text) ? either(earlier, after) : after;
      return earlier ?? { orders: this.#orders, mustHoldFor: 'every' };
    };
  }

  /** Numbers with nothing but "and" between them are one subject. */
  #numbersIn({ orderIds, clauses }: Reading): Reference[] {
    const groups: Reference[] = [];
    for (const { start, end, orders } of orderIds) {
      const last = groups.at(-1);
      if (last && this.#words.and.is(clauses.text.slice(last.end, start))) {
        const isKnown = last.orders.length > 0 && orders.length > 0;
        Object.assign(last, { end, orders: isKnown ? [...new Set([...last.orders, ...orders])] : [] });
      } else groups.push({ start, end, orders, mustHoldFor: 'every', isNumber: true });
    }
    return groups;
  }

  /** "Both", "the other one", "your latest order", "the headphones". */
  #descriptionsIn({ clauses, items }: Reading, numbers: Reference[]): Reference[] {
    if (this.#orders.length < 2) return [];
    const { allOrders, someOrder, otherOrder, newestOrder } = this.#words;

    const numbersBefore = (span: Span) => numbers.filter(({ start }) => start < span.start);
    const current = (span: Span) => (numbersBefore(span).at(-1) ?? this.#focus)?.orders ?? [];
    const isUnnumbered = (span: Span) => {
      const clause = clauses.around(span);
      return !numbers.some((number) => isWithin(number, clause));
    };
    const refer = (
      { start, end }: Span,
      mustHoldFor: Subject['mustHoldFor'],
      orders: Order[],
    ): Reference => ({
      start,
      end,
      orders,
      mustHoldFor,
      isNumber: false,
    });

    const everyOne = (span: Span) => {
      const here = numbersBefore(span).flatMap(({ orders }) => orders);
      return here.length > 0 ? here : this.#named.size > 1 ? this.named : this.#orders;
    };
    const others = (span: Span) =>
      this.#orders.filter((order) => current(span).length > 1 || order !== current(span)[0]);
    const newest = this.#orders.toSorted((one, other) =>
      (other.placedAt ?? '').localeCompare(one.placedAt ?? ''),
    );
    const changesSubject = (item: Span & { orders: Order[] }) =>
      numbersBefore(item).length === 0 &&
      !(current(item).length === 1 && current(item).every((order) => item.orders.includes(order)));

    return [
      ...allOrders.find(clauses.text).map((word) => refer(word, 'every', everyOne(word))),
      ...[
        ...someOrder.find(clauses.text).map((word) => refer(word, 'some', this.#orders)),
        ...otherOrder.find(clauses.text).map((word) => refer(word, 'some', others(word))),
        ...newestOrder.find(clauses.text).map((word) => refer(word, 'every', newest.slice(0, 1))),
        ...items.filter(changesSubject).map((item) => refer(item, 'some', item.orders)),
      ].filter(isUnnumbered),
    ];
  }
}

function either(one: Subject, other: Subject): Subject {
  return { orders: [...one.orders, ...other.orders], mustHoldFor: 'some' };
}

function byStart(one: Span, other: Span): number {
  return one.start - other.start;
}
