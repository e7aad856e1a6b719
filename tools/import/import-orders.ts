import Big from 'big.js';
import { decimalOf } from '../money.ts';
import { type Order, orderKey } from '../orders/order.ts';
import { type Row, type Skipped, saveRows } from './rows.ts';

/** ISO 4217's code for "no currency". */
const NO_CURRENCY = 'XXX';

export interface ImportSummary {
  orders: number;
  /** Line items, whatever their quantities. */
  items: number;
  totals: Record<string, string>;
  skipped: Skipped[];
}

export async function importOrders(
  rows: AsyncIterable<Row<Order>>,
  save: (orders: Order[]) => Promise<void>,
): Promise<{ summary: ImportSummary; unknownFields: string[] }> {
  const totals = new Map<string, Big>();
  let items = 0;
  const tally = ({ items: lines = [], currency = NO_CURRENCY, total }: Order) => {
    items += lines.length;
    if (total) totals.set(currency, Big(total).plus(totals.get(currency) ?? 0));
  };

  const { count, skipped, unknownFields } = await saveRows(rows, {
    noun: 'order',
    keyOf: orderKey,
    tally,
    save,
  });
  const written = Object.fromEntries([...totals].map(([currency, total]) => [currency, decimalOf(total)]));
  return { summary: { orders: count, items, totals: written, skipped }, unknownFields };
}
