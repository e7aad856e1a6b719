/** The shop's own data as tables. Only these columns are copied, so no query can reach any other. */

import { recordsIn } from '../../../fallbacks/backup-store.ts';
import type { Column, TableInfo, Tables, Value } from '../../../tools/analysis/tables.ts';
import { wallClockOf } from '../../../tools/calendar.ts';
import { sum } from '../../../tools/money.ts';
import { ORDER_STATUSES, type Order } from '../../../tools/orders/order.ts';
import { optionsLabel } from '../../protocol/options.ts';
import { readStatistics } from '../insights/statistics.ts';

export interface ShopData {
  /** The backup store of orders and the age of its data; absent while it is empty. */
  orders?: { path: string; asOf: string };
  insightsPath?: string;
}

type Fields<Item> = Record<string, [Column['type'], (item: Item) => Value | undefined]>;

const amount = (money?: string) => (money === undefined ? undefined : Number(money));

/** An order's refunded amount; undefined, not 0, if the shop reports a refund without its amount. */
function refundedOf({ status, refunds = [] }: Order): number | undefined {
  const amounts = refunds.flatMap((refund) => refund.amount ?? []);
  const isKnown = amounts.length === refunds.length && (amounts.length > 0 || status !== 'refunded');
  return isKnown ? sum(amounts).toNumber() : undefined;
}

function addTable<Item>(
  tables: Tables,
  name: string,
  items: Iterable<Item>,
  fields: Fields<Item>,
  notes: string[],
) {
  const columns = Object.entries(fields).map(([name, [type]]) => ({ name, type }));
  const readers = Object.values(fields).map(([, read]) => read);
  function* rows() {
    for (const item of items) yield readers.map((read) => read(item) ?? null);
  }
  return tables.add(name, columns, rows(), notes);
}

function* linesOf(orders: Iterable<Order>) {
  for (const { id, items = [] } of orders) for (const item of items) yield { id, ...item };
}

export async function addOrders(
  tables: Tables,
  { orders }: ShopData,
  timeZone: string,
): Promise<TableInfo[]> {
  if (!orders) return [];
  const local = (instant?: string) => instant && wallClockOf(instant, timeZone);

  const orderFields: Fields<Order> = {
    id: ['text', ({ id }) => id],
    status: ['text', ({ status }) => status],
    customer_id: ['text', ({ customerId }) => customerId],
    email: ['text', ({ email }) => email],
    placed_at: ['datetime', ({ placedAt }) => local(placedAt)],
    updated_at: ['datetime', ({ updatedAt }) => local(updatedAt)],
    delivered_at: ['datetime', ({ deliveredAt }) => local(deliveredAt)],
    estimated_delivery: ['date', ({ estimatedDelivery }) => estimatedDelivery],
    currency: ['text', ({ currency }) => currency],
    total: ['number', ({ total }) => amount(total)],
    shipping_cost: ['number', ({ shippingCost }) => amount(shippingCost)],
    discount: ['number', ({ discount }) => amount(discount)],
    tax: ['number', ({ tax }) => amount(tax)],
    paid: ['number', ({ paid }) => amount(paid)],
    refunded: ['number', refundedOf],
    carrier: ['text', ({ shipments }) => shipments?.at(-1)?.carrier],
    city: ['text', ({ shippingAddress }) => shippingAddress?.city],
    region: ['text', ({ shippingAddress }) => shippingAddress?.region],
    country: ['text', ({ shippingAddress }) => shippingAddress?.country],
  };
  const table = await addTable(tables, 'orders', recordsIn<Order>(orders.path), orderFields, [
    `The shop's orders from the backup store, as of ${local(orders.asOf)}. Earlier statuses are not kept.`,
    `status is one of ${ORDER_STATUSES.join(', ')}. paid is before refunds. It and refunded are NULL where the amount is unknown.`,
  ]);

  const lines = await addTable(
    tables,
    'order_items',
    linesOf(recordsIn<Order>(orders.path)),
    {
      order_id: ['text', ({ id }) => id],
      sku: ['text', ({ sku }) => sku],
      name: ['text', ({ name }) => name],
      options: ['text', ({ options }) => options && optionsLabel(options)],
      quantity: ['number', ({ quantity }) => quantity],
      price: ['number', ({ price }) => amount(price)],
    },
    [`The lines of "${table.name}". price is for one unit.`],
  );
  return [table, lines];
}

export async function addStatistics(tables: Tables, { insightsPath }: ShopData): Promise<TableInfo[]> {
  if (!insightsPath) return [];

  return readStatistics(insightsPath, async ({ visits, tallies }) => [
    await addTable(
      tables,
      'conversations',
      visits(),
      {
        id: ['text', ({ id }) => id],
        day: ['date', ({ day }) => day],
        outcome: ['text', ({ outcome }) => outcome],
        rating: ['number', ({ score }) => score],
      },
      [
        'Support chats, by the day they began. rating is 1 to 5.',
        'outcome is confirmed (the bot helped), resolved (by staff), answered (by staff, who gave it back), left (the customer went silent) or open.',
      ],
    ),
    await addTable(
      tables,
      'chat_counts',
      tallies(),
      {
        day: ['date', ({ day }) => day],
        metric: ['text', ({ metric }) => metric],
        label: ['text', ({ label }) => label],
        count: ['number', ({ count }) => count],
      },
      [
        'metric is messages (by customers), answers (by the bot), from_backup, handoffs (label: why), routes, ' +
          'model_calls, input_tokens or output_tokens; or bot_ms, first_reply_ms or later_reply_ms, where label ' +
          'is a waiting time in milliseconds and count is how often it occurred.',
      ],
    ),
  ]);
}
