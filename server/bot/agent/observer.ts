import { dayOf } from '../../../tools/calendar.ts';
import { kindsFor } from '../../../tools/changes/rules.ts';
import type { Order } from '../../../tools/orders/order.ts';
import type { Output, ToolResult } from '../../../tools/tool.ts';
import { passageId } from '../parts/quote.ts';
import { numbered } from '../parts/sentences.ts';
import type { Turn } from '../turn.ts';

/** Fields hidden from the model. It takes `updatedAt` for the day of shipping, and has no use for the others. */
const WITHHELD = ['updatedAt', 'customerId', 'unreadable'];
const INSTANTS = ['placedAt', 'deliveredAt', 'at'];

/** Added to a repeated result, since small models keep asking for what they have until told to stop. */
const REPEAT_NOTE = 'You already had this result. Call reply now.';

/** A tool's output as JSON for a model, with instants as days in the customer's time zone. */
export function jsonFor(output: Output, timeZone: string): string {
  // What one of the shop's own tools said is not in our shape, whatever its fields are called.
  if ('data' in output) return JSON.stringify(output);
  return JSON.stringify(output, (field, value) => {
    if (WITHHELD.includes(field)) return undefined;
    return INSTANTS.includes(field) && typeof value === 'string' ? dayOf(value, timeZone) : value;
  });
}

/** A result's output with what parts need to point into it: passages' ids, sentences' numbers, the changes allowed. */
function withPointers(
  { output, orders = [], products, productQuery, passages }: ToolResult,
  turn: Turn,
): Output {
  const withAllowed = (order: Order) => ({
    ...order,
    allows: kindsFor(order, turn.shop.changes, turn.shopTimeZone),
  });
  return {
    ...output,
    ...('order' in output && orders[0] && { order: withAllowed(orders[0]) }),
    ...('orders' in output && { orders: orders.map(withAllowed) }),
    ...(products && {
      products: products.map(({ id, name, description, ...rest }) =>
        // The whole range would be too long to read with its details.
        productQuery
          ? { id, name, description: description && numbered(description), ...rest }
          : { id, name },
      ),
    }),
    ...(passages?.length && {
      passages: passages.map((one) => ({ id: passageId(one), title: one.title, text: numbered(one.text) })),
    }),
  };
}

export type Observer = (result: ToolResult) => string;

/** Writes one turn's tool results for the agent. */
export function observer(turn: Turn): Observer {
  const seen = new Set<string>();

  return (result) => {
    const output = withPointers(result, turn);
    const observation = jsonFor(output, turn.asker.timeZone);
    const isRepeat = output.outcome === 'found' && seen.has(observation);
    seen.add(observation);
    return isRepeat ? jsonFor({ ...output, ...{ note: REPEAT_NOTE } }, turn.asker.timeZone) : observation;
  };
}
