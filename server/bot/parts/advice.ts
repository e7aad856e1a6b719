import { z } from 'zod';
import { allowanceOf } from '../../../tools/changes/allowance.ts';
import { optional } from '../../../tools/tool.ts';
import { titleOf } from '../../changes/wording.ts';
import { isCard } from '../../conversations/actions.ts';
import { changeChoice, person } from '../../language/choices.ts';
import { unfounded } from './evidence.ts';
import { pointer } from './fields.ts';
import { contentsOf } from './order-names.ts';
import { definePart, type Sentences, type Speaking } from './part.ts';
import type { Said } from './said.ts';
import { isComing, isUnshipped } from './whereabouts.ts';

/** Advice that holds for any shop, and states no fact. */
const GENERAL = {
  look_around: 'adviseLookAround',
  order_separately: 'adviseOrderSeparately',
  check_spam: 'adviseCheckSpam',
  lost_order_number: 'adviseLostNumber',
  ask_bank: 'adviseAskBank',
  stop_using: 'adviseStopUsing',
  check_statement: 'adviseCheckStatement',
  ask_gift_giver: 'adviseAskGiver',
  keep_photo: 'adviseKeepPhoto',
  holidays_do_not_count: 'adviseBusinessDays',
  no_promise_of_date: 'adviseNoPromise',
  tell_me_if_not: 'adviseTellMe',
} as const;

const OF_AN_ORDER = [
  'ask_carrier',
  'cancel_and_reorder',
  'how_current',
  'no_need_to_reorder',
  'ask_again_when_shipped',
] as const;

const isOfAnOrder = (kind: string): kind is (typeof OF_AN_ORDER)[number] =>
  OF_AN_ORDER.some((one) => one === kind);

function ofOrder(
  kind: (typeof OF_AN_ORDER)[number],
  orderId: string,
  { evidence, voice, turn, names }: Speaking,
): Said {
  const order = evidence.order(orderId);

  if (kind === 'how_current') {
    const isBackup = evidence.find(({ orders, source }) => orders?.includes(order) && source)?.backup;
    return { text: voice.say(isBackup ? 'mayBeOutOfDate' : 'isUpToDate', { order: order.id }) };
  }
  if (kind === 'no_need_to_reorder') {
    // An order on hold may be waiting for a payment that failed.
    if (!isComing(order) || order.status === 'on_hold') unfounded(`Order ${order.id} is not under way.`);
    return { text: voice.say('adviseNoReorder', { order: names.full(order) }) };
  }
  if (kind === 'ask_again_when_shipped') {
    if (!isUnshipped(order)) unfounded(`Order ${order.id} is not waiting to ship.`);
    return { text: voice.say('adviseCheckBack') };
  }
  if (kind === 'ask_carrier') {
    const [parcel, another] = order.shipments ?? [];
    if (order.status !== 'shipped' || !parcel) unfounded(`Order ${order.id} is not with a carrier.`);
    return {
      text: voice.say('adviseAskCarrier', {
        carrier: another ? undefined : parcel.carrier,
        number: another ? undefined : parcel.trackingNumber,
      }),
    };
  }

  const circumstances = { rules: turn.shop.changes, timeZone: turn.shopTimeZone, asker: turn.asker };
  if ('objection' in allowanceOf({ kind: 'cancel_order', orderId: order.id }, order, circumstances))
    unfounded(`Order ${order.id} cannot be cancelled.`);
  return {
    text: voice.say('adviseReorder', { order: order.id }),
    place: 'offer',
    choices: [changeChoice('cancel_order', order.id, voice)],
  };
}

/** What the waiting card covers and comes to, and that it still needs confirming. */
function aboutCard({ voice, turn }: Speaking): Sentences {
  const [card = unfounded('No card is waiting.'), another] = turn.request.state.actions.filter(isCard);
  const change = another || card.change.kind === 'call' ? undefined : card.change;
  const { kind, items = [], refundOwed, paymentDue, currency } = change ?? {};
  const values = {
    request: another ? undefined : titleOf(card.change, voice),
    items: (kind !== 'cancel_order' && contentsOf(items, voice)) || undefined,
  };
  return [
    refundOwed && voice.say('wouldRefund', { amount: voice.money(refundOwed, currency), count: undefined }),
    paymentDue && voice.say('wouldPay', { amount: voice.money(paymentDue, currency) }),
    { text: voice.say('adviseConfirmCard', values), place: 'question' },
  ];
}

export const advicePart = definePart({
  schema: z
    .object({
      type: z.literal('advice'),
      kind: z.enum([...OF_AN_ORDER, 'confirm_card', ...(Object.keys(GENERAL) as (keyof typeof GENERAL)[])]),
      orderId: optional(pointer).describe('For the first five'),
    })
    .describe(
      'A next step. ask_carrier: to redirect or hold a parcel. how_current: whether the data is up to date. ' +
        'confirm_card: what an earlier card covers, its refund or cost, and that it still waits. tell_me_if_not: "If that doesn\'t settle it, I can pass it on."',
    ),

  say({ kind, orderId = '' }, speaking) {
    const { voice } = speaking;
    if (isOfAnOrder(kind)) return [ofOrder(kind, orderId, speaking)];

    if (kind === 'confirm_card') return aboutCard(speaking);

    const text = voice.say(GENERAL[kind]);
    if (kind === 'lost_order_number') return [{ text, needsPerson: true }];
    const offersPerson = kind === 'check_statement' || kind === 'tell_me_if_not';
    return [offersPerson ? { text, place: 'question', choices: [person(voice)] } : { text }];
  },
});
