import type { Evidence } from './fact-check/fact-check.ts';
import type { Toolbox } from './toolbox.ts';
import type { Turn } from './turn.ts';

/** What a model's words may rest on: this turn's tool results, and what the shop itself wrote. */
export function evidenceOf(turn: Turn, { results, documents }: Toolbox, shopTexts: string[]): Evidence {
  const { asker, understood, request } = turn;
  const { period } = understood;
  // That an address is the customer's own is nothing to invent.
  const ownAddresses = [asker.customer?.email ?? [], asker.typedEmails].flat();

  return {
    orders: results.flatMap(({ orders = [] }) => orders),
    misses: results.flatMap(({ miss, output }) =>
      miss ? [{ orderId: miss.orderId, outcome: output.outcome }] : [],
    ),
    documents: [
      ...results.flatMap(({ passages = [] }) =>
        passages.map(({ title, text, url = '' }) => `${title}\n${text}\n${url}`),
      ),
      ...documents,
      ...shopTexts,
      ...ownAddresses,
    ],
    instants: [
      ...results.flatMap(({ source }) => source?.asOf ?? []),
      ...(period ? [period.from, period.to] : []),
    ],
    mentionedOrderIds: [...turn.lastTypedOrderNumbers(), ...request.state.ordersDiscussed],
    timeZone: asker.timeZone,
    nowMs: Date.now(),
  };
}
