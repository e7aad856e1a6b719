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
  not_found:
    'No order matches for this customer. An order part, or an orders part for a list, tells them so.',
  out_of_sight:
    'No order that you can see matches, but older ones are out of sight. An order part tells them so.',
  unconfirmed:
    'The main order system is down and the backup has no match, so it may still exist. An order part tells them so.',
  unavailable: 'No order store is answering. hand_off still works.',
  needs_email: 'Ask the customer to type the email address used for this order.',
  needs_sign_in: 'A guest cannot list orders. Ask for an order number with its email.',
  sign_in_expired: "The customer's sign-in has expired. An order part tells them so.",
  too_many_attempts: 'Too many look-ups did not match. An order part tells them so.',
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
