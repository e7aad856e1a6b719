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

export const changeSchema = markSchema.omit({ id: true, at: true, from: true }).extend({
  orderId: z.string(),
  currency: z.string().optional(),
  address: addressSchema.optional(),
});

/** Exactly what a card shows, and what will be written. */
export type Change = z.output<typeof changeSchema>;

/** Whatever takes the path of consent. */
export type ChangeOrCall = Change | Call;

export const involvesMoney = (change: ChangeOrCall | Mark) =>
  change.kind !== 'call' && Boolean(change.refundOwed ?? change.paymentDue ?? change.isRefundUnknown);

/** It would have led to a refund, but nothing was paid. */
export const isUnpaid = ({ paid }: Change) => paid !== undefined && Number(paid) === 0;

/** A change without what it says of a refund. */
export function withoutRefund(change: Change): Change {
  const { refundOwed: _owed, paid: _paid, isRefundUnknown: _isUnknown, ...rest } = change;
  return rest;
}

/**
 * A stored change as it may be told. Where the shop records payments, a refund that was not worked out from
 * them is no figure to promise or to pay.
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
  /** Its SKU or its name. */
  item: string;
  /** Without it, all that the order has. */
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
  const wanted = items?.map(({ sku, name, quantity, to }) => ({
    item: sku ?? name ?? '',
    quantity,
    newSku: to?.sku,
  }));
  return { kind, orderId, reason, address, items: wanted };
}

/** What the shop's rules forbid. The customer is told which. */
export type Bar =
  | { code: 'status'; status: OrderStatus }
  | { code: 'window'; days: number }
  | { code: 'swapped_before' | 'pending' | 'same_address' | 'order_changed' };

/** What the request lacks or has wrong, so that another request may pass. */
export type Gap =
  | { code: 'needs_reason'; reasons: string[] }
  | { code: 'needs_address'; missing: ('line1' | 'city' | 'region' | 'postalCode')[] }
  | { code: 'needs_items' }
  | { code: 'unknown_item' | 'too_many' | 'needs_variant' | 'not_a_variant' | 'out_of_stock'; item: string };

export type Objection =
  | ({ is: 'forbidden' } & Bar)
  | ({ is: 'incomplete' } & Gap)
  /** Code may not decide, or lacks the data to. `why` is for staff. */
  | { is: 'for_staff'; why: string };

export type Subject = Pick<Change, 'kind' | 'orderId'> | Pick<Call, 'kind' | 'tool' | 'orderId'>;

/** Of the tool that asks for it. */
export const nameOf = (subject: Subject) => (subject.kind === 'call' ? subject.tool : subject.kind);

/** What came of a request, when that is for code to tell the customer and not for a model. */
export type Verdict = Subject &
  (
    | { outcome: 'proposed'; change: ChangeOrCall; customer: Customer; email?: string }
    | { outcome: 'refused'; objection: Objection; possible: ChangeKind[] }
    /** The request is made again once the guest has entered the code. */
    | { outcome: 'code_sent'; email: string; request: ChangeRequest | CallRequest }
    | { outcome: 'cannot_verify' | 'too_many_codes' }
  );

export const resultOf = (verdict: Verdict) => ({ output: { outcome: verdict.outcome }, verdict });

/** Thrown inside an assessment, which gives it back as a value. */
export class Objected extends Error {
  readonly objection: Objection;

  constructor(objection: Objection) {
    super(objection.is);
    this.objection = objection;
  }
}

export const forbidden = (bar: Bar) => new Objected({ is: 'forbidden', ...bar });
export const incomplete = (gap: Gap) => new Objected({ is: 'incomplete', ...gap });
export const forStaff = (why: string) => new Objected({ is: 'for_staff', why });
