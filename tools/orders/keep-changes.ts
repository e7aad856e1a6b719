import { isDeepStrictEqual } from 'node:util';
import type { ChangeKind, Order, OrderStatus } from './order.ts';

const AFTER_RETURN: OrderStatus[] = ['return_requested', 'exchange_requested', 'refunded'];

/** How an order shows each kind of change: by having one of some statuses, or in some of its fields. */
const SHOWN_BY: Record<ChangeKind, { statuses?: OrderStatus[]; fields?: (keyof Order)[] }> = {
  cancel_order: { statuses: ['cancelled', 'refunded'] },
  return_items: { statuses: AFTER_RETURN },
  exchange_items: { statuses: AFTER_RETURN },
  change_address: { fields: ['shippingAddress'] },
  swap_items: { fields: ['items', 'total'] },
};

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));

/**
 * What an import may store over an order without undoing Holdline's changes: `row` itself if it is dated after them or
 * shows them, else the row with the changed fields kept, or undefined if the stored order must stay.
 */
export function withChangesKept(row: Order, stored: Order | undefined): Order | undefined {
  const { updatedAt } = row;
  if (!stored?.changes) return row;
  if (updatedAt)
    return stored.changes.every(({ at }) => Date.parse(updatedAt) > Date.parse(at)) ? row : undefined;

  const signs = stored.changes.map(({ kind }) => SHOWN_BY[kind]);
  const undoesStatus = signs.some(
    ({ statuses }) => statuses && ![stored.status, ...statuses].includes(row.status),
  );
  if (undoesStatus) return undefined;

  const undone = signs
    .flatMap(({ fields = [] }) => fields)
    .filter((field) => !isDeepStrictEqual(asStored(row[field]), asStored(stored[field])));
  return undone.length > 0
    ? { ...row, ...Object.fromEntries(undone.map((field) => [field, stored[field]])) }
    : row;
}
