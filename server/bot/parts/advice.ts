import { z } from 'zod';
import { allowanceOf } from '../../../tools/changes/allowance.ts';
import { optional } from '../../../tools/tool.ts';
import { isCard } from '../../conversations/actions.ts';
import { changeChoice, person } from '../../language/choices.ts';
import { unfounded } from './evidence.ts';
import { pointer } from './fields.ts';
import { definePart, type Speaking } from './part.ts';
import type { Said } from './said.ts';

/** Advice that holds for any shop, and states no fact. */
const GENERAL = {
  look_around: 'adviseLookAround',
  order_separately: 'adviseOrderSeparately',
  check_spam: 'adviseCheckSpam',
  lost_order_number: 'adviseLostNumber',
  ask_bank: 'adviseAskBank',
  stop_using: 'adviseStopUsing',
  check_statement: 'adviseCheckStatement',
  tell_me_if_not: 'adviseTellMe',
} as const;

const OF_AN_ORDER = ['ask_carrier', 'cancel_and_reorder', 'how_current'] as const;

function ofOrder(
  kind: (typeof OF_AN_ORDER)[number],
  orderId: string,
  { evidence, voice, turn }: Speaking,
): Said {
  const order = evidence.order(orderId);

  if (kind === 'how_current') {
    const isBackup = evidence.find(({ orders, source }) => orders?.includes(order) && source)?.backup;
    return { text: voice.say(isBackup ? 'mayBeOutOfDate' : 'isUpToDate', { order: order.id }) };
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
    choices: [changeChoice('cancel_order', order.id, voice)],
  };
}

export const advicePart = definePart({
  schema: z
    .object({
      type: z.literal('advice'),
      kind: z.enum([...OF_AN_ORDER, 'confirm_card', ...(Object.keys(GENERAL) as (keyof typeof GENERAL)[])]),
      orderId: optional(pointer).describe('For the first three'),
    })
    .describe(
      'A next step. ask_carrier: to redirect or hold a parcel. how_current: whether the data is up to date. ' +
        'confirm_card: an earlier card still waits. tell_me_if_not: "If that doesn\'t settle it, I can pass it on."',
    ),

  say({ kind, orderId = '' }, speaking) {
    const { voice, turn } = speaking;
    if (kind === 'ask_carrier' || kind === 'cancel_and_reorder' || kind === 'how_current')
      return [ofOrder(kind, orderId, speaking)];

    if (kind === 'confirm_card') {
      if (!turn.request.state.actions.some(isCard)) unfounded('No card is waiting.');
      return [{ text: voice.say('adviseConfirmCard'), place: 'question' }];
    }
    const text = voice.say(GENERAL[kind]);
    const offersPerson = ['check_statement', 'tell_me_if_not', 'lost_order_number'].includes(kind);
    return [offersPerson ? { text, place: 'question', choices: [person(voice)] } : { text }];
  },
});
