/** An order of the Admin GraphQL API. Any field may be missing: a saved reply has only those that were asked for. */

import Big from 'big.js';
import { z } from 'zod';
import { unlessEmpty } from '../../fields.ts';
import { decimalOf, sum } from '../../money.ts';
import { expectedDayOf } from '../../orders/details.ts';
import { payment } from '../../orders/order.ts';
import { methodOf, transactionSchema } from './method.ts';
import { paidByStatus } from './payment.ts';
import { isBeingFulfilled, shopifyStatus } from './status.ts';

const text = z.string().nullish();

const money = z.object({ amount: z.string().regex(/^-?\d+(\.\d+)?$/), currencyCode: text }).nullish();

/** An amount, in the currency that the customer paid in if that was asked for. */
const moneyBag = z
  .object({ presentmentMoney: money, shopMoney: money })
  .transform(({ presentmentMoney, shopMoney }) => presentmentMoney ?? shopMoney)
  .transform((paid) => paid && { amount: decimalOf(Big(paid.amount)), currency: paid.currencyCode })
  .nullish();

/** A field that only informs. In a form that cannot be read, it is left out. */
const detail = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const pageInfo = z.object({ hasNextPage: z.boolean().optional(), endCursor: text }).optional();

export function connectionOf<Node extends z.ZodType>(node: Node) {
  return z
    .object({ nodes: z.array(node).optional(), edges: z.array(z.object({ node })).optional(), pageInfo })
    .transform(({ nodes, edges = [], pageInfo: page }) => ({
      nodes: nodes ?? edges.map((edge) => (edge as { node: z.output<Node> }).node),
      next: page?.hasNextPage ? (page.endCursor ?? undefined) : undefined,
    }));
}

export const lineItemsSchema = connectionOf(
  z.object({
    sku: text,
    name: text,
    title: text,
    quantity: z.number().nullish(),
    currentQuantity: z.number().nullish(),
    originalUnitPriceSet: moneyBag,
  }),
);

const address = z.object({
  name: text,
  firstName: text,
  lastName: text,
  company: text,
  phone: text,
  address1: text,
  address2: text,
  city: text,
  provinceCode: text,
  zip: text,
  countryCodeV2: text,
});

const fulfillment = z.object({
  status: text,
  displayStatus: text,
  deliveredAt: text,
  estimatedDeliveryAt: detail(text),
  trackingInfo: z.array(z.object({ company: text, number: text, url: text })).default([]),
});

export const shopifyOrderSchema = z.object({
  id: text,
  name: z.string(),
  email: text,
  customer: z.object({ id: text, email: text }).nullish(),
  createdAt: text,
  processedAt: text,
  updatedAt: text,
  cancelledAt: text,
  displayFinancialStatus: text,
  displayFulfillmentStatus: text,
  returnStatus: text,
  totalPriceSet: moneyBag,
  currentTotalPriceSet: moneyBag,
  netPaymentSet: moneyBag,
  totalOutstandingSet: moneyBag,
  totalShippingPriceSet: detail(moneyBag),
  currentShippingPriceSet: detail(moneyBag),
  totalDiscountsSet: detail(moneyBag),
  totalTaxSet: detail(moneyBag),
  paymentGatewayNames: detail(z.array(z.string())),
  transactions: detail(z.array(transactionSchema)),
  lineItems: lineItemsSchema.optional(),
  shippingAddress: address.nullish(),
  fulfillments: z.array(fulfillment).default([]),
  refunds: z.array(z.object({ createdAt: text, totalRefundedSet: moneyBag })).default([]),
});

export type ShopifyOrder = z.output<typeof shopifyOrderSchema>;

const ARRIVED = ['DELIVERED', 'PICKED_UP'];

/** The states of a parcel that is being tracked, so that its arrival will be reported. Others may be final. */
const ON_ITS_WAY = [
  ...['CARRIER_PICKED_UP', 'IN_TRANSIT', 'OUT_FOR_DELIVERY'],
  ...['ATTEMPTED_DELIVERY', 'DELAYED', 'READY_FOR_PICKUP'],
];

/** The lines without the units that an edit or a refund has taken off. A closed order shows what it had. */
function linesOf({ lineItems }: ShopifyOrder, isClosed: boolean) {
  const all = lineItems?.nodes ?? [];
  const isReduced =
    !isClosed && all.some(({ quantity, currentQuantity }) => (currentQuantity ?? Infinity) < (quantity ?? 0));
  const current = all
    .map((line) => ({ ...line, quantity: line.currentQuantity ?? line.quantity }))
    .filter(({ quantity }) => quantity !== 0);
  return { lines: isReduced ? current : all, isReduced };
}

/** The total and what was paid, both before refunds. Shopify's current total and net payment are after them. */
function moneyOf(order: ShopifyOrder, refunds: { amount?: string }[], isReduced: boolean) {
  const { totalPriceSet: first, currentTotalPriceSet: current, netPaymentSet: net } = order;
  const refunded = sum(refunds.map(({ amount = '0' }) => amount));
  const beforeRefunds = (amount: string) => decimalOf(refunded.plus(amount));
  const { currency, amount } = first ?? current ?? {};
  const total = isReduced && current ? beforeRefunds(current.amount) : amount;

  const paid = net
    ? beforeRefunds(net.amount)
    : paidByStatus({
        financial: order.displayFinancialStatus,
        // The first total of an edited order is not what its status speaks of.
        total: isReduced && !current ? undefined : total,
        outstanding: order.totalOutstandingSet?.amount,
        hasRefunds: refunds.length > 0,
      });
  const currentTotal = isReduced && refunds.length > 0 ? current?.amount : undefined;
  return { currency, total, currentTotal, ...payment(paid) };
}

/** The shipping cost, discount and tax. Once items are taken off, the first discount and tax are no part of the total. */
function feesOf(order: ShopifyOrder, isReduced: boolean) {
  const { currentShippingPriceSet: current, refunds, cancelledAt } = order;
  // A refund may have lowered the current price of shipping, and a cancellation may have cleared it.
  const isAsCharged = refunds.length === 0 && !(cancelledAt && Number(current?.amount) === 0);
  const shipping = order.totalShippingPriceSet ?? (isAsCharged ? current : undefined);
  return {
    shippingCost: shipping?.amount,
    ...(!isReduced && { discount: order.totalDiscountsSet?.amount, tax: order.totalTaxSet?.amount }),
  };
}

/** Converts a Shopify order to an unvalidated order. */
export function rawShopifyOrder(order: ShopifyOrder, timeZone = 'UTC'): Record<string, unknown> {
  const { shippingAddress: to, customer } = order;
  const sent = order.fulfillments.filter(({ status }) => !/^(CANCELLED|ERROR|FAILURE)$/.test(status ?? ''));
  const awaited = sent.filter(({ displayStatus }) => !ARRIVED.includes(displayStatus ?? ''));
  const isDelivered = sent.length > 0 && awaited.length === 0;
  const isTracked =
    awaited.length > 0 && awaited.every(({ displayStatus }) => ON_ITS_WAY.includes(displayStatus ?? ''));
  const status = shopifyStatus({
    isCancelled: Boolean(order.cancelledAt),
    financial: order.displayFinancialStatus,
    fulfillment: order.displayFulfillmentStatus,
    returns: order.returnStatus,
    isDelivered,
  });
  // Putting goods back in stock is recorded as a refund of nothing.
  const refunds = order.refunds
    .map((one) => ({ amount: one.totalRefundedSet?.amount, at: one.createdAt }))
    .filter(({ amount }) => Number(amount) !== 0);
  const { lines, isReduced } = linesOf(order, status === 'cancelled' || status === 'refunded');
  const dueDays = awaited.map(({ estimatedDeliveryAt }) => expectedDayOf(estimatedDeliveryAt, timeZone));
  const isUnshipped = status === 'pending' || status === 'processing';
  const isWithWarehouse =
    isUnshipped && (isBeingFulfilled(order.displayFulfillmentStatus) || sent.length > 0);

  return {
    id: order.name,
    status,
    customerId: customer?.id?.split('/').at(-1),
    email: order.email ?? customer?.email,
    placedAt: order.processedAt ?? order.createdAt,
    updatedAt: order.updatedAt,
    deliveredAt: isDelivered
      ? sent
          .flatMap(({ deliveredAt }) => deliveredAt ?? [])
          .sort()
          .at(-1)
      : undefined,
    ...moneyOf(order, refunds, isReduced),
    ...feesOf(order, isReduced),
    paymentMethod: methodOf(order.transactions, order.paymentGatewayNames),
    estimatedDelivery: status === 'shipped' && dueDays.every(Boolean) ? dueDays.sort().at(-1) : undefined,
    isUntracked: (status === 'shipped' && !isTracked) || undefined,
    isWithWarehouse: isWithWarehouse || undefined,
    items: unlessEmpty(lines)?.map(({ sku, name, title, quantity, originalUnitPriceSet }) => ({
      sku,
      name: name ?? title,
      quantity,
      price: originalUnitPriceSet?.amount,
    })),
    shippingAddress: to && {
      name: to.name ?? [to.firstName, to.lastName].filter(Boolean).join(' '),
      line1: to.address1,
      line2: to.address2,
      city: to.city,
      region: to.provinceCode,
      postalCode: to.zip,
      country: to.countryCodeV2,
    },
    shipments: unlessEmpty(sent.flatMap(({ trackingInfo }) => trackingInfo))?.map((parcel) => ({
      carrier: parcel.company,
      trackingNumber: parcel.number,
      trackingUrl: parcel.url,
    })),
    refunds: unlessEmpty(refunds),
  };
}
