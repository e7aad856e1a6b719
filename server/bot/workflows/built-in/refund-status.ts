import type { ListOrdersOutput } from '../../../../tools/orders/list-orders.ts';
import type { Order } from '../../../../tools/orders/order.ts';
import type { Voice } from '../../../language/packs/voice.ts';
import { explainListMiss } from '../../retell.ts';
import type { Turn } from '../../turn.ts';
import { branch, sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { callTool, say } from '../engine/steps.ts';
import { findOrders, type OrderTools } from './find-orders.ts';
import { personOnly } from './inputs.ts';
import { singledOut } from './which-order.ts';

function mayBeRefunded({ status, refunds = [], changes = [] }: Order): boolean {
  return (
    refunds.length > 0 ||
    changes.some(({ refundOwed, isRefundUnknown }) => refundOwed ?? isRefundUnknown) ||
    ['refunded', 'return_requested', 'cancelled'].includes(status)
  );
}

/** Words the refunds that an order records or owes. An order does not show whether money has reached a bank. */
function describe(order: Order, voice: Voice): string {
  const { id, status, currency, refunds = [] } = order;
  const recorded = refunds.map(({ amount, at }) =>
    voice.say('refund', { order: id, amount: voice.money(amount, currency), day: voice.day(at) }),
  );
  const owed = voice.refundsOwed(order);
  if (recorded.length + owed.length > 0) return voice.join(...recorded, ...owed);

  return voice.join(voice.status(order), status !== 'refunded' && voice.say('noRefundOn', { order: id }));
}

function describeAccount(list: ListOrdersOutput, turn: Turn): string[] {
  const { voice } = turn;
  if (list.outcome !== 'found') return [explainListMiss(list.outcome, undefined, voice)];

  const isPending = ({ id }: Order) =>
    turn.asker.pendingChanges.some(
      ({ orderId, kind }) => orderId === id && kind !== 'change_address' && kind !== 'call',
    );
  const named = singledOut(list.orders, turn);
  const orders =
    named.length > 0 ? named : list.orders.filter((order) => mayBeRefunded(order) || isPending(order));
  if (orders.length > 0) return orders.map((order) => describe(order, voice));
  // Only the whole list, from the primary, can show that there is none.
  return [voice.say(list.more || list.backup || list.olderHidden ? 'refundsUnconfirmed' : 'noRefunds')];
}

export const refundStatus = (tools: OrderTools): Flow<{ lines: string[] }> => ({
  name: 'built-in/refund_status',
  begin: () => ({ lines: [] }),
  root: sequence(
    branch(
      (_, { turn }) => turn.asker.customer !== undefined && turn.understood.orderNumbers.length === 0,
      callTool(
        tools.listOrders,
        () => ({}),
        (scope, list, { turn }) => {
          scope.lines = describeAccount(list, turn);
        },
      ),
      subflow(findOrders(tools), {
        save: (scope, { orders }, { turn }) => {
          scope.lines = orders.map((order) => describe(order, turn.voice));
        },
      }),
    ),
    say(({ lines }) => lines.join('\n'), personOnly),
  ),
});
