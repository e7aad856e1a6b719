/** Everything that a customer is told of a change. Code writes all of it; a model writes none. */
import { type Change, type Objection, sendsBack } from '../../tools/changes/change.ts';
import type { ChangeKind, MarkedItem } from '../../tools/orders/order.ts';
import type { Voice } from '../assistant/languages/voice.ts';

function itemLine({ sku, name, quantity, to }: MarkedItem, voice: Voice, hasSkus: boolean): string {
  const named = (label = '', code?: string) =>
    hasSkus && code && code !== label ? `${label} [${code}]` : label;
  return voice.say('cardItem', {
    quantity,
    item: named(name ?? sku, sku),
    replacement: to && named(to.label, to.sku),
  });
}

/** A title, then one fact a line. */
export function summaryOf(change: Change, voice: Voice, { hasSkus = false } = {}): string {
  const { kind, orderId, currency, items = [], address, reason, refundOwed, paymentDue } = change;
  const { name, line1, line2, city, region, postalCode, country } = address ?? {};
  const town = [city, [region, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');
  const isEven = items.some(({ to }) => to) && !refundOwed && !paymentDue;

  return [
    voice.change(kind, 'title', orderId),
    ...items.map((item) => itemLine(item, voice, hasSkus)),
    ...[name, line1, line2, town, country],
    reason && voice.say('cardReason', { reason }),
    refundOwed && voice.say('cardRefund', { amount: voice.money(refundOwed, currency) }),
    paymentDue && voice.say('cardPayment', { amount: voice.money(paymentDue, currency) }),
    isEven && voice.say('cardSamePrice'),
  ]
    .filter(Boolean)
    .map((line) => String(line).replace(/\s+/g, ' '))
    .join('\n');
}

/** It says what is owed, and never that money has moved. */
export function doneText({ kind, orderId, currency, refundOwed, paymentDue }: Change, voice: Voice): string {
  return voice.join(
    voice.change(kind, 'done', orderId),
    Number(refundOwed) > 0 &&
      voice.say(sendsBack(kind) ? 'refundAfterReturn' : 'refundToFollow', {
        amount: voice.money(refundOwed, currency),
      }),
    paymentDue && voice.say('paymentToFollow', { amount: voice.money(paymentDue, currency) }),
  );
}

/** Why a change cannot be made. */
export function explain(
  objection: Objection,
  { kind, orderId }: { kind: ChangeKind; orderId: string },
  voice: Voice,
): string {
  const order = { order: orderId };
  if (objection.is === 'for_staff') return voice.say('changeNeedsStaff', order);

  const because = (reason: string) => voice.join(reason, voice.change(kind, 'cannot', orderId));
  switch (objection.code) {
    case 'status': {
      const { status } = objection;
      if (status === 'cancelled') return voice.say('alreadyCancelled', order);
      const isTooEarly = status === 'shipped' && sendsBack(kind);
      return voice.join(
        because(voice.status({ id: orderId, status })),
        isTooEarly && voice.say('onceDelivered'),
      );
    }
    case 'window':
      return because(voice.say('pastWindow', { ...order, days: objection.days }));
    case 'swapped_before':
      return because(voice.say('swappedBefore', order));
    case 'out_of_stock':
      return voice.say('outOfStock', { item: objection.item });
    case 'not_a_variant':
      return voice.say('noSuchVariant', { item: objection.item });
    case 'same_address':
      return voice.say('sameAddress', order);
    case 'pending':
      return voice.say('changeClashes', order);
    default:
      return because(voice.say('orderChanged', order));
  }
}
