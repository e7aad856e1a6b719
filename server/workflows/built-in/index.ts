import { ASKED } from '../../assistant/handoffs.ts';
import type { Listed } from '../catalogue.ts';
import { choice, person } from './choices.ts';
import { fileForPerson, greeting, outOfScope, personOffer, policy, toPerson } from './conversation.ts';
import { findOrder, type OrderTools } from './find-orders.ts';
import { orderHistory } from './order-history.ts';
import { orderStatus } from './order-status.ts';
import type { SearchTool } from './policy.ts';
import { refundStatus } from './refund-status.ts';

export type BuiltInTools = OrderTools & { searchKnowledge: SearchTool };

const FOR_STAFF = {
  cancel_order: 'The customer wants to cancel an order.',
  change_address: 'The customer wants to change an address.',
  return_or_refund: 'The customer wants a return or a refund.',
};

export function builtInFlows(tools: BuiltInTools, shopName: string | undefined): Listed[] {
  const safe = (intent: string, flow: Listed['flow'], quickReply?: Listed['choice']): Listed => ({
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
    { ...safe('policy_question', policy(tools.searchKnowledge)), prefersAgent: true },
    safe('greeting_or_thanks', greeting(shopName)),
    // Turning a customer away on a guess is not safe.
    { flow: outOfScope, trigger: { intent: 'out_of_scope' } },
    safe('human_agent', toPerson('human_agent', ASKED), person),
    ...Object.entries(FOR_STAFF).map(([intent, reason]) => ({
      flow: toPerson(intent, { kind: 'workflow', reason }),
      trigger: { intent },
      isForStaff: true,
    })),
    { flow: findOrder(tools), trigger: {} },
    { flow: personOffer(tools.searchKnowledge), trigger: {} },
    { flow: fileForPerson, trigger: {} },
  ];
}
