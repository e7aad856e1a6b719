import { z } from 'zod';
import { allowanceOf } from '../../../tools/changes/allowance.ts';
import { isUnpaid } from '../../../tools/changes/change.ts';
import { keyOf } from '../../../tools/changes/items.ts';
import { needsApproval } from '../../../tools/changes/rules.ts';
import { CHANGE_KINDS } from '../../../tools/orders/order.ts';
import { optional } from '../../../tools/tool.ts';
import { changeChoice } from '../../language/choices.ts';
import { itemsIn } from './evidence.ts';
import { few, pointer } from './fields.ts';
import { isOwnOrder } from './order-facts.ts';
import { itemName, namesOf, namesOfItems } from './order-names.ts';
import { definePart } from './part.ts';
import { refusal } from './refusal.ts';

const QUESTIONS = {
  cancel_order: 'cancel',
  change_address: 'readdress',
  return_items: 'return',
  swap_items: 'exchange',
  exchange_items: 'exchange',
} as const;

export const allowedPart = definePart({
  schema: z
    .object({
      type: z.literal('allowed'),
      orderId: pointer,
      change: z.enum(CHANGE_KINDS),
      items: optional(few(pointer)).describe('SKUs, for a return of some items'),
    })
    .describe(
      'Whether a change is possible, until when and for what refund, and offers to go ahead; or why not, and when it will be. ' +
        'It states the window, so quote only other conditions beside it. It changes nothing.',
    ),

  say({ orderId, change: asked, items: named }, speaking) {
    const { evidence, voice, turn, names } = speaking;
    const order = evidence.order(orderId);
    const items = itemsIn(order, named);
    speaking.focus = { items: named && namesOfItems(items) };
    const rules = turn.shop.changes;
    const request = {
      kind: asked,
      orderId: order.id,
      items: named?.length ? items.map((item) => ({ item: keyOf(item) })) : undefined,
    };
    const allowance = allowanceOf(request, order, { rules, timeZone: turn.shopTimeZone, asker: turn.asker });
    const { kind } = allowance;

    if ('objection' in allowance)
      return refusal({ ...allowance, orderId: order.id }, turn, names.full(order, items));

    // A guest is not shown the earlier changes that a refund depends on.
    const change = isOwnOrder(order, speaking) ? allowance.change : undefined;
    const isAboutItems = named?.length || order.items?.length === 1;
    const values = {
      order: names.full(
        order,
        isAboutItems && kind !== 'cancel_order' && kind !== 'change_address' ? [] : order.items,
      ),
      items: isAboutItems ? voice.list(items.map((item) => itemName(item, voice))) : undefined,
      day: allowance.lastDay && voice.comingDay(allowance.lastDay),
      untilShipped: allowance.endsAtShipping,
    };
    const isCertain = isOwnOrder(order, speaking) && !(change && needsApproval(change, rules));
    const returned = kind === 'return_items' ? change?.items : undefined;
    return [
      {
        text: voice.language.changes[kind].can(values),
        settles: isCertain
          ? { question: QUESTIONS[kind], answer: 'yes', names: [namesOf(order, items)] }
          : undefined,
      },
      !isOwnOrder(order, speaking) && voice.say('needsSignIn'),
      change?.refundOwed &&
        voice.say('wouldRefund', {
          amount: voice.money(change.refundOwed, change.currency),
          count: returned?.reduce((all, { quantity }) => all + quantity, 0),
        }),
      change && isUnpaid(change) && voice.say('nothingToRefund'),
      change?.isRefundUnknown && voice.say('refundToWorkOut'),
      change && needsApproval(change, rules) && voice.say('wouldNeedApproval'),
      {
        text: voice.say('offerChange', { kind }),
        place: 'offer',
        choices: [changeChoice(kind, order.id, voice)],
      },
    ];
  },
});
