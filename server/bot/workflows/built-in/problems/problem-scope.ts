import type { Order, OrderStatus } from '../../../../../tools/orders/order.ts';
import type { ProblemKind } from '../../../../../tools/orders/problem.ts';
import type { Trouble } from '../../../../language/problems/trouble.ts';

/** What is known of a problem so far. */
export interface ProblemScope {
  /** Absent if the customer is only upset, and has not said what about. */
  kind?: ProblemKind;
  mood?: Trouble['mood'];
  /** The id of the message that first told of it. Files count from there. */
  since: string;
  /** What the customer has said of it, a message each. */
  words: string[];
  /** The words that may name the item. */
  about: string;
  /** The status that the customer says the order has. */
  status?: OrderStatus;
  /** The order numbers given, which may be nobody's. */
  numbers: string[];
  order?: Order;
  /** The time of the backup that the order was read from, if it was. */
  backupAsOf?: string;
  /** Whether no order store answered. */
  isCutOff?: boolean;
  /** The names of the items concerned. */
  items: string[];
  /** The title of the help passage that the customer was shown. */
  policy?: string;
  /** Whether the apology and the policy have been given. */
  isOpened?: boolean;
  /** Whether the customer has agreed to a case, or has turned it down. */
  wantsCase?: boolean;
}
