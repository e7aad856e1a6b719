/** Works out which order a message is about. */

import type { Order } from '../../../../tools/orders/order.ts';
import { addressIn } from '../../../language/extract/address.ts';
import { numberIn } from '../../../language/numbers.ts';
import { isUnspaced } from '../../../language/router/tokens.ts';
import { isOneOf, mentions, mentionsAny } from '../../../language/words.ts';
import { itemsNamed } from '../../items/items-named.ts';
import type { Turn } from '../../turn.ts';
import { hasOrderInFocus, holdingFocus } from './in-focus.ts';
import { isPast, onlyAsks, respelt, singledOut } from './named-order.ts';

const SETTLED = ['delivered', 'cancelled', 'refunded', 'return_requested', 'exchange_requested'];

const saysAny = ({ text }: Turn, phrases: string[]) => mentionsAny(text, phrases);

/** Whether a message is about the order under discussion: it says "it", or names no order at all. */
function leansOnFocus(turn: Turn): boolean {
  const { asked, understood, voice } = turn;
  const { latest, other, ordinals } = voice.language.replies;
  const saysMyOrder = asked.cues.has('mine') && (asked.concepts.has('order') || asked.concepts.has('orders'));
  const pointsAway =
    saysAny(turn, [...latest, ...other, ...ordinals.flat()]) ||
    isPast(turn) ||
    understood.asked.things.length > 0;
  // Only an order has a tracking number, but "it" in "send it back" may be whatever came up since.
  const pointsBack =
    asked.cues.has('it') || asked.cues.has('option') || understood.routing.complication === 'follow_up';
  const isOfAnOrder = onlyAsks(turn) || (pointsBack && hasOrderInFocus(turn));
  return isOfAnOrder && !saysMyOrder && !pointsAway;
}

/** The orders that a message is about before anything is looked up or asked. */
export function numbersMeant(turn: Turn): string[] {
  const { orderNumbers, emails, asked } = turn.understood;
  if (orderNumbers.length > 0) return orderNumbers;
  // An email by itself corrects the one that went with the last number.
  if (emails.length > 0) return turn.lastTypedOrderNumbers();

  const { ordersDiscussed } = turn.request.state;
  const { ordinals, other } = turn.voice.language.replies;
  const place = numberIn(turn.text, ordinals);
  if (ordersDiscussed.length > 1) return place ? ordersDiscussed.slice(place - 1, place) : [];

  if (!turn.asker.customer) return place || saysAny(turn, other) ? [] : ordersDiscussed;
  // A word that is not placed may name an item of another order, which only the list can show.
  return leansOnFocus(turn) &&
    asked.unplaced.length === 0 &&
    !turn.request.state.focus?.product &&
    !(turn.request.state.focus?.isElsewhere && turn.request.state.focus.items)
    ? ordersDiscussed
    : [];
}

/** What the message calls a thing of the customer's, if no order of theirs has an item of that name. */
export function unknownThing(orders: Order[], turn: Turn, said = turn.text): string | undefined {
  const { other, latest, ordinals } = turn.voice.language.replies;
  // "I cancelled the tent. Did that go through?" asks about the tent.
  const isOfRemark = turn.asked.things.length === 0 && turn.asked.cues.has('it') && !hasOrderInFocus(turn);
  const things = (isOfRemark ? turn.understood.asked : turn.asked).things.filter(
    (word) => !isOneOf(word, [...other, ...latest, ...ordinals.flat()]),
  );
  const items = orders.flatMap((order) => order.items ?? []);
  const options = items.flatMap((item) => Object.values(item.options ?? {})).join(' ');
  // A question on the order under discussion changes nothing, whatever else it names: "Is my flat on the address?"
  if (
    onlyAsks(turn) &&
    hasOrderInFocus(turn) &&
    !turn.asked.fields.includes('status') &&
    turn.asked.fields.every((one) => one === 'address' || one === 'items')
  )
    return undefined;
  const isKnown =
    itemsNamed(items, respelt(said, orders, turn)).length > 0 ||
    things.every((word) => mentions(options, word));
  return things.length > 0 && !isKnown ? (turn.ownWords.topic(things.join(' ')) ?? things[0]) : undefined;
}

/** Whether the message speaks of something that no order is seen to hold: an "it", or a name with no article. */
export function isDangling(orders: Order[], turn: Turn, said?: string): boolean {
  if (singledOut(orders, turn, said).length > 0) return false;
  const hasLooseWord = turn.asked.unplaced.length > 0 && !addressIn(turn.text, turn.voice.words);
  if (hasLooseWord && turn.asked.unplaced.some(isUnspaced)) return true;

  const { cues, concepts } = turn.understood.asked;
  const isPlaced = turn.request.state.ordersDiscussed.length === 1 && leansOnFocus(turn);
  const saysOrder = concepts.has('order') || concepts.has('bought') || cues.has('mine');
  const isHeld = cues.has('it') && !hasLooseWord && holdingFocus(orders, turn).length === 1;
  return (cues.has('it') || hasLooseWord) && !saysOrder && !isPlaced && !isHeld;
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
  const isOfIt = turn.asked.cues.has('it') && turn.understood.asked.things.length === 0;
  const held = isOfIt ? holdingFocus(orders, turn) : [];
  const isInFocus = ({ id }: Order) => ordersDiscussed.length === 1 && ordersDiscussed.includes(id);
  const ways = [
    named.filter(isPreferred),
    named.filter(isInFocus),
    named.filter((order) => underWay.includes(order)),
    named,
    turn.request.state.focus?.product || turn.request.state.focus?.isElsewhere ? held : [],
    leansOnFocus(turn) ? orders.filter(isInFocus) : [],
    held,
    orders.filter(isPreferred),
    underWay,
    orders,
  ];
  return ways.find((some) => some.length > 0) ?? all;
}
