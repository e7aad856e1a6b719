import type { Order } from '../../../tools/orders/order.ts';
import type { Voice } from '../../assistant/languages/voice.ts';
import { branch, sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { callTool, say } from '../engine/steps.ts';
import { person } from './choices.ts';
import { findOrders, type OrderTools } from './find-orders.ts';
import { explainListMiss } from './misses.ts';

const MAX_DESCRIBED = 5;

function mayBeRefunded({ status, refunds = [] }: Order): boolean {
  return refunds.length > 0 || ['refunded', 'return_requested', 'cancelled'].includes(status);
}

/** Says what is on record. Whether money has reached a bank is not something that an order knows. */
function describe(order: Order, voice: Voice): string {
  const { id, status, currency, refunds = [] } = order;
  const recorded = refunds.map(({ amount, at }) =>
    voice.say('refund', { order: id, amount: voice.money(amount, currency), day: voice.day(at) }),
  );
  if (recorded.length > 0) return voice.join(...recorded);

  return voice.join(voice.status(order), status !== 'refunded' && voice.say('noRefundOn', { order: id }));
}

export const refundStatus = (tools: OrderTools): Flow<{ lines: string[] }> => ({
  name: 'refund_status',
  begin: () => ({ lines: [] }),
  root: sequence(
    branch(
      (_, { turn }) => turn.asker.customer !== undefined && turn.understood.orderNumbers.length === 0,
      callTool(
        tools.listOrders,
        () => ({}),
        (scope, list, { turn: { voice } }) => {
          const orders = list.outcome === 'found' ? list.orders.filter(mayBeRefunded) : [];
          const none =
            list.outcome === 'found'
              ? voice.say('noRefunds')
              : explainListMiss(list.outcome, undefined, voice);
          scope.lines =
            orders.length > 0
              ? orders.slice(0, MAX_DESCRIBED).map((order) => describe(order, voice))
              : [none];
        },
      ),
      subflow(findOrders(tools), {
        save: (scope, { orders }, { turn }) => {
          scope.lines = orders.map((order) => describe(order, turn.voice));
        },
      }),
    ),
    say(
      ({ lines }) => lines.join('\n'),
      (_, { turn }) => [person(turn.voice)],
    ),
  ),
});
