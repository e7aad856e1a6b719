import Big from 'big.js';
import { decimalOf } from '../../money.ts';
import type { Item } from '../../orders/order.ts';
import { Unreadable } from '../skipped.ts';
import { convert, type Reading } from './convert.ts';
import type { Values } from './vocabulary.ts';

/** A line's total divided by its quantity, to as many decimals as the total has. */
function priceIn(total: string | undefined, quantity: number | undefined): string | undefined {
  if (!total || !quantity) return undefined;
  return decimalOf(Big(total).div(quantity).round(total.split('.')[1]?.length));
}

/**
 * One bad line should not hide a whole order from its customer. But words in a column of figures may mean that
 * the cells have slipped, so the line then keeps nothing but its name.
 */
export function itemOf(values: Values, row: number, reading: Reading): Item {
  try {
    const item = convert(values, row, reading);
    const quantity = item['items.quantity'] ? Number(item['items.quantity']) : undefined;
    const price = item['items.price'] ?? priceIn(item['items.total'], quantity);
    return { sku: item['items.sku'], name: item['items.name'], quantity, price };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    reading.job.findings.warn(row, `the item keeps only its name, if it has one. ${error.message}.`);
    return { name: values['items.name']?.toString() };
  }
}
