import { z } from 'zod';
import { webAddress } from '../documents/document.ts';

export const ORDER_STATUSES = [
  'pending',
  'processing',
  'on_hold',
  'shipped',
  'delivered',
  'cancelled',
  'return_requested',
  'exchange_requested',
  'refunded',
  'unknown',
] as const;

const text = z.string().trim();

/** Shops number their orders and customers as often as they name them. */
const identifier = z.union([text, z.int().transform(String)], 'expected text or a whole number');

export const orderNumber = identifier.refine(
  (id) => orderKey(id) !== '' && id.length <= 100,
  'expected an order number of 1 to 100 characters',
);

const MONEY_HINT = 'expected a decimal in quotes, such as "299.00"';
const money = z
  .string(MONEY_HINT)
  .trim()
  .regex(/^-?\d+(\.\d+)?$/, MONEY_HINT);

const INSTANT_HINT = 'expected a date and time with its zone, such as "2026-09-15T08:30:00Z"';

/** Databases print `2026-09-15 08:30:00 +0800` for what ISO 8601 spells with a `T` and a colon. */
const isoDateTime = text
  .toUpperCase()
  .transform((value) =>
    value
      .replace(' ', 'T')
      .replace(/ ?UTC$/, 'Z')
      .replace(/ ?([+-]\d\d):?(\d\d)$/, '$1:$2'),
  )
  .pipe(z.iso.datetime({ offset: true, error: INSTANT_HINT }));

/** Always UTC, and without the milliseconds when there are none. */
const instant = z
  .union([z.date().min(new Date(0)).max(new Date('9999-01-01')), isoDateTime], INSTANT_HINT)
  .transform((value) => new Date(value).toISOString().replace('.000Z', 'Z'));

const status = text
  .normalize('NFKC')
  .toLowerCase()
  .transform((word) => word.replace(/[ -]/g, '_').replace('canceled', 'cancelled'))
  .pipe(z.enum(ORDER_STATUSES));

const quantity = z
  .union([z.number(), text.regex(/^\d+$/).transform(Number)], 'expected a number')
  .pipe(z.number().nonnegative());

const item = z.object({ sku: identifier, name: text, quantity, price: money }).partial();

const address = z
  .object({
    name: text,
    line1: text,
    line2: text,
    city: text,
    region: text,
    postalCode: identifier,
    country: text,
  })
  .partial();

/** A link that is no web address is left out, and the order still counts. */
const trackingUrl = text.transform(webAddress);

const shipment = z.object({ carrier: text, trackingNumber: identifier, trackingUrl }).partial();

const refund = z.object({ amount: money, at: instant }).partial();

const fields = z.object({
  id: orderNumber,
  status,
  customerId: identifier.optional(),
  email: text.optional(),
  placedAt: instant.optional(),
  updatedAt: instant.optional(),
  currency: text
    .normalize('NFKC')
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'expected a three-letter code, such as "USD"')
    .optional(),
  total: money.optional(),
  items: z.array(item).optional(),
  shippingAddress: address.optional(),
  shipments: z.array(shipment).optional(),
  refunds: z.array(refund).optional(),
});

export const ORDER_FIELDS = Object.keys(fields.shape);

export type Order = z.output<typeof fields>;
export type OrderStatus = Order['status'];

/** The deepest field of an order is `items[0].name`. */
const ORDER_DEPTH = 3;

/** Databases and exports say "absent" with a null or an empty string. */
function withoutBlanks(value: unknown, depth = ORDER_DEPTH): unknown {
  if (depth === 0 || typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map((entry) => withoutBlanks(entry, depth - 1));

  const present = Object.entries(value).filter(([, field]) => field != null && field !== '');
  return Object.fromEntries(present.map(([name, field]) => [name, withoutBlanks(field, depth - 1)]));
}

export const orderSchema = z.preprocess((value) => withoutBlanks(value), fields);

/** What look-ups compare: an order number without its letter case, spaces around it or a leading `#`. */
export function orderKey(id: string): string {
  return id.normalize('NFKC').trim().replace(/^#\s*/, '').toUpperCase();
}

export function emailKey(email: string): string {
  return email.trim().toLowerCase();
}

/**
 * Reads a record that a shop's own system wrote. One bad field must not hide the order from its customer,
 * so that field is left out and named in `unreadable`. Only a record without a number gives no order.
 */
export function salvageOrder(record: Record<string, unknown>): { order?: Order; unreadable: string[] } {
  const whole = orderSchema.safeParse(record);
  if (whole.success) return { order: whole.data, unreadable: [] };

  const unreadable = [...new Set(whole.error.issues.map((issue) => String(issue.path[0])))];
  const rest = Object.fromEntries(Object.entries(record).filter(([name]) => !unreadable.includes(name)));
  return { order: orderSchema.safeParse({ status: 'unknown', ...rest }).data, unreadable };
}
