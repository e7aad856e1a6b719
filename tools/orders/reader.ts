import type { Logger } from 'pino';
import { type Order, salvageOrder } from './order.ts';

const MAX_REPORTED = 100;

/** The most items, shipments or refunds in one order. Checking a longer list would hold the event loop. */
export const MAX_LIST_ENTRIES = 5_000;

/** Replaces a list that is too long, so that the order's schema reports it as unreadable. */
export const TOO_LONG = 'too long';

/** The fields that hold nothing personal, so that a log may show their values. */
const QUOTED = ['status', 'currency', 'total', 'paid', 'placedAt', 'updatedAt', 'deliveredAt'];

/** Reads a record as an order; undefined if it has no number. `original` is the record as the shop has it. */
type OrderReader = (raw: Record<string, unknown>, original?: unknown) => Order | undefined;

function withoutLongLists(raw: Record<string, unknown>): Record<string, unknown> {
  const long = Object.keys(raw).filter(
    (name) => Array.isArray(raw[name]) && raw[name].length > MAX_LIST_ENTRIES,
  );
  return long.length === 0 ? raw : { ...raw, ...Object.fromEntries(long.map((name) => [name, TOO_LONG])) };
}

/** Salvages a source's orders, and logs each kind of trouble once. */
export function orderReader(log: Logger): OrderReader {
  const reported = new Set<string>();
  const isNew = (trouble: string) =>
    reported.size < MAX_REPORTED && !reported.has(trouble) && reported.add(trouble);

  return (raw, original = raw) => {
    const { order, unreadable } = salvageOrder(withoutLongLists(raw));
    if (!order && isNew('id'))
      log.warn(
        { fields: Object.keys(Object(original)) },
        'some records have no order number, and are passed over',
      );

    for (const field of order ? unreadable : []) {
      const value = QUOTED.includes(field) ? String(raw[field]).slice(0, 60) : undefined;
      if (isNew(field === 'status' ? `status ${value}` : field))
        log.warn({ field, value, example: order?.id }, 'some orders have a field that cannot be read');
    }
    return order;
  };
}
