import { z } from 'zod';
import { isBeyondPrimary } from '../../fallbacks/chain.ts';
import { dayOf } from '../calendar.ts';
import { report, type StoreReport } from '../report.ts';
import { defineTool, optional, type ToolResult } from '../tool.ts';
import type { OrderLookup } from './lookup.ts';
import { type Miss, type Refused, refuse, reportMiss } from './misses.ts';
import type { Order } from './order.ts';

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

export const listOrders = (orders: OrderLookup) =>
  defineTool({
    name: 'list_orders',
    description:
      "List the signed-in customer's orders, newest first, optionally within a period. " +
      'A list from a backup may be incomplete.',
    activity: 'checking_orders',
    input: z.object({
      from: optional(day).describe('First day to include, as YYYY-MM-DD'),
      to: optional(day).describe('Last day to include, as YYYY-MM-DD'),
    }),

    async run({ from, to }, { asker, ...watching }): Promise<ToolResult<ListOrdersOutput>> {
      if (asker.isExpired) return refuse('sign_in_expired');
      if (!asker.customer) return refuse('needs_sign_in');

      const reading = await orders.list(asker.customer, watching);
      if (reading.kind !== 'found') return reportMiss(reading);

      const hasPeriod = from !== undefined || to !== undefined;
      const isInPeriod = (order: Order) => isPlacedWithin(order, { from, to }, asker.timeZone);
      const matching = hasPeriod ? reading.value.filter(isInPeriod) : reading.value;
      const undated = hasPeriod ? reading.value.filter(({ placedAt }) => !placedAt).length : 0;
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
        days: [from ?? [], to ?? []].flat(),
      };
    },
  });
