/** The schema of a mapping, which says where each field of an order is in the shop's own records. */

import { z } from 'zod';
import { DETAILS } from '../orders/details.ts';
import { ADDRESS_FIELDS, ORDER_STATUSES, type OrderStatus } from '../orders/order.ts';
import type { Traits } from '../orders/traits.ts';

const path = z.string().trim().min(1);
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const field: z.ZodType<Field> = z.union(
  [
    path.transform((one) => ({ paths: [one] })),
    z
      .array(path)
      .min(1)
      .transform((paths) => ({ paths })),
    z
      .strictObject({ path, divideBy: z.literal([10, 100, 1_000, 10_000]) })
      .transform((given) => ({ paths: [given.path], divideBy: given.divideBy })),
    z.strictObject({ value: scalar }).transform(({ value }) => ({ paths: [], value })),
  ],
  'expected a path such as buyer.email, a list of paths, { path, divideBy: 100 } or { value }',
);

/** Where a field's value comes from: one path, several to be joined by spaces, or none and a fixed value. */
export interface Field {
  paths: string[];
  divideBy?: number;
  value?: z.output<typeof scalar>;
}

const fieldsNamed = <const Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, field.optional()])) as Record<
    Name,
    z.ZodOptional<z.ZodType<Field>>
  >;

/** The schema of a group of fields, read inside each entry at `path` or, without one, from the order itself. */
const group = <Name extends string>(names: readonly Name[]) =>
  z.strictObject({ path: path.optional(), ...fieldsNamed(names) }).optional();

export const statusesSchema = z
  .partialRecord(
    z.enum(ORDER_STATUSES),
    z.union(
      [scalar.transform((one) => [one]), z.array(scalar).min(1)],
      'expected a value, or a list of them',
    ),
  )
  .check(({ value, issues }) => {
    const words = Object.values(value).flatMap((listed) => [...new Set(listed.map(statusWord))]);
    const twice = words.find((word, index) => words.indexOf(word) !== index);
    if (twice) issues.push({ code: 'custom', message: `"${twice}" stands under two statuses`, input: value });
  })
  .default({});

const ORDER_FIELDS = [
  'status',
  'customerId',
  'email',
  'placedAt',
  'updatedAt',
  'deliveredAt',
  'currency',
  'total',
  'paid',
  'currentTotal',
  'isPaidUnknown',
  'isUntracked',
  'isWithWarehouse',
  ...DETAILS,
] as const;
const ITEM_FIELDS = ['sku', 'name', 'options', 'quantity', 'price'] as const;
const SHIPMENT_FIELDS = ['carrier', 'trackingNumber', 'trackingUrl'] as const;
const REFUND_FIELDS = ['amount', 'at'] as const;

export const mappingSchema = z.strictObject({
  id: field,
  ...fieldsNamed(ORDER_FIELDS),
  statuses: statusesSchema,
  items: group(ITEM_FIELDS),
  shippingAddress: group(ADDRESS_FIELDS),
  shipments: group(SHIPMENT_FIELDS),
  refunds: group(REFUND_FIELDS),
});

export type Mapping = z.output<typeof mappingSchema>;
export type Statuses = Mapping['statuses'];

const themselves = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name]));

/** The mapping of records already in the order shape. It is compared by identity: give zod a function as default. */
export const OWN_SHAPE = mappingSchema.parse({
  ...themselves('id', ...ORDER_FIELDS),
  statuses: themselves(...ORDER_STATUSES),
  items: { path: 'items', ...themselves(...ITEM_FIELDS) },
  shippingAddress: { path: 'shippingAddress', ...themselves(...ADDRESS_FIELDS) },
  shipments: { path: 'shipments', ...themselves(...SHIPMENT_FIELDS) },
  refunds: { path: 'refunds', ...themselves(...REFUND_FIELDS) },
});

/** What a mapping shows of the source's orders. Records in the order shape need no traits: their fields tell. */
export function traitsOf(mapping: Mapping): Traits {
  if (mapping === OWN_SHAPE) return {};
  return {
    tellsPaid: mapping.paid !== undefined,
    neverDelivers: !mapping.statuses.delivered && !mapping.deliveredAt,
  };
}

function statusWord(value: unknown): string {
  return String(value).trim().toLowerCase();
}

/** The status that a shop's value is listed under, in any letter case. */
export function listedStatus(value: unknown, statuses: Statuses): OrderStatus | undefined {
  return ORDER_STATUSES.find((status) =>
    statuses[status]?.some((listed) => statusWord(listed) === statusWord(value)),
  );
}
