import type { Order } from '../../../tools/orders/order.ts';

/** All that a reply may rest on. What the customer asserted is not here. */
export interface Evidence {
  /** What this turn's tools returned. */
  orders: Order[];
  /** Look-ups that found nothing, by their outcome. A list has no `orderId`. */
  misses: { orderId?: string; outcome: string }[];
  /** Help passages with their links, and the shop's own instructions. */
  documents: string[];
  /** The values that the shop's own tools returned, one a line. They are among the documents too. */
  reports: string[];
  /** ISO times that may be mentioned, such as a backup's `asOf` and the bounds of a listed period. */
  instants: string[];
  /** Typed by the customer or discussed earlier. A reply may name them, but state no fact about them. */
  mentionedOrderIds: string[];
  timeZone: string;
  nowMs: number;
}

export interface Problem {
  kind:
    | 'order_number'
    | 'amount'
    | 'date'
    | 'tracking_number'
    | 'carrier'
    | 'link'
    | 'contact'
    | 'status'
    | 'action'
    | 'delivery_promise'
    | 'policy_figure'
    | 'denial'
    | 'machinery'
    | 'too_long';
  /** The offending words, folded to lower case and Simplified characters. */
  claim: string;
}
