/** Decides what one request is for. The router's guess counts only where the request's own words bear it out. */

import type { ChangeKind } from '../../../tools/orders/order.ts';
import type { Asked } from '../../language/asking/asked.ts';
import { isOnlyOfOrders } from '../../language/asking/fields.ts';
import { addressIn } from '../../language/extract/address.ts';
import { type Concept, isShopConcept } from '../../language/router/vocabulary.ts';
import { mentions } from '../../language/words.ts';
import type { Turn } from '../turn.ts';

/** No workflow is sure to fit, so products and articles are tried, and then buttons. */
export const UNCLEAR = 'unclear';
export const AUTOMATED = 'automated';

/** The most words that small talk may have besides those that are known. */
const MAX_IN_SMALL_TALK = 3;

const CHANGES = ['cancel_order', 'change_address', 'return_or_refund'];

/** The concepts by which an order is named, and nothing asked of it. */
const NAMING: Concept[] = ['order', 'reference', 'email', 'bought', 'item'];

const has = ({ concepts }: Asked, ...wanted: Concept[]) => wanted.some((one) => concepts.has(one));

/** Whether a person is asked for, and not only asked about, as in "What is the email for customer service?" */
export function asksForPerson({ understood: { routing, asked } }: Turn): boolean {
  if (routing.intent !== 'human_agent' || routing.confidence === 'unsure' || asked.cues.has('automated'))
    return false;
  const isAbout = has(asked, 'question', 'when', 'policy', 'service', 'duration', 'period');
  return !isAbout || (has(asked, 'talk') && has(asked, 'want'));
}

/** Whether the words ask for the change that the router has guessed. "It was cancelled" asks for none. */
function asksForChange(intent: string, { understood: { asked }, text, voice }: Turn): boolean {
  if (asked.cues.has('reported')) return false;
  if (intent === 'cancel_order') return has(asked, 'cancel');
  if (intent === 'change_address')
    return has(asked, 'change', 'wrong', 'moved', 'redirect') || addressIn(text, voice.words) !== undefined;
  const wantsRefund =
    has(asked, 'refund') && !asked.cues.has('past') && !has(asked, 'where', 'when', 'status');
  return (
    intent === 'return_or_refund' &&
    (wantsRefund || (has(asked, 'return') && !asked.fields.includes('refunds')))
  );
}

/** Whether the request is about an order of the customer's, and not about the shop. */
function isAboutOwnOrder(turn: Turn): boolean {
  const { asked, understood, request } = turn;
  const { cues, fields } = asked;
  if (understood.orderNumbers.length > 0) return true;
  if (cues.has('hypothetical')) return false;
  // "My VAT number is …" does not ask for the VAT on an order.
  if (understood.hasOtherCode && !has(asked, 'order') && !fields.some(isOnlyOfOrders)) return false;

  const { focus, ordersDiscussed } = request.state;
  const isMine = understood.asked.cues.has('mine');
  if (fields.some(isOnlyOfOrders)) {
    const isAnyWhere = fields.includes('status') && !cues.has('progress') && !has(asked, 'order', 'item');
    if (isAnyWhere)
      return cues.has('mine') || (cues.has('it') && !focus?.product && asked.unplaced.length === 0);
    return cues.has('general') ? cues.has('mine') : !(cues.has('stock') && !isMine);
  }
  const isInFocus = ordersDiscussed.length === 1 && !focus?.product && asked.unplaced.length === 0;
  const isTotal = fields.includes('total') || fields.includes('refunds');
  return (
    !cues.has('general') &&
    (cues.has('mine') || cues.has('past') || (isInFocus && (isTotal || cues.has('it'))))
  );
}

/** Whether the request only names an order or corrects an email, or asks of another what was just asked of one. */
function onlyNamesOrder(turn: Turn): boolean {
  const { understood, request } = turn;
  const { orderNumbers, emails, asked, routing } = understood;
  const isNamed = orderNumbers.length > 0 || (emails.length > 0 && turn.lastTypedOrderNumbers().length > 0);
  const hasSubject = [...asked.concepts].some((one) => isShopConcept(one) && !NAMING.includes(one));
  if (hasSubject) return false;
  if (isNamed) return asked.unplaced.length <= (asked.isRequest ? 0 : MAX_IN_SMALL_TALK);

  const isFollowUp =
    routing.intent === 'order_status' && routing.complication === 'follow_up' && asked.unplaced.length === 0;
  const { focus } = request.state;
  const isOfAnother = asked.cues.has('whatAbout') && asked.things.length > 0 && focus?.fields !== undefined;
  return (isFollowUp && has(asked, 'pointer')) || isOfAnother;
}

/** The intent whose flow should answer the turn's present request. */
export function intentOf(turn: Turn, isShops: (intent: string) => boolean): string {
  const { asked, understood } = turn;
  const { intent, confidence } = understood.routing;
  const guess = confidence === 'unsure' ? UNCLEAR : intent;

  if (confidence === 'sure' && isShops(intent)) return intent;
  if (understood.asked.cues.has('automated')) return AUTOMATED;
  if (asksForPerson(turn)) return intent;
  if (changeInQuestion(turn)) return 'order_status';
  if (asksForChange(guess, turn)) return guess;

  const isOneOrder = understood.orderNumbers.length > 0 || asked.things.length > 0;
  const isList = guess === 'order_history' && !isOneOrder;
  if (isList && (asked.fields.length === 0 || understood.period || has(asked, 'orders', 'history')))
    return guess;
  if (asked.fields.length > 0 && isAboutOwnOrder(turn))
    return asked.fields.join() === 'refunds' ? 'refund_status' : 'order_status';
  if (confidence === 'sure' && !['human_agent', 'order_status'].includes(intent) && !CHANGES.includes(intent))
    return intent;
  if (
    onlyNamesOrder(turn) ||
    (confidence === 'sure' && intent === 'order_status' && asked.unplaced.length === 0)
  )
    return 'order_status';

  const isSmallTalk =
    guess === 'greeting_or_thanks' &&
    !asked.isTroubled &&
    asked.unplaced.length <= (asked.isRequest ? 0 : MAX_IN_SMALL_TALK);
  return isSmallTalk || guess === 'policy_question' ? guess : UNCLEAR;
}

/** The change that a request asks about the possibility of, as "Is it too late to cancel?" does. */
export function changeInQuestion(turn: Turn): ChangeKind | undefined {
  const { asked, understood, request } = turn;
  const { cues, things } = asked;
  const isOwn =
    understood.orderNumbers.length + things.length > 0 ||
    cues.has('mine') ||
    (cues.has('it') && request.state.ordersDiscussed.length === 1);
  if (!cues.has('deadline') || cues.has('hypothetical') || !isOwn) return undefined;
  if (has(asked, 'cancel')) return 'cancel_order';
  if (has(asked, 'address', 'redirect')) return 'change_address';
  return has(asked, 'return', 'policy')
    ? turn.says('exchanging')
      ? 'exchange_items'
      : 'return_items'
    : undefined;
}

/** Whether every word of the message has a place, and none complains or contrasts. Only then is a model not needed. */
export function isAccountedFor({
  understood: { asked, period, routing },
  text,
  voice,
  requests,
}: Turn): boolean {
  const address = addressIn(text, voice.words)?.typed ?? '';
  // The router is sure of a list only if its period is all that narrows it.
  const unplaced =
    period && routing.intent === 'order_history'
      ? []
      : asked.unplaced.filter((word) => !mentions(address, word));
  return requests.length === 1 && unplaced.length === 0 && !asked.isTroubled;
}
