import Big from 'big.js';
import { decimalOf, sum } from '../money.ts';
import type { MarkedItem, Order } from '../orders/order.ts';
import { type Change, forStaff } from './change.ts';

type Amounts = Pick<Change, 'refundOwed' | 'paymentDue'>;

const worth = (items: { price?: string; quantity?: number }[]) =>
  sum(items.map(({ price = '0', quantity = 0 }) => Big(price).times(quantity)));

function refunded({ refunds = [] }: Order): Big {
  if (refunds.some(({ amount }) => amount === undefined))
    throw forStaff('An earlier refund has no amount on record.');
  return sum(refunds.map(({ amount = '0' }) => Big(amount).abs()));
}

function owed(amount: Big, order: Order): Amounts {
  if (order.total !== undefined && amount.gt(Big(order.total).minus(refunded(order))))
    throw forStaff(`A refund of ${decimalOf(amount)} would be more than is left of the order's total.`);
  return { refundOwed: decimalOf(amount) };
}

/** All that has not been refunded yet. An order without a total is cancelled without a figure. */
export function ofCancelling(order: Order): Amounts {
  // Holdline cannot see whether the money of an earlier change has moved, so it cannot tell what was paid.
  if (order.changes?.some(({ refundOwed, paymentDue }) => refundOwed ?? paymentDue))
    throw forStaff('An earlier change left money to be paid or refunded, so the amount needs a person.');
  if (order.total === undefined) return {};

  const left = Big(order.total).minus(refunded(order));
  return owed(left.lt(0) ? Big(0) : left, order);
}

/** A total below the sum of all prices means a discount, of which every refund bears its share. */
function paidFor(listed: Big, { total, items = [], currency }: Order): Big {
  const all = worth(items);
  if (total === undefined || all.lte(total)) return listed;

  const format = currency ? new Intl.NumberFormat('en', { style: 'currency', currency }) : undefined;
  return listed
    .times(total)
    .div(all)
    .round(format?.resolvedOptions().maximumFractionDigits ?? 2, Big.roundDown);
}

export function ofReturning(items: MarkedItem[], order: Order): Amounts {
  return owed(paidFor(worth(items), order), order);
}

/** What the new variants cost today, less what the old ones cost in the order. */
export function ofReplacing(items: MarkedItem[], order: Order): Amounts {
  const difference = worth(items.map(({ to, quantity }) => ({ price: to?.price, quantity }))).minus(
    worth(items),
  );
  if (difference.eq(0)) return {};
  return difference.gt(0)
    ? { paymentDue: decimalOf(difference) }
    : owed(paidFor(difference.abs(), order), order);
}
