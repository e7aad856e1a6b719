import Big from 'big.js';
import { type Order, orderKey } from '../orders/order.ts';
import type { Row } from './json-lines.ts';

const BATCH_SIZE = 500;

/** ISO 4217's code for "no currency". */
const NO_CURRENCY = 'XXX';

export interface ImportSummary {
  orders: number;
  /** Line items, whatever their quantities. */
  items: number;
  totals: Record<string, string>;
  skipped: { row: number; reason: string }[];
}

/** Streams rows into `save`. `unknownFields` names what the file has and the order shape does not. */
export async function importOrders(
  rows: AsyncIterable<Row>,
  save: (orders: Order[]) => Promise<void>,
): Promise<{ summary: ImportSummary; unknownFields: string[] }> {
  const skipped: ImportSummary['skipped'] = [];
  const firstRows = new Map<string, number>();
  const totals = new Map<string, Big>();
  const unknownFields = new Set<string>();
  let items = 0;
  let batch: Order[] = [];

  for await (const entry of rows) {
    if ('reason' in entry) {
      skipped.push(entry);
      continue;
    }

    const { order, row } = entry;
    const firstRow = firstRows.get(orderKey(order.id));
    if (firstRow !== undefined) {
      skipped.push({ row, reason: `order ${order.id} is already on row ${firstRow}` });
      continue;
    }

    firstRows.set(orderKey(order.id), row);
    items += order.items?.length ?? 0;
    for (const name of entry.unknownFields) unknownFields.add(name);
    const currency = order.currency ?? NO_CURRENCY;
    if (order.total) totals.set(currency, Big(order.total).plus(totals.get(currency) ?? 0));

    if (batch.push(order) < BATCH_SIZE) continue;
    await save(batch);
    batch = [];
  }
  await save(batch);

  const written = Object.fromEntries([...totals].map(([currency, total]) => [currency, decimalOf(total)]));
  return {
    summary: { orders: firstRows.size, items, totals: written, skipped },
    unknownFields: [...unknownFields],
  };
}

/** Two decimals, or more where rounding to two would change the amount. */
function decimalOf(amount: Big): string {
  return amount.round(2).eq(amount) ? amount.toFixed(2) : amount.toFixed();
}
