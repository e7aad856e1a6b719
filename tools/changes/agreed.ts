/** A change that its customer or a member of staff has confirmed, and its possible outcomes. */
import { type Customer, visibleOrder } from '../orders/access.ts';
import type { Order } from '../orders/order.ts';
import type { Change, Objection } from './change.ts';
import type { Waiver } from './waivers.ts';

export interface Agreed<What = Change> {
  id: string;
  change: What;
  customer: Customer;
  proposedAt: string;
  /** When the change was sent to a system that cannot detect a repeat. From then on it is never sent again. */
  sentAt?: string;
  /** The order's total just before the change was sent. */
  totalWhenSent?: string;
  /** Present when staff made the change, with the rules that an admin set aside for it. */
  staff?: { waived: Waiver[] };
}

/** Whether an order is the one that was agreed on, as a shop may use a number twice. Staff may change one that names nobody. */
export function isAgreedOn(order: Order, { customer, staff }: Agreed): boolean {
  const namesNobody = !(customer.id || customer.email || order.customerId || order.email);
  return visibleOrder(order, { customer, isStaff: staff && namesNobody }) !== undefined;
}

export type Applied =
  /** Written. `change` has the final refund; `alteredTotal` is set if the order system changed the total itself. */
  | { outcome: 'done'; change?: Change; alteredTotal?: { from: string; to: string } }
  | { outcome: 'rejected'; objection: Objection }
  /** Left to staff, and not tried again. Unless `isUnknown`, nothing was written. */
  | { outcome: 'for_staff'; why: string; isUnknown?: boolean };

/** Puts on disk that the change is about to be sent. Rejects if another try has done so first. */
export type MarkSent = (sending?: Pick<Agreed, 'change' | 'totalWhenSent'>) => Promise<void>;

export const DONE: Applied = { outcome: 'done' };

export const turnedDown = (system: string, reason: string): Applied => ({
  outcome: 'for_staff',
  why: `${system} turned it down: ${reason.replace(/\.$/, '')}.`,
});

export const unknownOutcome = (system: string, said?: string): Applied => ({
  outcome: 'for_staff',
  why: `It was sent to ${system} once, and Holdline cannot tell whether it was made. Look there before you make it.${said ? ` It said: ${said}` : ''}`,
  isUnknown: true,
});
