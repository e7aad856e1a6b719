import { type Order, orderKey } from '../../tools/orders/order.ts';
import type { ToolResult } from '../../tools/tool.ts';
import type { Evidence } from './fact-check/fact-check.ts';
import type { Turn } from './turn.ts';

const mentionedOrderIds = (turn: Turn) => [
  ...turn.lastTypedOrderNumbers(),
  ...turn.request.state.ordersDiscussed,
];

/** Drops an `updatedAt` that equals `placedAt`, since it says nothing about when the order shipped. */
const withRealUpdate = (order: Order): Order =>
  order.updatedAt === order.placedAt ? { ...order, updatedAt: undefined } : order;

/** Drops the misses on order numbers that the model made up, so that they cannot count as evidence. */
export function withoutInventedMisses(results: ToolResult[], turn: Turn): ToolResult[] {
  const known = mentionedOrderIds(turn).map(orderKey);
  return results.filter(({ miss }) => !miss?.orderId || known.includes(orderKey(miss.orderId)));
}

/** What a model's words may rest on: this turn's tool results, and `documents` from the shop itself. */
export function evidenceOf(turn: Turn, all: ToolResult[], documents: string[]): Evidence {
  const { customer, timeZone } = turn.asker;
  const results = withoutInventedMisses(all, turn);
  const orders = results.flatMap((result) => result.orders ?? []);
  const passages = results.flatMap((result) => result.passages ?? []);
  const reports = results.flatMap(({ data }) =>
    data?.value === undefined ? [] : JSON.stringify(data.value),
  );

  return {
    reports,
    orders: orders.map(withRealUpdate),
    misses: results.flatMap(({ miss, output }) =>
      miss ? [{ orderId: miss.orderId, outcome: output.outcome }] : [],
    ),
    documents: [
      ...passages.map(({ title, text, url = '' }) => `${title}\n${text}\n${url}`),
      ...documents,
      ...reports,
      ...results.flatMap(({ products = [] }) => JSON.stringify(products)),
      ...orders.flatMap(({ shipments = [] }) => shipments.flatMap(({ trackingUrl }) => trackingUrl ?? [])),
      customer?.email ?? '',
    ],
    instants: results.flatMap(({ source }) => source?.asOf ?? []),
    mentionedOrderIds: mentionedOrderIds(turn),
    timeZone,
    nowMs: Date.now(),
  };
}
