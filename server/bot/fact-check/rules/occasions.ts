import type { Order } from '../../../../tools/orders/order.ts';
import type { Span } from '../../../language/extract/text.ts';
import { isWithin } from '../clauses.ts';
import type { Phrases } from '../phrases.ts';
import type { Statement } from '../statement.ts';
import { assertedStates } from './statuses.ts';

/** What a time is the time of. `changed` is a change of status, such as being shipped. */
export type Occasion = 'placed' | 'changed' | 'delivered' | 'refunded' | 'forecast' | 'unspecified';

const OF_STATE: Record<string, Occasion> = {
  delivered: 'delivered',
  refunded: 'refunded',
  fully_refunded: 'refunded',
};

/** Gives each time in a sentence the nearest occasion in its clause. */
export function occasionsIn(statement: Statement): (time: Span) => Occasion {
  const { clauses, words } = statement;
  const marked = (phrases: Phrases, occasion: Occasion) =>
    phrases.find(clauses.text).map((span) => ({ ...span, occasion }));

  const happened = assertedStates(statement)
    .filter(
      ({ key, isNegated }) =>
        !isNegated && ['shipped', 'delivered', 'cancelled', 'refunded', 'fully_refunded'].includes(key),
    )
    .map((state) => ({ ...state, occasion: OF_STATE[state.key] ?? 'changed' }));

  // "Ship date: 3 May" names its occasion with no verb. An estimated one is a forecast.
  const labelled = [...marked(words.changeDates, 'changed'), ...marked(words.refundDates, 'refunded')].filter(
    (mark) => !clauses.has(words.forecasts, mark),
  );

  const marks = [
    ...happened,
    ...labelled,
    ...marked(words.placed, 'placed').filter((mark) => !clauses.isSupposed(mark)),
    ...marked(words.asOf, 'unspecified'),
    ...marked(words.forecasts, 'forecast').filter(
      (mark) => !clauses.has(words.doubts, mark) && !clauses.isAsked(mark),
    ),
  ];

  return (time) => {
    const clause = clauses.around(time);
    const distance = ({ start, end }: Span) => Math.max(start - time.end, time.start - end, 0);
    const inClause = marks.filter((mark) => isWithin(mark, clause));
    return inClause.sort((one, other) => distance(one) - distance(other))[0]?.occasion ?? 'unspecified';
  };
}

/** The instants that a time may stand for. An order keeps no date of shipping, only that of its last change. */
export function instantsOf(
  { subjectOf, evidence, orderIds }: Statement,
  time: Span,
  occasion: Occasion,
): string[] {
  const refundTimes = ({ refunds = [] }: Order) => refunds.map(({ at }) => at);
  const ofOrder: Record<Occasion, (order: Order) => (string | undefined)[]> = {
    placed: (order) => [order.placedAt],
    changed: (order) => [order.updatedAt],
    delivered: (order) => [order.deliveredAt ?? order.updatedAt],
    refunded: (order) => (refundTimes(order).some(Boolean) ? refundTimes(order) : [order.updatedAt]),
    forecast: () => [],
    unspecified: (order) => [order.placedAt, order.updatedAt, order.deliveredAt, ...refundTimes(order)],
  };

  const { orders } = subjectOf(time);
  const own = orders.flatMap(ofOrder[occasion]).filter((instant) => instant !== undefined);

  // "Orders placed since 1 May" gives the bound of a list, not an order's own date.
  const isOpen = occasion === 'unspecified' || (occasion === 'placed' && orderIds.length === 0);
  return isOpen
    ? [...own, ...evidence.instants.filter((instant) => !Number.isNaN(Date.parse(instant)))]
    : own;
}
