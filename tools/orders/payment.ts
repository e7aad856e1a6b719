/** What an order says of the money that has come in for it. */
import type { Order } from './order.ts';

/** Whether the order's source tells what is paid, or could have. Otherwise the total is taken for paid. */
export function tracksPayment(order: Order): boolean {
  return order.paid !== undefined || order.isPaidUnknown === true || !!order.unreadable?.includes('paid');
}

/** What the customer has paid, before refunds; undefined if that is not known. */
export const paidOn = (order: Order): string | undefined => (tracksPayment(order) ? order.paid : order.total);
