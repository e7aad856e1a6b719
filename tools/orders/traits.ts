import Big from 'big.js';
import type { Mark, Order } from './order.ts';
import { tracksPayment } from './payment.ts';

/** What holds for all of a shop's orders, whichever store a copy of one comes from and however old it is. */
export interface Traits {
  /** The shop records payments, so an order without `paid` cannot be taken for paid. */
  tellsPaid?: boolean;
  /** The shop does not learn when a parcel arrives. */
  neverDelivers?: boolean;
}

/** Marks a refund that was worked out from the total as unknown, unless the order shows that as much was paid. */
function vettedMark(mark: Mark, paid = '0'): Mark {
  const { refundOwed, ...rest } = mark;
  if (!refundOwed || mark.paid || Big(paid).gte(refundOwed)) return mark;
  return { ...rest, isRefundUnknown: true };
}

/** Applies a shop's traits to an order: flags what the shop cannot know, and owes no more than was paid. */
export function vettedOrder(order: Order, { tellsPaid, neverDelivers }: Traits = {}): Order {
  const { paid, status, changes } = order;
  const couldTell = tellsPaid || tracksPayment(order);
  return {
    ...order,
    ...(couldTell && paid === undefined && { isPaidUnknown: true }),
    ...(couldTell && changes && { changes: changes.map((mark) => vettedMark(mark, paid)) }),
    ...(neverDelivers && status === 'shipped' && { isUntracked: true }),
  };
}
