import type { Order } from '../../../../tools/orders/order.ts';
import { whereIs } from '../../parts/from-results.ts';
import type { Turn } from '../../turn.ts';
import { branch, sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { reply, say } from '../engine/steps.ts';
import { findOrders, type OrderTools } from './find-orders.ts';
import { personOnly, sentence } from './inputs.ts';

/** Whether a status may not be enough: the message is unclear, and its order was just shown or has been delivered. */
function mayWantMore(orders: Order[], { request, understood: { routing, isBare } }: Turn): boolean {
  if (orders.length !== 1 || isBare || routing.confidence === 'sure') return false;
  const isRepeat = request.state.ordersDiscussed.join() === orders[0]?.id;
  return isRepeat || orders[0]?.status === 'delivered';
}

export const orderStatus = (tools: OrderTools): Flow<{ orders: Order[] }> => ({
  name: 'built-in/order_status',
  begin: () => ({ orders: [] }),
  root: sequence(
    subflow(findOrders(tools), {
      save: (scope, found) => {
        scope.orders = found.orders;
      },
    }),
    reply(({ orders }, { turn }) =>
      orders.map(({ id }) =>
        turn.says('orderTotal') ? { type: 'order', orderId: id, fields: ['total', 'status'] } : whereIs(id),
      ),
    ),
    branch(
      ({ orders }, { turn, answer }) => answer === undefined && mayWantMore(orders, turn),
      say(sentence('allOnRecord'), personOnly),
    ),
  ),
});
