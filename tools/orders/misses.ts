import { isBeyondPrimary, type Reading } from '../../fallbacks/chain.ts';
import { report, type StoreReport } from '../report.ts';
import type { ToolResult } from '../tool.ts';
import type { Order } from './order.ts';

export type Miss = StoreReport & {
  /**
   * `out_of_sight`: the primary has no match, but shows only some of its orders. `unconfirmed`: only a backup
   * answered, and it has no match. `unavailable`: no store answered.
   */
  outcome: 'not_found' | 'out_of_sight' | 'unconfirmed' | 'unavailable';
  advice: string;
};

export interface Refused {
  outcome: 'needs_email' | 'needs_sign_in' | 'sign_in_expired' | 'too_many_attempts';
  advice: string;
}

const ADVICE = {
  not_found: 'No order matches for this customer. Ask them to check the details.',
  out_of_sight:
    'No order that you can see matches, but older ones are out of your sight. Ask them to check the details, ' +
    'and offer a person for an older order. Never say that it does not exist.',
  unconfirmed:
    'The main order system is down and the backup has no match. Say that you cannot confirm it right now; ' +
    'never say that it does not exist. Offer a person.',
  unavailable: 'No order store is answering. hand_off still works.',
  needs_email: 'Ask the customer to type the email address used for this order.',
  needs_sign_in: 'A guest cannot list orders. They can sign in, or give an order number with its email.',
  sign_in_expired: "The customer's sign-in has expired. Ask them to sign in again.",
  too_many_attempts:
    'Too many look-ups did not match. The customer can sign in, try later or ask for a person.',
};

export function refuse(outcome: Refused['outcome'], orderId?: string): ToolResult<Refused> {
  return { output: { outcome, advice: ADVICE[outcome] }, miss: { orderId } };
}

export function reportMiss(reading: Reading<Order[]>, orderId?: string): ToolResult<Miss> {
  if (isBeyondPrimary(reading))
    return {
      output: { outcome: 'out_of_sight', advice: ADVICE.out_of_sight },
      attempts: reading.attempts,
      miss: { orderId },
    };

  const outcome =
    reading.kind === 'unavailable' ? 'unavailable' : reading.kind === 'absent' ? 'not_found' : 'unconfirmed';
  return { ...report(reading, { outcome, advice: ADVICE[outcome] }), miss: { orderId } };
}
