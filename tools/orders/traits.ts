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

/** A refund that was worked out from the total stands only if the order shows that as much was paid. */
function vettedMark(mark: Mark, paid = '0'): Mark {
  const { refundOwed, ...rest } = mark;
  if (!refundOwed || mark.paid || Big(paid).gte(refundOwed)) return mark;
  return { ...rest, isRefundUnknown: true };
}

/** An order as it may be told and judged: marked with what its shop leaves unknown, and owing only what was paid. */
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
