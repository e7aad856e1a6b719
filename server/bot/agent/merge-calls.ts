import { z } from 'zod';
import { orderKey, orderNumber } from '../../../tools/orders/order.ts';
import type { ToolCall } from '../../conversations/events.ts';

const withItems = z.looseObject({ orderId: orderNumber, items: z.array(z.unknown()) });

function inputOf({ arguments: json }: ToolCall) {
  try {
    return withItems.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Merges calls of one tool on one order. Models call once for each item, but an order takes one return or exchange. */
export function mergeCalls(calls: ToolCall[]): ToolCall[] {
  if (calls.length < 2) return calls;
  const merged = new Map<unknown, ToolCall>();

  for (const call of calls) {
    const input = inputOf(call);
    const subject = input ? `${call.name} ${orderKey(input.orderId)}` : call;
    const first = merged.get(subject);
    const items = [...((first && inputOf(first)?.items) ?? []), ...(input?.items ?? [])];
    merged.set(subject, first ? { ...first, arguments: JSON.stringify({ ...input, items }) } : call);
  }
  return [...merged.values()];
}
