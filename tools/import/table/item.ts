import Big from 'big.js';
import { decimalOf } from '../../money.ts';
import { optionsOf } from '../../orders/details.ts';
import type { Item } from '../../orders/order.ts';
import { Unreadable } from '../skipped.ts';
import { convert, type TableContext } from './convert.ts';
import type { Values } from './vocabulary.ts';

/** A line's total divided by its quantity, to as many decimals as the total has. */
function priceIn(total: string | undefined, quantity: number | undefined): string | undefined {
  if (!total || !quantity) return undefined;
  return decimalOf(Big(total).div(quantity).round(total.split('.')[1]?.length));
}

/**
 * One line item. If a cell is unreadable the order is still imported, but the item keeps only its name, because words
 * in a column of figures may mean that the cells have shifted.
 */
export function itemOf(values: Values, row: number, context: TableContext): Item {
  try {
    const item = convert(values, row, context);
    const quantity = item['items.quantity'] ? Number(item['items.quantity']) : undefined;
    const price = item['items.price'] ?? priceIn(item['items.total'], quantity);
    const options = optionsOf(item['items.options']);
    return { sku: item['items.sku'], name: item['items.name'], options, quantity, price };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    context.job.findings.warn(row, `the item keeps only its name, if it has one. ${error.message}.`);
    return { name: values['items.name']?.toString() };
  }
}
