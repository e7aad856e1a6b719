/** The shop's rules for changes, as its settings give them. */
import Big from 'big.js';
import { z } from 'zod';
import { currency, money } from '../fields.ts';
import {
  CHANGE_KINDS,
  type ChangeKind,
  type Order,
  type OrderStatus,
  statusSchema,
} from '../orders/order.ts';
import type { Change } from './change.ts';

const UNSHIPPED: OrderStatus[] = ['pending', 'processing'];

/** `false` is short for `{ enabled: false }`. */
function rule<Shape extends z.ZodRawShape>(statuses: OrderStatus[], shape: Shape) {
  return z.preprocess(
    (value) => (typeof value === 'boolean' ? { enabled: value } : (value ?? {})),
    z.strictObject({
      enabled: z.boolean().default(true),
      statuses: z.array(statusSchema).default(statuses),
      ...shape,
    }),
  );
}

const window = {
  withinDays: z
    .union([z.int().positive(), z.literal('off')], 'expected a number of days, or off')
    .default(30),
};

const amount = z.union([z.number().nonnegative().transform(String), money]);

export const rulesShape = {
  cancel_order: rule(UNSHIPPED, { reasons: z.array(z.string().trim().min(1).max(100)).default([]) }),
  change_address: rule(UNSHIPPED, {}),
  swap_items: rule(UNSHIPPED, { isFinal: z.boolean().default(false) }),
  return_items: rule(['delivered'], window),
  exchange_items: rule(['delivered'], window),
  approvalAbove: z
    .union([amount, z.record(currency, amount)], 'expected an amount such as 200, or one for each currency')
    .optional(),
};

export type Rules = z.output<z.ZodObject<typeof rulesShape>>;

/** The kinds of change that an order's status allows. */
export function kindsFor({ status }: Order, rules: Rules): ChangeKind[] {
  return CHANGE_KINDS.filter((kind) => rules[kind].enabled && rules[kind].statuses.includes(status));
}

/** An amount that is unknown, or in a currency without a limit, cannot be shown to be under it. */
export function needsApproval(
  { kind, currency = '', refundOwed, paymentDue }: Change,
  { approvalAbove }: Rules,
): boolean {
  if (approvalAbove === undefined) return false;

  const amount = refundOwed ?? paymentDue;
  if (amount === undefined) return kind === 'cancel_order';
  const limit = typeof approvalAbove === 'string' ? approvalAbove : approvalAbove[currency];
  return limit === undefined || Big(amount).gt(limit);
}
