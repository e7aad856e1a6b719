/** Everything that a customer is told of a change. Code writes all of it; a model writes none. */

import {
  type Change,
  type ChangeOrCall,
  involvesMoney,
  isUnpaid,
  type Objection,
  type Subject,
  sendsBack,
} from '../../tools/changes/change.ts';
import { ownSkuOf } from '../../tools/changes/items.ts';
import { inLanguage } from '../../tools/custom/custom.ts';
import type { MarkedItem } from '../../tools/orders/order.ts';
import type { Voice } from '../language/packs/voice.ts';

function itemLine({ sku, name, quantity, to }: MarkedItem, voice: Voice, hasSkus: boolean): string {
  const named = (label = '', code?: string) =>
    hasSkus && code && code !== label ? `${label} [${code}]` : label;
  return voice.say('cardItem', {
    quantity,
    item: named(name ?? sku, sku),
    replacement: to && named(to.label, ownSkuOf(to)),
  });
}

export function titleOf(change: ChangeOrCall, voice: Voice): string {
  return change.kind === 'call'
    ? inLanguage(change.title, voice.language.tag)
    : voice.change(change.kind, 'title', change.orderId);
}

function factsOf(change: Change, voice: Voice, hasSkus: boolean) {
  const { currency, items = [], address, reason, refundOwed, paymentDue } = change;
  const isEven = items.some(({ to }) => to) && !involvesMoney(change) && !isUnpaid(change);

  return [
    ...items.map((item) => itemLine(item, voice, hasSkus)),
    ...voice.addressLines(address),
    reason && voice.say('cardReason', { reason }),
    refundOwed && voice.say('cardRefund', { amount: voice.money(refundOwed, currency) }),
    paymentDue && voice.say('cardPayment', { amount: voice.money(paymentDue, currency) }),
    isUnpaid(change) && voice.say('cardUnpaid'),
    change.isRefundUnknown && voice.say('cardRefundUnknown'),
    isEven && voice.say('cardSamePrice'),
  ];
}

/** A card's text: a title, then one fact a line. */
export function summaryOf(change: ChangeOrCall, voice: Voice, { hasSkus = false } = {}): string {
  return [
    titleOf(change, voice),
    ...(change.kind === 'call' ? change.facts : factsOf(change, voice, hasSkus)),
  ]
    .filter(Boolean)
    .map((line) => String(line).replace(/[\s\p{Cc}]+/gu, ' '))
    .join('\n');
}

/** The message for a change that has been made. It says what is owed, and never that money has moved. */
export function doneText(change: ChangeOrCall, voice: Voice): string {
  if (change.kind === 'call')
    return change.done
      ? inLanguage(change.done, voice.language.tag)
      : voice.say('callDone', { request: titleOf(change, voice) });

  const { kind, orderId, currency, refundOwed, paymentDue } = change;
  return voice.join(
    voice.change(kind, 'done', orderId),
    Number(refundOwed) > 0 &&
      voice.say(sendsBack(kind) ? 'refundAfterReturn' : 'refundToFollow', {
        amount: voice.money(refundOwed, currency),
      }),
    isUnpaid(change) && voice.say('nothingToRefund'),
    change.isRefundUnknown && voice.say('refundToWorkOut'),
    paymentDue && voice.say('paymentToFollow', { amount: voice.money(paymentDue, currency) }),
  );
}

/** Why a change cannot be made. */
export function explain(objection: Objection, { kind, orderId }: Subject, voice: Voice): string {
  // Nothing else stands in the way of a call.
  if (kind === 'call') return voice.say('changeClashes', { order: undefined });

  const order = { order: orderId };
  if (objection.is === 'for_staff') return voice.say('changeNeedsStaff', order);

  const cannot = (because: string, isTooEarly = false) =>
    voice.language.changes[kind].cannot({ ...order, because, isTooEarly });
  switch (objection.code) {
    case 'status': {
      const { status, pickup } = objection;
      if (status === 'cancelled') return voice.say('alreadyCancelled', order);
      if (pickup === 'ready_for_pickup') return cannot(voice.say('readyToCollect'), sendsBack(kind));
      if (pickup === 'collected') return cannot(voice.say('alreadyCollected'));
      if (status === 'shipped' && sendsBack(kind)) return cannot(voice.say('stillOnItsWay'), true);
      return cannot(voice.language.statuses[status].because());
    }
    case 'window':
      return cannot(voice.say('pastWindow', { days: objection.days, day: voice.day(objection.deliveredAt) }));
    case 'swapped_before':
      return cannot(voice.say('swappedBefore'));
    case 'out_of_stock':
      return voice.say('soldOut', { item: objection.item });
    case 'not_a_variant':
      return voice.say('noSuchVariant', { item: objection.item });
    case 'same_address':
      return voice.say('sameAddress', order);
    case 'pending':
      return voice.say('changeClashes', order);
    default:
      return cannot(voice.say('orderChanged'));
  }
}
