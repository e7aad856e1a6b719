/** Answers a question about an order with the fields that it asks for, in the parts that the agent would use. */

import { keyOf } from '../../../../tools/changes/items.ts';
import type { ChangeKind, Order } from '../../../../tools/orders/order.ts';
import { type AskedField, isOfTheJourney } from '../../../language/asking/fields.ts';
import { itemsNamed } from '../../items/items-named.ts';
import type { Part } from '../../parts/compose.ts';
import { ORDER_FIELDS, type OrderField } from '../../parts/order-facts.ts';
import type { Turn } from '../../turn.ts';
import { branch, sequence, subflow } from '../engine/control.ts';
import type { Flow } from '../engine/node.ts';
import { reply, say } from '../engine/steps.ts';
import { changeInQuestion } from '../intents/change.ts';
import { asksWhatWasBought, asksWhichOrder } from '../intents/order.ts';
import { findOrders, type OrderTools } from './find-orders.ts';
import { personOnly, sentence } from './inputs.ts';

/** What is asked. A run stored by release 1 has none of it, and tells the status. */
interface Question {
  fields?: OrderField[];
  change?: ChangeKind;
  /** The words that may name items. */
  said?: string;
  /** It says "order" or "total", so a price is that of the whole order even if an item is named. */
  isOfWhole?: boolean;
}

const TOLD_AS: Partial<Record<AskedField, OrderField[]>> = {
  status: ['status', 'tracking'],
  tracking: ['tracking', 'arrival'],
  carrier: ['carrier', 'tracking'],
  items: ['item_prices'],
};

function questionOf(turn: Turn): Question {
  const { asked, core, request } = turn;
  const { focus } = request.state;
  const fields: AskedField[] =
    (asked.cues.has('option') && !asked.fields.some((field) => field !== 'status')) ||
    asksWhatWasBought(turn) ||
    asksWhichOrder(turn)
      ? ['items']
      : asked.fields;
  // "When did it ship?" is not answered by the day on which it is due.
  const isOfShipping = fields.includes('arrival') && asked.cues.has('past') && asked.concepts.has('ship');
  const own = [
    ...(isOfShipping ? ['status' as const] : []),
    ...fields.flatMap((field) => TOLD_AS[field] ?? field),
  ];
  const carried = asked.cues.has('whatAbout')
    ? ORDER_FIELDS.filter((one) => focus?.fields?.includes(one))
    : [];
  const isOfFocus = asked.cues.has('it') && asked.things.length === 0 && !asked.cues.has('contents');
  return {
    fields: [own, carried].find((some) => some.length > 0),
    change: changeInQuestion(turn),
    said: isOfFocus && focus?.items ? focus.items.join(' ') : core,
    isOfWhole:
      turn.says('order') || asked.cues.has('total') || asked.cues.has('sum') || asked.cues.has('charged'),
  };
}

function partFor(
  order: Order,
  { fields = ['status', 'tracking'], change, said = '', isOfWhole }: Question,
): Part {
  const named = itemsNamed(order.items ?? [], said);
  const items = named.length > 0 ? named.map(keyOf) : undefined;
  if (change) return { type: 'allowed', orderId: order.id, change, items };

  const isOfItems = items && !(isOfWhole && fields.includes('total'));
  const told = fields.map((field) => (field === 'total' && isOfItems ? 'item_prices' : field));
  return { type: 'order', orderId: order.id, fields: told, items: isOfItems ? items : undefined };
}

/** Whether the message says more than was answered, and the answer may not be enough: the order is delivered, or was just shown. */
function mayWantMore({ orders, fields = ['status'], change }: Scope, { request, understood }: Turn): boolean {
  const { routing, isBare } = understood;
  if (orders.length !== 1 || isBare || routing.confidence === 'sure' || change || !fields.includes('status'))
    return false;
  return (
    understood.asked.isTroubled &&
    (request.state.ordersDiscussed.join() === orders[0]?.id || orders[0]?.status === 'delivered')
  );
}

type Scope = Question & { orders: Order[] };

export const orderStatus = (tools: OrderTools): Flow<Scope> => ({
  name: 'built-in/order_status',
  begin: ({ turn }) => ({ orders: [], ...questionOf(turn) }),
  root: sequence(
    subflow(findOrders(tools), {
      input: ({ change }, { turn }) => ({
        includeSettled: change !== undefined || !turn.asked.fields.every(isOfTheJourney),
      }),
      save(scope, found, { turn, answer }) {
        scope.orders = found.orders;
        // "What was in A-1042?" both picks an order and asks anew.
        if (answer !== undefined && turn.asked.fields.length > 0) Object.assign(scope, questionOf(turn));
      },
    }),
    reply((scope) => scope.orders.map((order) => partFor(order, scope))),
    branch(
      (scope, { turn, answer }) => answer === undefined && mayWantMore(scope, turn),
      say(sentence('allOnRecord'), personOnly),
    ),
  ),
});
