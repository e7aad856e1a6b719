import type { ListOrdersOutput } from '../../../../tools/orders/list-orders.ts';
import { person } from '../../../language/choices.ts';
import { explainListMiss } from '../../retell.ts';
import type { Turn } from '../../turn.ts';
import { branch, sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { callTool, say } from '../engine/steps.ts';
import type { OrderTools } from './find-orders.ts';
import { orderStatus } from './order-status.ts';

function describe(list: ListOrdersOutput, { voice, understood: { period } }: Turn): string {
  if (list.outcome !== 'found') return explainListMiss(list.outcome, period, voice);

  const { orders, more = 0, undated = 0, backup, olderHidden } = list;
  const heading =
    orders.length === 0
      ? explainListMiss(olderHidden ? 'out_of_sight' : backup ? 'unconfirmed' : 'not_found', period, voice)
      : voice.say('history', { count: orders.length + more, period: voice.period(period) });
  const reachesNow = !period || period.to >= (backup?.asOf.slice(0, 10) ?? '');
  const caveats = voice.join(
    more > 0 && voice.say('more', { count: more }),
    undated > 0 && voice.say('undated', { count: undated }),
    olderHidden && orders.length > 0 && voice.say('olderHidden'),
    backup && !olderHidden && orders.length > 0 && reachesNow && voice.say('listMayBeIncomplete'),
  );

  return [heading, ...orders.map((order) => voice.listLine(order)), caveats].join('\n');
}

export const orderHistory = (tools: OrderTools): Flow<{ text: string; isEmpty?: boolean }> => ({
  name: 'built-in/order_history',
  begin: () => ({ text: '' }),
  root: branch(
    (_, { turn }) => turn.understood.orderNumbers.length > 0,
    subflow(orderStatus(tools)),
    sequence(
      callTool(
        tools.listOrders,
        (_, { turn }) => ({ ...turn.understood.period }),
        (scope, list, { turn }) => {
          scope.text = describe(list, turn);
          scope.isEmpty = list.outcome !== 'found' || list.orders.length === 0;
        },
      ),
      say(
        ({ text }) => text,
        ({ isEmpty }, { turn }) => (isEmpty ? [person(turn.voice)] : undefined),
      ),
    ),
  ),
});
