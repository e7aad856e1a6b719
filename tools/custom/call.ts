/** A call to one of the shop's own tools that changes something. Like an order's change, it waits for consent. */
import { z } from 'zod';
import { orderSchema } from '../orders/order.ts';

const wordings = z.record(z.string(), z.string()).describe('By language.');

export const callSchema = z.object({
  kind: z.literal('call'),
  tool: z.string(),
  input: z.record(z.string(), z.unknown()),
  orderId: z.string().optional(),
  order: orderSchema.optional().describe('As it was when the card was shown.'),
  title: wordings,
  facts: z.array(z.string()).describe('Every argument, as the card shows it.'),
  done: wordings.optional(),
  needsApproval: z.boolean(),
});

export type Call = z.output<typeof callSchema>;

export type CallRequest = Pick<Call, 'kind' | 'tool' | 'input' | 'orderId'>;
