/** Works out what "it" means after a turn. */
import type { Focus } from '../conversations/events.ts';
import type { Message } from '../protocol/chat.ts';
import { itemsNamed } from './items/items-named.ts';
import { namesOfItems } from './parts/order-names.ts';
import type { Turn } from './turn.ts';

type Reply = Pick<Message, 'citations' | 'orders'>;

function subjectAfter(turn: Turn, reply: Reply | undefined, hasCard: boolean): Focus | undefined {
  const { focus, ownOrders, text, understood, request } = turn;
  if (focus && !reply?.citations) return focus;
  if (hasCard || reply?.orders) return focus ?? {};

  // An item that they named is the subject even if the turn had no answer.
  const ordered = ownOrders.flatMap(({ items = [] }) => items);
  const own = [...new Set(namesOfItems(itemsNamed(ordered, text)))];
  if (!focus && own.length === 1) return { items: own, isElsewhere: true };

  const { things, cues } = understood.asked;
  const namesOther = things.length > 0 || (cues.has('bought') && !cues.has('it'));
  if (!reply?.citations && !namesOther) return undefined;
  // After a word on washing or shipping it, "it" is still the product.
  const { product, items } = focus ?? (namesOther ? undefined : request.state.focus) ?? {};
  return { product, items, isElsewhere: true };
}

/** The focus after a turn; undefined if the turn brought up nothing new. */
export function focusAfter(turn: Turn, reply: Reply | undefined, hasCard: boolean): Focus | undefined {
  const subject = subjectAfter(turn, reply, hasCard);
  const { offeredArticles: offered, request } = turn;
  return offered.length > 0 ? { ...(subject ?? request.state.focus), offered } : subject;
}
