/** A change to an order: as it is asked for, and as code has worked it out. */
import { z } from 'zod';
import type { Call, CallRequest } from '../custom/call.ts';
import type { Customer } from '../orders/access.ts';
import {
  type Address,
  addressSchema,
  type ChangeKind,
  type Mark,
  markSchema,
  type OrderStatus,
} from '../orders/order.ts';
import type { Traits } from '../orders/traits.ts';
import type { Waiver } from './waivers.ts';

export const changeSchema = markSchema.omit({ id: true, at: true, from: true }).extend({
  orderId: z.string(),
  currency: z.string().optional(),
  address: addressSchema.optional(),
});

/** A change as code has worked it out: exactly what its card shows, and what will be written. */
export type Change = z.output<typeof changeSchema>;

/** Anything that needs the customer's consent: a change to an order, or a call of one of the shop's own tools. */
export type ChangeOrCall = Change | Call;

export const involvesMoney = (change: ChangeOrCall | Mark) =>
  change.kind !== 'call' && Boolean(change.refundOwed ?? change.paymentDue ?? change.isRefundUnknown);

/** Whether a change would have led to a refund, but nothing was paid. */
export const isUnpaid = ({ paid }: Change) => paid !== undefined && Number(paid) === 0;

/** A change without what it says of a refund. */
export function withoutRefund(change: Change): Change {
  const { refundOwed: _owed, paid: _paid, isRefundUnknown: _isUnknown, ...rest } = change;
  return rest;
}

/**
 * A stored change, made safe to show. Where the shop records payments, a refund that was not worked out from them
 * becomes unknown, so that its figure is neither promised nor paid.
 */
export function vettedChange<What extends ChangeOrCall>(
  change: What,
  traits: Traits | undefined,
): What | Change {
  if (change.kind === 'call' || !traits?.tellsPaid || !change.refundOwed || change.paid) return change;
  return { ...withoutRefund(change), isRefundUnknown: true };
}

export const sendsBack = (kind: ChangeKind) => kind === 'return_items' || kind === 'exchange_items';

export interface WantedItem {
  /** The item's SKU or name. */
  item: string;
  /** How many; undefined for all that the order has. */
  quantity?: number;
  newSku?: string;
}

/** What a customer asks to be done to an order. */
export interface ChangeRequest {
  kind: ChangeKind;
  orderId: string;
  reason?: string;
  address?: Address;
  items?: WantedItem[];
}

/** The request that would give this change again, if nothing else has changed. */
export function requestFor({ kind, orderId, reason, address, items }: Change): ChangeRequest {
  const wanted = items?.map(({ variantId, sku, name, quantity, to }) => ({
    item: variantId ?? sku ?? name ?? '',
    quantity,
    newSku: to?.sku,
  }));
  return { kind, orderId, reason, address, items: wanted };
}

/** The rule of the shop's that forbids a change. The customer is told which. */
type Prohibition =
  | { code: 'status'; status: OrderStatus; pickup?: 'ready_for_pickup' | 'collected' }
  | { code: 'window'; days: number; deliveredAt: string }
  | { code: 'swapped_before' | 'pending' | 'same_address' | 'order_changed' };

/** What a request lacks or has wrong. A corrected request may pass. */
export type Gap =
  | { code: 'needs_reason'; reasons: string[] }
  | { code: 'needs_address'; missing: ('line1' | 'city' | 'region' | 'postalCode')[] }
  | { code: 'needs_items' }
  | { code: 'unknown_item' | 'too_many' | 'needs_variant' | 'not_a_variant' | 'out_of_stock'; item: string };

export type Objection =
  | ({ is: 'forbidden' } & Prohibition)
  | ({ is: 'incomplete' } & Gap)
  /** Code may not decide, or lacks the data to. `why` is for staff. */
  | { is: 'for_staff'; why: string };

export type Subject = Pick<Change, 'kind' | 'orderId'> | Pick<Call, 'kind' | 'tool' | 'orderId'>;

/** The name of the tool that proposes this change or call. */
export const nameOf = (subject: Subject) => (subject.kind === 'call' ? subject.tool : subject.kind);

/** An outcome of a request that code, and not a model, tells the customer. */
export type Verdict = Subject &
  (
    | { outcome: 'proposed'; change: ChangeOrCall; customer: Customer; email?: string }
    | { outcome: 'refused'; objection: Objection; possible: ChangeKind[] }
    /** A guest was sent a code. The request is made again once they have entered it. */
    | { outcome: 'code_sent'; email: string; request: ChangeRequest | CallRequest }
    | { outcome: 'cannot_verify' | 'too_many_codes' }
  );

export const resultOf = (verdict: Verdict) => ({ output: { outcome: verdict.outcome }, verdict });

/** Carries an objection up to `assess`, which returns it as a value. */
export class Objected extends Error {
  readonly objection: Objection;
  /** What would lift the objection, if staff are asking and it comes from a rule of the shop's. */
  readonly waiver: Waiver | undefined;

  constructor(objection: Objection, waiver?: Waiver) {
    super(objection.is);
    this.objection = objection;
    this.waiver = waiver;
  }
}

export const forbidden = (prohibition: Prohibition) => new Objected({ is: 'forbidden', ...prohibition });
export const incomplete = (gap: Gap) => new Objected({ is: 'incomplete', ...gap });
export const forStaff = (why: string) => new Objected({ is: 'for_staff', why });
