import type { Gap, Request } from '../../../../tools/changes/change.ts';
import type { Order } from '../../../../tools/orders/order.ts';
import type { Choice } from '../../../protocol/chat.ts';

/** The scope of the flow that fills in a request until a tool has the last word on it. */
export interface Making {
  request: Request;
  /** The message that asked for it. */
  said: string;
  isSettled: boolean;
  /** What the tool last found wanting, and on which order. */
  gap?: Gap;
  order?: Order;
  /** The item being asked about, or none once the customer has named them all. */
  item?: string;
  variants: (Choice & { key: string })[];
}
