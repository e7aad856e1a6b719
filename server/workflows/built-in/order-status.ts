import type { Order } from '../../../tools/orders/order.ts';
import { sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { say } from '../engine/steps.ts';
import { findOrders, type OrderTools } from './find-orders.ts';

export const orderStatus = (tools: OrderTools): Flow<{ orders: Order[] }> => ({
  name: 'order_status',
  begin: () => ({ orders: [] }),
  root: sequence(
    subflow(findOrders(tools), {
      save: (scope, found) => {
        scope.orders = found.orders;
      },
    }),
    say(({ orders }, { turn }) => orders.map((order) => turn.voice.describe(order)).join('\n')),
  ),
});
