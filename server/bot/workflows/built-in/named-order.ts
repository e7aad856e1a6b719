/** Holds a message's words against a customer's orders: their items, towns, totals and dates. */

import { DAY_MS } from '../../../../fallbacks/clock.ts';
import { dayOf } from '../../../../tools/calendar.ts';
import { isPlacedWithin } from '../../../../tools/orders/list-orders.ts';
import type { Order } from '../../../../tools/orders/order.ts';
import { has } from '../../../language/asking/asked.ts';
import { isOfTheJourney } from '../../../language/asking/fields.ts';
import { addressIn } from '../../../language/extract/address.ts';
import { OPEN_START } from '../../../language/extract/days.ts';
import { Speller } from '../../../language/router/speller.ts';
import { mentions, mentionsAny, names } from '../../../language/words.ts';
import { itemsNamed, keywordsOf } from '../../items/items-named.ts';
import type { Turn } from '../../turn.ts';
import { hasOrderInFocus } from './in-focus.ts';

const WEEK = [1, 2, 3, 4, 5, 6];
const CHANGES = ['cancel', 'return', 'change', 'redirect', 'wrong', 'moved'] as const;

/** Whether the request asks for a field of an order, and for no change. */
export const onlyAsks = ({ asked }: Turn) => asked.fields.length > 0 && !has(asked, ...CHANGES);

/** Whether the message names a period in which an order was placed. Beside "arrive", a recent day is when one is due. */
export function isPast({ understood: { period, asked, trouble }, asker }: Turn): boolean {
  const mayBeDue =
    trouble.report !== undefined ||
    (asked.isTroubled && asked.cues.has('arrive')) ||
    !(asked.concepts.has('order') || asked.cues.has('bought')) ||
    (asked.fields.some(isOfTheJourney) && asked.cues.has('arrive')) ||
    asked.cues.has('eta');
  const limit = dayOf(Date.now() + (mayBeDue ? -2 : 1) * DAY_MS, asker.timeZone);
  return period !== undefined && period.from !== OPEN_START && period.to < limit;
}

/** The orders of the period or the weekday that the message names. */
function placedThen(orders: Order[], turn: Turn): Order[] {
  const { understood, asker, voice, asked } = turn;
  const within = (period: object) => orders.filter((order) => isPlacedWithin(order, period, asker.timeZone));
  const daysAgo = (days: number) => dayOf(Date.now() - days * DAY_MS, asker.timeZone);
  if (understood.period && isPast(turn)) {
    const inPeriod = within(understood.period);
    // "Last night" runs past midnight.
    return inPeriod.length === 0 && understood.period.from === daysAgo(1)
      ? within({ from: daysAgo(1) })
      : inPeriod;
  }

  if (!understood.asked.concepts.has('order') && !understood.asked.concepts.has('bought')) return [];
  if (asked.cues.has('arrive') || asked.cues.has('eta')) return [];
  const day = WEEK.map(daysAgo).find((one) => mentions(turn.text, voice.weekday(one)));
  return day ? within({ from: day, to: day }) : [];
}

/** A text with items' names mended and written in full ("mic", "sticks"), if it only asks a question. For a change, "skirt" must not pass for "shirt". */
export function respelt(text: string, orders: Order[], turn: Turn): string {
  const { asked, understood } = turn;
  const changesNothing =
    (asked.cues.has('whatAbout') || understood.trouble.report) && !has(asked, ...CHANGES);
  if (!onlyAsks(turn) && !changesNothing) return text;
  const keywords = orders.flatMap(keywordsOf);
  const speller = new Speller(keywords, []);
  const inFull = (word: string) => {
    const short = word.replace(/(?<=...)s$/, '');
    return short.length < 3 || keywords.includes(short)
      ? []
      : keywords.filter(
          (one) =>
            one.startsWith(short) || (short.length > 3 && one.endsWith(short)) || short.slice(1) === one,
        );
  };
  return [text, ...turn.asked.things.flatMap((word) => [speller.mend(word), inFull(word)].flat())].join(' ');
}

/** The orders that the message singles out by an item, by "the latest" or by a period. Often none. */
export function singledOut(orders: Order[], turn: Turn, said = turn.text): Order[] {
  const { voice } = turn;
  const holding = (text: string) => {
    const named = itemsNamed(
      orders.flatMap(({ items = [] }) => items),
      respelt(text, orders, turn),
    );
    return orders.filter(({ items = [] }) => items.some((item) => named.includes(item)));
  };
  const keywords = orders.flatMap(keywordsOf);
  const isOfFocus = turn.asked.cues.has('it') && hasOrderInFocus(turn);
  const readings = [...new Set([turn.core, said])].map((text) => ({ text, held: holding(text) }));
  const byName = readings
    .filter(({ text }) => keywords.some((word) => names(text, word)))
    .map(({ held }) => held);
  const byOption = readings.map(({ held }) =>
    held.filter(({ id }) => !isOfFocus || turn.request.state.ordersDiscussed.includes(id)),
  );
  // Each way narrows what the ways before it left: "the lamp that I bought in May".
  const ways = [
    // In "The collar is too big. Can I swap for a medium?" the option is the new one, and names no order.
    [...byName, ...byOption].find((some) => some.length > 0) ?? [],
    orders.filter(
      ({ shippingAddress }) =>
        shippingAddress?.city &&
        !turn.asked.concepts.has('change') &&
        mentions(turn.core, shippingAddress.city) &&
        !addressIn(turn.text, voice.words),
    ),
    orders.filter(({ total }) => total?.includes('.') && mentions(said, total)),
    placedThen(orders, turn),
  ].filter((some) => some.length > 0);
  const inAll = orders.filter((order) => ways.every((some) => some.includes(order)));
  const narrowed = inAll.length > 0 ? inAll : (ways[0] ?? []);
  if (mentionsAny(turn.text, voice.language.replies.latest)) return narrowed.slice(0, 1);
  return ways.length > 0 ? narrowed : [];
}

/** The request's unplaced words that name no thing, and nothing in the customer's orders. One of them may be its real subject. */
export function strayWords({ asked, ownOrders }: Turn): string[] {
  const items = ownOrders.flatMap((order) => order.items ?? []);
  const isOwn = (word: string) => itemsNamed(items, word).length > 0 || /^\d+$/.test(word);
  return asked.unplaced.filter((word) => !asked.things.includes(word) && !isOwn(word));
}

const singlesOutOwn = (turn: Turn) => singledOut(turn.ownOrders, turn).length > 0;

/** Whether the request names one of the customer's orders by an item, a town, a total or a date. */
export const namesOwnOrder = (turn: Turn) => turn.once(singlesOutOwn);
