/** An order of the Admin GraphQL API. Any field may be missing: a saved reply has only those that were asked for. */
import Big from 'big.js';
import { z } from 'zod';
import { unlessEmpty } from '../../fields.ts';
import { decimalOf } from '../../money.ts';
import { shopifyStatus } from './status.ts';

const text = z.string().nullish();

const money = z.object({ amount: z.string().regex(/^-?\d+(\.\d+)?$/), currencyCode: text }).nullish();

/** In the currency that the customer paid in, if that was asked for. */
const moneyBag = z
  .object({ presentmentMoney: money, shopMoney: money })
  .transform(({ presentmentMoney, shopMoney }) => presentmentMoney ?? shopMoney)
  .transform((paid) => paid && { amount: decimalOf(Big(paid.amount)), currency: paid.currencyCode })
  .nullish();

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
  lineItems: lineItemsSchema.optional(),
  shippingAddress: address.nullish(),
  fulfillments: z.array(fulfillment).default([]),
  refunds: z.array(z.object({ createdAt: text, totalRefundedSet: moneyBag })).default([]),
});

export type ShopifyOrder = z.output<typeof shopifyOrderSchema>;

/** An order that has yet to be checked. */
export function shopifyDraft(order: ShopifyOrder): Record<string, unknown> {
  const { shippingAddress: to, customer } = order;
  const sent = order.fulfillments.filter(({ status }) => !/^(CANCELLED|ERROR|FAILURE)$/.test(status ?? ''));
  const isDelivered = sent.length > 0 && sent.every(({ displayStatus }) => displayStatus === 'DELIVERED');
  const status = shopifyStatus({
    isCancelled: Boolean(order.cancelledAt),
    financial: order.displayFinancialStatus,
    fulfillment: order.displayFulfillmentStatus,
    returns: order.returnStatus,
    isDelivered,
  });
  // The current total is after refunds, which the order lists apart.
  const total = order.totalPriceSet ?? order.currentTotalPriceSet;
  const refunds = order.refunds.map((one) => ({ amount: one.totalRefundedSet?.amount, at: one.createdAt }));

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
    currency: total?.currency,
    total: total?.amount,
    items: unlessEmpty(order.lineItems?.nodes)?.map(
      ({ sku, name, title, quantity, originalUnitPriceSet }) => ({
        sku,
        name: name ?? title,
        quantity,
        price: originalUnitPriceSet?.amount,
      }),
    ),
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
    // Putting goods back in stock is recorded as a refund of nothing.
    refunds: unlessEmpty(refunds.filter(({ amount }) => Number(amount) !== 0)),
  };
}
