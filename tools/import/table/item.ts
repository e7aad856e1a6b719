import Big from 'big.js';
import { decimalOf } from '../../money.ts';
import type { Item } from '../../orders/order.ts';
import { Unreadable } from '../skipped.ts';
import { convert, type Reading, within } from './convert.ts';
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
    const { total, price, quantity: count, ...named } = within('items.', convert(values, row, reading)) ?? {};
    const quantity = count ? Number(count) : undefined;
    return { ...named, quantity, price: price ?? priceIn(total, quantity) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    reading.job.findings.warn(row, `the item keeps only its name, if it has one. ${error.message}.`);
    return { name: values['items.name']?.toString() };
  }
}
