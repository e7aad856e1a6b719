/** Makes one order of the rows that have its number. */
import Big from 'big.js';
import { unlessEmpty } from '../../fields.ts';
import { type Item, type Order, type OrderStatus, orderSchema } from '../../orders/order.ts';
import { isBeingFulfilled, shopifyStatus } from '../../shops/shopify/status.ts';
import { awaitsPayment } from '../../shops/woocommerce/order.ts';
import { quoted } from '../../tables/quoted.ts';
import { typed } from '../../tables/words.ts';
import { checked } from '../checked.ts';
import { withOwner } from '../owner.ts';
import { Unreadable } from '../skipped.ts';
import type { Group, Staged } from '../stage.ts';
import { statusOf, wooStatusOf } from '../statuses.ts';
import { type Converted, convert, type Reading, within } from './convert.ts';
import { isLikeOrderNumber } from './identifiers.ts';
import { itemOf } from './item.ts';
import { fixedValues, type Line } from './line.ts';
import { LINE_TOTAL_REMEDY, merged } from './merge.ts';
import { paymentIn } from './payment.ts';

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

/** A remark has nothing but its words, and a subtotal under any name nothing but those and figures. */
function checkIsOrder(stated: Converted, items: Item[], { layout }: Reading): void {
  const { id = '', total, currency, paid: _paid, outstanding: _outstanding, ...others } = stated;
  if (Object.keys(others).length > 0 || items.some(({ name, sku }) => name ?? sku)) return;

  if (!total && !currency && items.length === 0 && layout.fields.size > 1)
    throw new Unreadable(`nothing but ${quoted(id)}, which may be a remark`);
  const couldSayMore = [...layout.fields.keys()].some((field) => !(field in stated));
  if (couldSayMore && !isLikeOrderNumber(id))
    throw new Unreadable(`nothing but ${quoted(id)} and figures, which may be a subtotal`);
}

/** Lines that cost the same hide that a column holds the amount of each, and not the order's. */
function isEachLines(total: string, items: Item[]): boolean {
  const costsTotal = ({ price, quantity = 1 }: Item) => price && Big(price).times(quantity).eq(total);
  return items.length > 1 && Number(total) !== 0 && items.every(costsTotal);
}

function currencyIn(order: Converted, group: Group<Line>, { job, layout }: Reading): string | undefined {
  const stated = order.currency ?? layout.fields.get('total')?.columns[0]?.currency;
  const shown = group.find(({ content }) => content.shownCurrency)?.content.shownCurrency;
  if (stated && shown && stated !== shown)
    job.findings.warn(
      group[0].row,
      `its total is formatted as ${shown}, but read in ${stated}, as the table says.`,
    );
  return stated ?? shown;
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

  checkIsOrder(stated, items, reading);
  if (layout.fields.has('total') && !order.total) job.findings.warn(firstRow, 'the order states no total.');
  if (order.total && layout.platform.kind === 'own' && isEachLines(order.total, items))
    job.findings.warn(firstRow, `the order's total is what each of its lines costs. ${LINE_TOTAL_REMEDY}.`);

  const { kind } = layout.platform;
  const status = statusIn(order, firstRow, reading);
  const payment = paymentIn(order, status, refunds.length > 0, layout);
  const isAwaited =
    kind === 'woocommerce' &&
    awaitsPayment({ status: order.status, paid: payment.paid }, job.options.mapping?.statuses);

  const whole = checked(orderSchema, {
    id: order.id,
    status: isAwaited ? 'pending' : status,
    ...payment,
    // Neither platform's export has a status for a parcel that has arrived.
    isUntracked: (kind !== 'own' && status === 'shipped') || undefined,
    isWithWarehouse: isBeingFulfilled(order.fulfillment) || undefined,
    // Every guest is customer 0.
    customerId: order.customerId === '0' ? undefined : order.customerId,
    email: order.email,
    placedAt: order.placedAt,
    updatedAt: order.updatedAt,
    deliveredAt: order.deliveredAt,
    total: order.total,
    currency: currencyIn(order, group, reading),
    items: unlessEmpty(items),
    shippingAddress: within('shippingAddress.', stated) && within('shippingAddress.', order),
    shipments: unlessEmpty(shipments),
    refunds: unlessEmpty(refunds)?.map((refund) => ({ ...refund, amount: refund.amount?.replace('-', '') })),
  });
  return withOwner(whole, firstRow, job.findings);
}
