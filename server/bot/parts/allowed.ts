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
import { itemName } from './order-names.ts';
import { definePart } from './part.ts';
import { refusal } from './refusal.ts';

export const allowedPart = definePart({
  schema: z
    .object({
      type: z.literal('allowed'),
      orderId: pointer,
      change: z.enum(CHANGE_KINDS),
      items: optional(few(pointer)).describe('SKUs, for a return of some items'),
    })
    .describe(
      'Whether a change is possible, why not, until when and for what refund. It changes nothing, and offers to go ahead.',
    ),

  say({ orderId, change: asked, items: named }, speaking) {
    const { evidence, voice, turn, names } = speaking;
    const order = evidence.order(orderId);
    const items = itemsIn(order, named);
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
    const returned = kind === 'return_items' ? change?.items : undefined;
    return [
      voice.language.changes[kind].can(values),
      change?.refundOwed &&
        voice.say('wouldRefund', {
          amount: voice.money(change.refundOwed, change.currency),
          count: returned?.reduce((all, { quantity }) => all + quantity, 0),
        }),
      change && isUnpaid(change) && voice.say('nothingToRefund'),
      change?.isRefundUnknown && voice.say('refundToWorkOut'),
      change && needsApproval(change, rules) && voice.say('wouldNeedApproval'),
      { text: voice.say('offerChange'), place: 'offer', choices: [changeChoice(kind, order.id, voice)] },
    ];
  },
});
