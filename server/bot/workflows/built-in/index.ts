import { CHANGE_CHOICES, choice, person } from '../../../language/choices.ts';
import { ASKED } from '../../handoffs.ts';
import type { ListedFlow } from '../catalogue.ts';
import {
  type ChangeFlowParts,
  cancelOrder,
  changeAddress,
  returnOrExchange,
} from './changes/change-flows.ts';
import { makeChange } from './changes/make-change.ts';
import { fileForPerson, greeting, outOfScope, policy, toPerson, withdrawal } from './conversation.ts';
import { findOrder } from './find-orders.ts';
import { orderHistory } from './order-history.ts';
import { orderStatus } from './order-status.ts';
import { problem } from './problems/problem.ts';
import { refundStatus } from './refund-status.ts';

export function builtInFlows(parts: ChangeFlowParts): ListedFlow[] {
  const { tools } = parts;
  const safe = (intent: string, flow: ListedFlow['flow'], quickReply?: ListedFlow['choice']): ListedFlow => ({
    flow,
    trigger: { intent },
    isSafe: true,
    choice: quickReply,
  });

  return [
    safe('order_status', orderStatus(tools), choice('chooseOrderStatus')),
    safe('order_history', orderHistory(tools), choice('chooseOrderHistory')),
    safe('refund_status', refundStatus(tools), choice('chooseRefundStatus')),
    // Word counts cannot tell whether the nearest passage answers the question, and a model can.
    { ...safe('policy_question', policy(tools)), prefersAgent: true },
    safe('greeting_or_thanks', greeting),
    // Turning a customer away on a guess is not safe.
    { flow: outOfScope, trigger: { intent: 'out_of_scope' } },
    safe('human_agent', toPerson('human_agent', ASKED), person),
    // These only show a card.
    safe('cancel_order', cancelOrder(parts), CHANGE_CHOICES.cancel_order),
    safe('change_address', changeAddress(parts), CHANGE_CHOICES.change_address),
    safe('return_or_refund', returnOrExchange(parts), CHANGE_CHOICES.return_or_refund),
    { flow: makeChange(tools), trigger: {} },
    { flow: findOrder(tools), trigger: {} },
    { flow: problem(tools), trigger: {} },
    { flow: fileForPerson, trigger: {} },
    { flow: withdrawal, trigger: {} },
  ];
}
