/** An order of WooCommerce's REST API. */
import Big from 'big.js';
import { decodeHTMLStrict } from 'entities/decode';
import { z } from 'zod';
import { unlessEmpty } from '../../fields.ts';
import { decimalOf } from '../../money.ts';
import type { OrderStatus } from '../../orders/order.ts';
import { NOTHING_PAID, payment } from '../../orders/order.ts';
import { listedStatus, type Statuses } from '../mapping.ts';

/** Statuses unlike ours: `completed` means fulfilled, and an order whose payment `failed` can still be paid. */
const STATUSES = new Map<string, OrderStatus>([
  ['completed', 'shipped'],
  ['failed', 'pending'],
  ['pending-payment', 'pending'],
]);

/** The statuses of what is not an order: a basket that was never checked out, and an order that staff deleted. */
const NO_ORDERS = ['auto-draft', 'checkout-draft', 'draft', 'trash'];

/** Where the Shipment Tracking extension keeps its parcels. The core order has none. */
const TRACKING_KEY = '_wc_shipment_tracking_items';

/** Where Holdline keeps a paid order's total before it writes an address, since the shop may then change that. */
export const PAID_TOTAL_KEY = 'holdline_paid_total';

/** A lenient text field. Plugins write all sorts of things into an order, and none may make it unreadable. */
const text = z
  .union([z.string(), z.number().transform(String)])
  .nullish()
  .catch(undefined);
const shown = text.transform((html) => html && decodeHTMLStrict(html));
const listOf = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).catch([]);

const address = z.object({
  first_name: shown,
  last_name: shown,
  address_1: shown,
  address_2: shown,
  city: shown,
  state: shown,
  postcode: text,
  country: text,
  email: text,
});

const parcels = listOf(
  z.object({
    tracking_provider: shown,
    custom_tracking_provider: shown,
    tracking_number: text,
    custom_tracking_link: text,
  }),
);

const itemMeta = listOf(z.object({ key: text, display_key: shown, display_value: shown }));

export const wooOrderSchema = z.object({
  id: z.int(),
  number: text,
  status: z.string(),
  customer_id: text,
  currency: text,
  total: text,
  total_tax: text,
  shipping_total: text,
  discount_total: text,
  payment_method: text,
  payment_method_title: shown,
  date_paid_gmt: text,
  date_created_gmt: text,
  date_modified_gmt: text,
  billing: address.nullish().catch(undefined),
  shipping: address.nullish().catch(undefined),
  line_items: listOf(
    z.object({ sku: text, name: shown, quantity: z.unknown(), price: text, meta_data: itemMeta }),
  ),
  refunds: listOf(z.object({ total: text })),
  meta_data: listOf(z.object({ key: text, value: z.unknown() })),
});

export type WooOrder = z.output<typeof wooOrderSchema>;

const slugOf = (status: string) => status.trim().toLowerCase().replace(/^wc-/, '').replaceAll(' ', '-');

export const isWooOrder = (status: string) => !NO_ORDERS.includes(slugOf(status));

/** Our status for WooCommerce's. An unlisted one is left for the order's schema, which knows `on-hold` and the like. */
export function wooStatus(status: string, statuses: Statuses = {}): string {
  const slug = slugOf(status);
  return listedStatus(slug, statuses) ?? STATUSES.get(slug) ?? slug;
}

export const metaOf = ({ meta_data }: WooOrder, name: string) =>
  meta_data.find(({ key }) => key === name)?.value;

/** The amount paid; undefined if in doubt. WooCommerce records when an order was paid, and not how much. */
function paidOf(order: WooOrder): string | null | undefined {
  const { date_paid_gmt: paidAt, total, payment_method: method } = order;
  if (paidAt) return Number(metaOf(order, PAID_TOTAL_KEY) ?? total) === Number(total) ? total : undefined;

  const status = slugOf(order.status);
  if (paidAt === undefined) return wooStatus(status) === 'pending' ? NOTHING_PAID : undefined;
  // An order that has gone ahead without the date may have been paid by hand, unless it is paid on delivery.
  const hasGoneAhead = !['pending', 'on-hold', 'cancelled'].includes(wooStatus(status));
  return hasGoneAhead && !(method === 'cod' && status === 'processing') ? undefined : NOTHING_PAID;
}

/** Whether `on-hold` means that an order waits for a bank transfer or a cheque. Only a paid one is held by the shop. */
export function awaitsPayment(
  order: { status?: string; paid?: unknown; method?: string | null },
  statuses: Statuses = {},
) {
  const { status = '', paid, method } = order;
  const isHeld = slugOf(status) === 'on-hold' && !listedStatus('on-hold', statuses);
  return isHeld && paid === NOTHING_PAID && method !== 'cod';
}

const inUtc = (time?: string | null) => time && `${time}Z`;

/** Rounds a unit price, which WooCommerce gives as a float: the line's total divided by its quantity. */
function priceOf(price: string | null | undefined, total: string | null | undefined) {
  if (!price || !/^-?\d+(\.\d+)?$/.test(price)) return price;
  return decimalOf(Big(price).round(Math.max(2, total?.split('.')[1]?.length ?? 0)));
}

/** The attributes that WooCommerce shows its customer under an item. It hides those whose key starts with `_`. */
const optionsIn = (meta: z.output<typeof itemMeta>) =>
  meta
    .filter(({ key, display_value }) => !key?.startsWith('_') && !display_value?.includes('<'))
    .map(({ display_key, display_value }) => ({ name: display_key, value: display_value }));

/** Converts a WooCommerce order to an unvalidated order. */
export function rawWooOrder(order: WooOrder, statuses?: Statuses): Record<string, unknown> {
  const { shipping: to, total } = order;
  const tracked = parcels.parse(metaOf(order, TRACKING_KEY));
  const paid = paidOf(order);
  const isAwaited = awaitsPayment({ status: order.status, paid, method: order.payment_method }, statuses);

  return {
    id: order.number || order.id,
    status: isAwaited ? 'pending' : wooStatus(order.status, statuses),
    // Every guest is customer 0.
    customerId: order.customer_id === '0' ? undefined : order.customer_id,
    email: order.billing?.email,
    placedAt: inUtc(order.date_created_gmt),
    updatedAt: inUtc(order.date_modified_gmt),
    currency: order.currency,
    total,
    ...payment(paid),
    shippingCost: order.shipping_total,
    discount: order.discount_total,
    tax: order.total_tax,
    paymentMethod: order.payment_method_title,
    items: unlessEmpty(order.line_items)?.map(({ meta_data, ...item }) => ({
      ...item,
      options: optionsIn(meta_data),
      price: priceOf(item.price, total),
    })),
    shippingAddress: to?.address_1 && {
      name: [to.first_name, to.last_name].filter(Boolean).join(' '),
      line1: to.address_1,
      line2: to.address_2,
      city: to.city,
      region: to.state,
      postalCode: to.postcode,
      country: to.country,
    },
    shipments: unlessEmpty(tracked)?.map((parcel) => ({
      carrier: parcel.custom_tracking_provider || parcel.tracking_provider,
      trackingNumber: parcel.tracking_number,
      trackingUrl: parcel.custom_tracking_link,
    })),
    refunds: unlessEmpty(order.refunds)?.map((refund) => ({ amount: refund.total?.replace(/^-/, '') })),
  };
}
