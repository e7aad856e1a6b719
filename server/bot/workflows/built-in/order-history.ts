import { branch, sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { callTool, reply } from '../engine/steps.ts';
import type { OrderTools } from './find-orders.ts';
import { orderStatus } from './order-status.ts';

export const orderHistory = (tools: OrderTools): Flow => ({
  name: 'built-in/order_history',
  begin: () => ({}),
  root: branch(
    (_, { turn }) => turn.understood.orderNumbers.length > 0,
    subflow(orderStatus(tools)),
    sequence(
      callTool(tools.listOrders, (_, { turn }) => ({ ...turn.understood.period })),
      reply(() => [{ type: 'orders' }]),
    ),
  ),
});
