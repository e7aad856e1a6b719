/** Makes one order of the rows that have its number. */
import { unlessEmpty } from '../../fields.ts';
import { type Order, type OrderStatus, orderSchema } from '../../orders/order.ts';
import { shopifyStatus } from '../../shops/shopify/status.ts';
import { checked } from '../checked.ts';
import { quoted } from '../findings.ts';
import { Unreadable } from '../skipped.ts';
import type { Group, Staged } from '../stage.ts';
import { statusOf, wooStatusOf } from '../statuses.ts';
import { typed } from '../words.ts';
import { type Converted, convert, type Reading, within } from './convert.ts';
import { itemOf } from './item.ts';
import { fixedValues, type Line } from './line.ts';
import { merged } from './merge.ts';

/** An export may repeat a parcel or a refund on every row of its order. */
function listUnder(prefix: string, rows: Staged<Converted>[], fixed: Converted) {
  const entries = rows.map(({ content }) => within(prefix, content)).filter((entry) => entry !== undefined);
  const distinct = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...distinct.values()].map((entry) => ({ ...within(prefix, fixed), ...entry }));
}

function statusIn(order: Converted, row: number, { job, layout }: Reading): OrderStatus {
  if (layout.platform.kind === 'woocommerce') return wooStatusOf(order.status, row, job);

  const status = shopifyStatus({
    isCancelled: Boolean(order.cancelledAt),
    financial: order.financial && typed(order.financial),
    fulfillment: order.fulfillment && typed(order.fulfillment),
  });
  return status === 'unknown' ? statusOf(order.fulfillment ?? order.status, row, job) : status;
}

/** Throws `Unreadable`. */
export function assemble(group: Group<Line>, reading: Reading): Order {
  const { job, layout } = reading;
  const [{ row: firstRow }] = group;
  const fault = group.find(({ content }) => content.fault)?.content.fault;
  if (fault) throw new Unreadable(fault);

  const always = fixedValues(layout);
  const fixed = convert(always.order, firstRow, reading);
  const rows = group.map(({ row, content }) => ({ row, content: convert(content.order, row, reading) }));
  const stated = merged(rows, reading);
  const order = { ...fixed, ...stated };

  const items = group.flatMap(({ row, content }) =>
    content.items.map((item) => itemOf({ ...always.item, ...item }, row, reading)),
  );
  const shipments = listUnder('shipments.', rows, fixed);
  const refunds = listUnder('refunds.', rows, fixed).filter(({ amount }) => Number(amount) !== 0);

  const isBare = Object.keys(stated).length === 1 && items.length === 0;
  if (isBare && layout.fields.size > 1)
    throw new Unreadable(`nothing but ${quoted(stated.id)}, which may be a remark`);
  if (layout.fields.has('total') && !order.total) job.findings.warn(firstRow, 'the order states no total.');

  return checked(orderSchema, {
    id: order.id,
    status: statusIn(order, firstRow, reading),
    // Every guest is customer 0.
    customerId: order.customerId === '0' ? undefined : order.customerId,
    email: order.email,
    placedAt: order.placedAt,
    updatedAt: order.updatedAt,
    deliveredAt: order.deliveredAt,
    total: order.total,
    currency: order.currency ?? layout.fields.get('total')?.columns[0]?.currency,
    items: unlessEmpty(items),
    shippingAddress: within('shippingAddress.', stated) && within('shippingAddress.', order),
    shipments: unlessEmpty(shipments),
    refunds: unlessEmpty(refunds)?.map((refund) => ({ ...refund, amount: refund.amount?.replace('-', '') })),
  });
}
