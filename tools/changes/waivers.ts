/** The shop's rules that an admin may set aside for one change. Whatever is not here cannot be overridden. */
import type { ChangeKind, OrderStatus } from '../orders/order.ts';

/** A rule that is set aside. A status is waived by name, so an order that moves on afterwards is judged afresh. */
export type Waiver = 'window' | 'final_swap' | 'approval' | `status:${OrderStatus}`;

const UNSENT: OrderStatus[] = ['pending', 'processing', 'on_hold'];
const SENT: OrderStatus[] = ['shipped', 'delivered', 'return_requested', 'exchange_requested'];

/** The statuses in which each change can be made at all. A parcel that is lost or never collected can be cancelled. */
const POSSIBLE: Record<ChangeKind, OrderStatus[]> = {
  cancel_order: [...UNSENT, 'shipped'],
  change_address: UNSENT,
  swap_items: UNSENT,
  return_items: SENT,
  exchange_items: SENT,
};

export const isUnsent = (status: OrderStatus) => UNSENT.includes(status);

/** The waiver that allows a change in this status; undefined if the status makes the change impossible. */
export const statusWaiver = (kind: ChangeKind, status: OrderStatus): Waiver | undefined =>
  POSSIBLE[kind].includes(status) ? `status:${status}` : undefined;
