/** A change that its customer has confirmed, and its possible outcomes. */
import type { Customer } from '../orders/access.ts';
import type { Change, Objection } from './change.ts';

export interface Agreed<What = Change> {
  id: string;
  change: What;
  customer: Customer;
  proposedAt: string;
  /** When the change was sent to a system that cannot detect a repeat. From then on it is never sent again. */
  sentAt?: string;
  /** The order's total just before the change was sent. */
  totalWhenSent?: string;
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
