/** An order of Shopify's REST API, restated as GraphQL gives it, so that one set of rules reads both. */
import Big from 'big.js';
import { z } from 'zod';
import { identifier, number } from '../../fields.ts';
import { sum } from '../../money.ts';

const text = identifier.nullish();
const amount = z
  .union([z.string().trim(), z.number().transform(String)])
  .pipe(z.string().regex(/^-?\d+(\.\d+)?$/, 'expected a decimal, such as "299.00"'))
  .nullish();
const listOf = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .array(entry)
    .nullish()
    .transform((list) => list ?? []);

const address = z
  .looseObject({ zip: text, province: text, province_code: text, country: text, country_code: text })
  .transform((to) => ({
    ...to,
    firstName: to.first_name,
    lastName: to.last_name,
    phone: undefined,
    provinceCode: to.province_code || to.province,
    countryCodeV2: to.country_code || to.country,
  }));

const fulfillment = z
  .object({
    status: text,
    shipment_status: text,
    tracking_company: text,
    tracking_number: text,
    tracking_numbers: listOf(text),
    tracking_url: text,
    tracking_urls: listOf(text),
  })
  .transform((sent) => {
    const numbers = sent.tracking_numbers.length > 0 ? sent.tracking_numbers : [sent.tracking_number];
    return {
      status: sent.status?.toUpperCase(),
      displayStatus: sent.shipment_status?.toUpperCase(),
      trackingInfo: numbers.filter(Boolean).map((one, index) => ({
        company: sent.tracking_company,
        number: one,
        url: sent.tracking_urls[index] ?? (index === 0 ? sent.tracking_url : undefined),
      })),
    };
  });

const refund = z.object({
  created_at: text,
  transactions: listOf(z.object({ kind: text, status: text, amount, currency: text })),
});

const order = z.object({
  name: text,
  order_number: text,
  email: text,
  contact_email: text,
  customer: z.object({ id: text, email: text }).nullish(),
  created_at: text,
  processed_at: text,
  updated_at: text,
  cancelled_at: text,
  financial_status: text,
  fulfillment_status: text,
  currency: text,
  total_price: amount,
  current_total_price: amount,
  total_outstanding: amount,
  total_discounts: amount.catch(undefined),
  total_tax: amount.catch(undefined),
  total_shipping_price_set: z
    .object({ shop_money: z.object({ amount }) })
    .optional()
    .catch(undefined),
  payment_gateway_names: z.unknown().optional(),
  line_items: listOf(
    z.object({
      sku: text,
      name: text,
      title: text,
      quantity: number.nullish(),
      current_quantity: number.nullish(),
      price: amount,
    }),
  ),
  shipping_address: address.nullish(),
  fulfillments: listOf(fulfillment),
  refunds: listOf(refund),
});

/** A refund's amount; undefined if it went back in a currency other than the order's, where a sum would mislead. */
function refunded({ transactions }: z.output<typeof refund>, currency: unknown): string | undefined {
  const paid = transactions.filter(({ kind, status }) => kind === 'refund' && status === 'success');
  if (paid.some((one) => one.currency && one.currency !== currency)) return undefined;
  return sum(paid.map((one) => Big(one.amount ?? 0))).toFixed();
}

export const restAsGraphql = order.transform((rest) => {
  const moneyOf = (value?: string | null) =>
    value ? { shopMoney: { amount: value, currencyCode: rest.currency } } : undefined;

  return {
    name: rest.name || rest.order_number,
    email: rest.email || rest.contact_email || undefined,
    customer: rest.customer,
    createdAt: rest.created_at,
    processedAt: rest.processed_at,
    updatedAt: rest.updated_at,
    cancelledAt: rest.cancelled_at,
    displayFinancialStatus: rest.financial_status,
    // Null says that nothing has been sent. A field that was not asked for says nothing.
    displayFulfillmentStatus: rest.fulfillment_status === null ? 'unfulfilled' : rest.fulfillment_status,
    totalPriceSet: moneyOf(rest.total_price),
    currentTotalPriceSet: moneyOf(rest.current_total_price),
    totalOutstandingSet: moneyOf(rest.total_outstanding),
    totalShippingPriceSet: moneyOf(rest.total_shipping_price_set?.shop_money.amount),
    totalDiscountsSet: moneyOf(rest.total_discounts),
    totalTaxSet: moneyOf(rest.total_tax),
    paymentGatewayNames: rest.payment_gateway_names,
    lineItems: {
      nodes: rest.line_items.map((item) => ({
        ...item,
        currentQuantity: item.current_quantity,
        originalUnitPriceSet: moneyOf(item.price),
      })),
    },
    shippingAddress: rest.shipping_address,
    fulfillments: rest.fulfillments,
    refunds: rest.refunds.map((one) => ({
      createdAt: one.created_at,
      totalRefundedSet: moneyOf(refunded(one, rest.currency)),
    })),
  };
});
