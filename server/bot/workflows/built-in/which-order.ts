/** Works out which order a message is about. */
import { dayOf } from '../../../../tools/calendar.ts';
import { isPlacedWithin } from '../../../../tools/orders/list-orders.ts';
import type { Order } from '../../../../tools/orders/order.ts';
import { foldName, foldWords } from '../../../../tools/unicode.ts';
import { OPEN_START } from '../../../language/extract/days.ts';
import { numberIn } from '../../../language/numbers.ts';
import { mentionsAny, names } from '../../../language/words.ts';
import type { Turn } from '../../turn.ts';

const TWO_DAYS_MS = 2 * 86_400_000;
const SETTLED = ['delivered', 'cancelled', 'refunded'];

const saysAny = ({ text }: Turn, phrases: string[]) => mentionsAny(text, phrases);

/** The words by which a customer may name an order's items. */
export function keywordsOf({ items = [] }: Order): string[] {
  return items
    .flatMap(({ name = '' }) => foldWords(name).split(' '))
    .filter((word) => Buffer.byteLength(word) > 3);
}

/** The orders that a message is about before anything is looked up or asked. */
export function numbersMeant(turn: Turn): string[] {
  const { orderNumbers, emails, routing } = turn.understood;
  if (orderNumbers.length > 0) return orderNumbers;
  // An email by itself corrects the one that went with the last number.
  if (emails.length > 0) return turn.lastTypedOrderNumbers();

  const { ordersDiscussed } = turn.request.state;
  const { ordinals, other } = turn.voice.language.replies;
  const place = numberIn(turn.text, ordinals);
  if (ordersDiscussed.length > 1) return place ? ordersDiscussed.slice(place - 1, place) : [];

  const isAboutTheLast = routing.complication === 'follow_up' || !turn.asker.customer;
  return isAboutTheLast && !place && !saysAny(turn, other) ? ordersDiscussed : [];
}

/** The orders that the message singles out by an item, by "the latest" or by a period. Often none. */
export function singledOut(orders: Order[], turn: Turn, said = turn.text): Order[] {
  const {
    understood: { period },
    asker: { timeZone },
    voice,
  } = turn;
  // "Today", "yesterday" or "before the 5th" is more often when a parcel was due than when it was ordered.
  const isPast =
    period !== undefined &&
    period.from !== OPEN_START &&
    period.to < dayOf(Date.now() - TWO_DAYS_MS, timeZone);

  const ways = [
    orders.filter((order) => keywordsOf(order).some((word) => names(said, word))),
    saysAny(turn, voice.language.replies.latest) ? orders.slice(0, 1) : [],
    orders.filter((order) => isPast && isPlacedWithin(order, period, timeZone)),
  ];
  return ways.find((some) => some.length > 0) ?? [];
}

interface Preferences {
  includeSettled: boolean;
  isPreferred(order: Order): boolean;
  said?: string;
}

/** The orders to offer, out of all of a customer's, which come newest first. */
export function ordersToOffer(
  all: Order[],
  { includeSettled, isPreferred, said }: Preferences,
  turn: Turn,
): Order[] {
  const { ordersDiscussed } = turn.request.state;
  const wantsOther = ordersDiscussed.length === 1 && saysAny(turn, turn.voice.language.replies.other);
  const orders = all.filter(({ id }) => !(wantsOther && ordersDiscussed.includes(id)));
  const underWay = orders.filter(({ status }) => includeSettled || !SETTLED.includes(status));

  const named = singledOut(orders, turn, said);
  const ways = [named.filter(isPreferred), named, orders.filter(isPreferred), underWay, orders];
  return ways.find((some) => some.length > 0) ?? all;
}

/** The customer's own order that a number stands for when its letters or dashes were left out. */
export function abbreviated(number: string, orders: Order[]): Order | undefined {
  const typed = foldName(number);
  const [only, ...others] = orders.filter(({ id }) =>
    [foldName(id), foldName(id).replace(/^\D+/, '')].includes(typed),
  );
  return others.length === 0 ? only : undefined;
}
