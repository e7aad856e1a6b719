/** All that the package promises to programs. Whatever is here has to keep working in every later release. */
import type { z } from 'zod';
import type { Customer } from '../../../tools/orders/access.ts';
import type { Order as StoredOrder } from '../../../tools/orders/order.ts';

export type { Customer };

export type Order = Omit<StoredOrder, 'changes' | 'unreadable'>;

export interface Calling {
  /** A signal that is aborted at the call's deadline. */
  signal: AbortSignal;
}

export interface ToolContext extends Calling {
  /** The customer, as verified by Holdline. Absent for a guest. */
  customer?: Customer;
  /** The order that the input's `orderId` names. Holdline has checked that it is the customer's. */
  order?: Order;
  conversationId: string;
  /** The id of the confirmed card, for a tool that writes. */
  actionId?: string;
}

/** One wording, or one for each language tag. It may hold the input's `{places}`. */
export type Wording = string | Record<string, string>;

export interface ToolDefinition<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Runs the tool. Returns text or JSON, or undefined for "no such thing". Throwing counts against its breaker. */
  run(input: z.output<Input>, context: ToolContext): unknown;
  /** Whether only a signed-in or verified customer may use the tool. */
  signedIn?: boolean;
  /** Whether the tool changes something. It then runs once, after the customer confirms a card with its `title`. */
  write?: boolean;
  title?: Wording;
  done?: Wording;
  /** The sentence for what a reading tool returns, such as `You have {data.points} points.` */
  says?: Wording;
  approval?: boolean;
  /** The name of a tool with the same input, which stands in when this one fails. */
  backup?: string;
  hedgeMs?: number;
  deadlineMs?: number;
  restMs?: number;
}

/** A source of orders. Holdline decides who may see an order, so a source need not. Throwing counts as an outage. */
export interface OrderSource {
  name: string;
  /** Finds one order by its number as it was typed, without a leading `#`. */
  find(orderId: string, calling: Calling): Promise<Order | null | undefined>;
  /** The orders that have this customer's id or email. */
  list?(customer: Customer, calling: Calling): Promise<Order[]>;
  /** Every order, to fill the backup. Without it, the backup keeps the orders that it has seen. */
  all?(calling: Calling): AsyncIterable<Order> | Iterable<Order>;
}

export interface HoldlineOptions {
  tools?: ToolDefinition[];
  /** A source that replaces the primary in the settings. It is only read: a change goes to staff. */
  primary?: OrderSource;
  /** Further backups, asked after those in the settings and before the local copy. */
  backups?: OrderSource[];
  /** Environment variables such as `PORT`, which override those of the process. */
  env?: Record<string, string | undefined>;
}

export interface Holdline {
  url: string;
  /** Lets turns under way finish, then closes everything. Safe to call twice. */
  stop(): Promise<void>;
}

/** Returns the tool as it is, with the parameter of `run` typed from `input`. */
export declare function defineTool<Input extends z.ZodObject>(
  tool: ToolDefinition<Input>,
): ToolDefinition<Input>;

/** Starts what `holdline serve` starts, with the same settings, and these tools and sources besides. */
export declare function createHoldline(options?: HoldlineOptions): Promise<Holdline>;
