import { z } from 'zod';
import { isBeyondPrimary } from '../../fallbacks/chain.ts';
import { dayOf } from '../calendar.ts';
import { skuKey, wordsOf } from '../products/product.ts';
import { report, type StoreReport } from '../report.ts';
import { defineTool, optional, type ToolResult } from '../tool.ts';
import type { OrderLookup } from './lookup.ts';
import { type Miss, type Refused, refuse, reportMiss } from './misses.ts';
import type { Item, Order } from './order.ts';

const MAX_LISTED = 20;

interface Listed extends StoreReport {
  outcome: 'found';
  /** Newest first. Empty when the customer has orders, but none in the period. */
  orders: Order[];
  /** How many older orders in the period were left off. */
  more?: number;
  /** How many orders have no date, and so may or may not belong to the period. */
  undated?: number;
  /** The order system does not show older orders, so there may be more. */
  olderHidden?: true;
}

export type ListOrdersOutput = Listed | Miss | Refused;

/** A day. Any time after it is dropped, since models often add one. */
const day = z
  .string()
  .transform((value) => value.replace(/T.*/, ''))
  .pipe(z.iso.date('expected a day such as 2026-09-15'));

export function isPlacedWithin(
  { placedAt }: Order,
  { from, to }: { from?: string; to?: string },
  timeZone: string,
): boolean {
  const placed = placedAt && dayOf(placedAt, timeZone);
  return !!placed && placed >= (from ?? placed) && placed <= (to ?? placed);
}

/** Gives a test of whether an order has an item with that SKU, or with all those words in its name and options. */
function holding(named: string): (order: Order) => boolean {
  const wanted = wordsOf(named);
  const isIt = ({ sku = '', name = '', options = {} }: Item) => {
    const words = wordsOf([name, ...Object.values(options)].join(' '));
    return (
      skuKey(sku) === skuKey(named) || (wanted.length > 0 && wanted.every((word) => words.includes(word)))
    );
  };
  return ({ items = [] }) => items.some(isIt);
}

export const listOrders = (orders: OrderLookup) =>
  defineTool({
    name: 'list_orders',
    description:
      "List the signed-in customer's orders, newest first, optionally only those of a period or with an item. " +
      'A list from a backup may be incomplete.',
    activity: 'checking_orders',
    input: z.object({
      from: optional(day).describe('First day to include, as YYYY-MM-DD'),
      to: optional(day).describe('Last day to include, as YYYY-MM-DD'),
      item: optional(z.string().max(200)).describe("A word of an item's name, or its SKU"),
    }),
    appliesTo: ({ asker }) => asker.customer !== undefined,

    async run({ from, to, item }, { asker, ...watching }): Promise<ToolResult<ListOrdersOutput>> {
      if (asker.isExpired) return refuse('sign_in_expired');
      if (!asker.customer) return refuse('needs_sign_in');

      const reading = await orders.list(asker.customer, watching);
      if (reading.kind !== 'found') return reportMiss(reading);

      const hasPeriod = from !== undefined || to !== undefined;
      const isInPeriod = (order: Order) => isPlacedWithin(order, { from, to }, asker.timeZone);
      const withItem = item === undefined ? reading.value : reading.value.filter(holding(item));
      const matching = hasPeriod ? withItem.filter(isInPeriod) : withItem;
      const undated = hasPeriod ? withItem.filter(({ placedAt }) => !placedAt).length : 0;
      const listed = matching.slice(0, MAX_LISTED);
      const more = matching.length - listed.length;

      const output = {
        orders: listed,
        ...(more > 0 && { more }),
        ...(undated > 0 && { undated }),
        ...((reading.isPartial || isBeyondPrimary(reading)) && { olderHidden: true as const }),
      };
      return {
        ...report(reading, { outcome: 'found', ...output }),
        orders: listed,
        listed: { from, to, item },
      };
    },
  });
