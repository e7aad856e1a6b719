import type { Objection, Subject } from '../../../tools/changes/change.ts';
import { windowOf } from '../../../tools/changes/rules.ts';
import type { ChangeKind } from '../../../tools/orders/order.ts';
import { explain } from '../../changes/wording.ts';
import { changeChoice, person } from '../../language/choices.ts';
import type { Turn } from '../turn.ts';
import type { Said } from './said.ts';

type Refused = Subject & { objection: Objection; possible: ChangeKind[] };

/** What the customer can do about an order that has gone too far for the change, if the rules leave a way. */
function wayOut({ kind, objection, possible }: Refused, { voice, shop }: Turn): string | undefined {
  if (objection.is !== 'forbidden' || objection.code !== 'status') return undefined;
  const later = kind === 'cancel_order' ? 'return_items' : kind === 'swap_items' ? 'exchange_items' : kind;
  if (later !== 'return_items' && later !== 'exchange_items') return undefined;

  const isExchange = later === 'exchange_items';
  const { enabled, statuses } = shop.changes[later];
  if (objection.status === 'shipped' && !objection.pickup && enabled && statuses.includes('delivered'))
    return voice.say('onceDelivered', { isExchange, days: windowOf(later, shop.changes) });
  if (possible.includes(later)) return voice.say('sendBackInstead', { isExchange });
  return kind === 'return_items' && possible.includes('cancel_order')
    ? voice.say('cancelInstead')
    : undefined;
}

/** Why a change cannot be made, and the next step: what the order does allow, or a person. */
export function refusal(refused: Refused, turn: Turn, orderName = refused.orderId): Said[] {
  const { voice } = turn;
  const { objection, possible } = refused;
  const text = explain(objection, { ...refused, orderId: orderName } as Subject, voice);
  const others = refused.kind === 'call' || possible.includes(refused.kind) ? [] : possible;
  const choices = [...others.map((kind) => changeChoice(kind, refused.orderId ?? '', voice)), person(voice)];

  const next = wayOut(refused, turn);
  const isSettled = objection.is === 'forbidden' && ['same_address', 'pending'].includes(objection.code);
  const isDone =
    objection.is === 'forbidden' && objection.code === 'status' && objection.status === 'cancelled';
  return [{ text: voice.join(text, next), choices, needsPerson: !next && !isSettled && !isDone }];
}
