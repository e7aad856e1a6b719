import type { Logger } from 'pino';
import { type Order, salvageOrder } from './order.ts';

const MAX_REPORTED = 100;

/** Of an order's items, shipments or refunds. Checking a longer list would hold the event loop. */
export const MAX_LIST_ENTRIES = 5_000;

/** Stands in for such a list, so that the order's schema names it as unreadable. */
export const TOO_LONG = 'too long';

/** Those that hold nothing personal, so that a log may show them. */
const QUOTED = ['status', 'currency', 'total', 'paid', 'placedAt', 'updatedAt', 'deliveredAt'];

/** Gives nothing for a record without a number. `original` is the record as the shop has it. */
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
