/** The shop's rules for changes, as its settings give them. */

import Big from 'big.js';
import { z } from 'zod';
import { dayOf } from '../calendar.ts';
import { currency, money } from '../fields.ts';
import {
  CHANGE_KINDS,
  type ChangeKind,
  type Order,
  type OrderStatus,
  statusSchema,
} from '../orders/order.ts';
import { type Change, isUnpaid } from './change.ts';

const DAY_MS = 86_400_000;

const UNSHIPPED: OrderStatus[] = ['pending', 'processing'];

const openStatus = statusSchema.refine(
  (status) => !['cancelled', 'refunded'].includes(status),
  'a cancelled or refunded order cannot be changed',
);

const SWITCHES = new Map<unknown, boolean>([
  [true, true],
  ['on', true],
  [false, false],
  ['off', false],
]);

/** The schema of one kind of change's rule. `off` is short for `{ enabled: false }`. */
function rule<Shape extends z.ZodRawShape>(statuses: OrderStatus[], shape: Shape) {
  return z.preprocess(
    (value) => (SWITCHES.has(value) ? { enabled: SWITCHES.get(value) } : (value ?? {})),
    z.strictObject({
      enabled: z.boolean().default(true),
      statuses: z.array(openStatus).default(statuses),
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

/** How many days after delivery that kind of change is open for, if there is a limit. */
export function windowOf(kind: ChangeKind, rules: Rules): number | undefined {
  const rule = rules[kind];
  return 'withinDays' in rule && rule.withinDays !== 'off' ? rule.withinDays : undefined;
}

/** The last day on which that kind of change may be asked for; undefined if it has no window, or no day of delivery. */
export function lastDayOf(
  kind: ChangeKind,
  { deliveredAt }: Order,
  rules: Rules,
  timeZone: string,
): string | undefined {
  const days = windowOf(kind, rules);
  return days && deliveredAt
    ? dayOf(Date.parse(dayOf(deliveredAt, timeZone)) + days * DAY_MS, 'UTC')
    : undefined;
}

export function daysBetween(from: string, to: string | number, timeZone: string): number {
  return (Date.parse(dayOf(to, timeZone)) - Date.parse(dayOf(from, timeZone))) / DAY_MS;
}

/** Whether a kind of change needs the order to be delivered, which this shop never records. */
export function needsUntrackedDelivery(
  kind: ChangeKind,
  { status, isUntracked }: Order,
  rules: Rules,
): boolean {
  const { statuses } = rules[kind];
  return (
    !!isUntracked && status === 'shipped' && statuses.includes('delivered') && !statuses.includes(status)
  );
}

/** The kinds of change that are worth offering on an order today. */
export function kindsFor(order: Order, rules: Rules, timeZone: string): ChangeKind[] {
  const { status, deliveredAt } = order;
  const isOpen = (kind: ChangeKind) =>
    rules[kind].statuses.includes(status) || needsUntrackedDelivery(kind, order, rules);
  const age = deliveredAt ? daysBetween(deliveredAt, Date.now(), timeZone) : 0;
  return CHANGE_KINDS.filter(
    (kind) => rules[kind].enabled && isOpen(kind) && age <= (windowOf(kind, rules) ?? age),
  );
}

/** Whether staff must approve a change: its amount is over the limit, unknown, or in a currency that has no limit. */
export function needsApproval(change: Change, { approvalAbove }: Rules): boolean {
  if (approvalAbove === undefined) return false;

  const { kind, currency = '', refundOwed, paymentDue, isRefundUnknown = false } = change;
  const amount = refundOwed ?? paymentDue;
  if (amount === undefined) return isRefundUnknown || (kind === 'cancel_order' && !isUnpaid(change));
  const limit = typeof approvalAbove === 'string' ? approvalAbove : approvalAbove[currency];
  return limit === undefined || Big(amount).gt(limit);
}
