import type { ChangeRequest, Gap } from '../../../../../tools/changes/change.ts';
import type { Order } from '../../../../../tools/orders/order.ts';
import type { Product } from '../../../../../tools/products/product.ts';

/** The scope of the flow that fills in a change request until its tool gives a verdict. */
export interface ChangeScope {
  request: ChangeRequest;
  /** The text of the message that asked for the change. */
  said: string;
  isSettled: boolean;
  /** What the tool last found missing or wrong, and on which order. */
  gap?: Gap;
  order?: Order;
  /** Whether the customer has named every item that they mean to. */
  hasAll?: boolean;
  /** The product of the item whose variant is being asked for. */
  product?: Product;
  /** Why the customer's last choice of variant was not accepted. */
  remark?: string;
}
