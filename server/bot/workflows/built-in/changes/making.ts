import type { ChangeRequest, Gap } from '../../../../../tools/changes/change.ts';
import type { Order } from '../../../../../tools/orders/order.ts';
import type { Product } from '../../../../../tools/products/product.ts';

/** The scope of the flow that fills in a request until a tool has the last word on it. */
export interface Making {
  request: ChangeRequest;
  /** The message that asked for it. */
  said: string;
  isSettled: boolean;
  /** What the tool last found wanting, and on which order. */
  gap?: Gap;
  order?: Order;
  /** The customer has named every item that they mean to. */
  hasAll?: boolean;
  /** Of the item whose variant is being asked for. */
  product?: Product;
  /** Why their last choice of variant was not taken. */
  remark?: string;
}
