import Big from 'big.js';
import { decimalOf } from '../../money.ts';
import { NOTHING_PAID } from '../../orders/order.ts';
import { wordOf } from './status.ts';

/** What an export or a saved reply has in place of the amount received. */
interface FinancialStanding {
  financial?: string | null;
  total?: string;
  /** What is still to pay. */
  outstanding?: string;
  hasRefunds: boolean;
}

/** The financial statuses with no money taken. An authorised payment is among them: cancelling releases it. */
const NOT_TAKEN = ['pending', 'authorized', 'expired', 'voided', 'unpaid'];

/** What a financial status shows to have been paid, before refunds; undefined if it does not show that. */
export function paidByStatus({ financial, total, outstanding, hasRefunds }: FinancialStanding) {
  const word = wordOf(financial);
  if (NOT_TAKEN.includes(word)) return NOTHING_PAID;
  if (word === 'paid' || word === 'refunded') return total;
  // Without the refunds' amounts, the total would pass for what is left to give back.
  if (word === 'partially_refunded' && !hasRefunds) return undefined;
  if (!total || !['partially_paid', 'partially_refunded'].includes(word)) return undefined;

  const left = Big(outstanding ?? 0);
  if (left.gt(0)) return left.lte(total) ? decimalOf(Big(total).minus(left)) : undefined;
  return word === 'partially_refunded' ? total : undefined;
}
