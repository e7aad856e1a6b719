/** Decides whether a reply may go out as a letter. A mail gets a whole answer from the bot, or else it goes to staff. */

import { dayOf } from '../../../tools/calendar.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { person } from '../../language/choices.ts';
import type { SentenceName } from '../../language/packs/sentences.ts';
import type { Said } from '../parts/said.ts';
import type { Attempted, Turn } from '../turn.ts';
import { type Answer, intentsAnswered, isAboutAnOrder, isAllAnswered } from './answered.ts';
import { newSubjectsOf } from './reading.ts';

/** The sentences of a reply that speak of the chat, its cards or signing in, or that leave part of a message unanswered. */
export const NOT_FOR_LETTERS: SentenceName[] = [
  'otherLanguage',
  'outOfScope',
  'useTheCard',
  'adviseConfirmCard',
  'adviseKeepPhoto',
  'adviseLostNumber',
  'nothingChanged',
  'cannotChangeAccount',
  'cannotPlaceOrder',
  'cannotMessage',
  'cannotShowOthers',
  'noOutageEnd',
  'signInToChange',
  'personToChange',
  'signInToSee',
  'signInForHistory',
  'signInExpired',
  'askToSignIn',
  'needsSignIn',
  'tooManyAttempts',
  'tooManyCodes',
  'sendTheRest',
  'notMentioned',
  'notInDescription',
  'noInformation',
];

const asksBack = ({ place, form, isOpenQuestion }: Said) =>
  place === 'question' || place === 'offer' || !!form || !!isOpenQuestion;

/** Whether a question only offers something, such as a person, and needs no detail from the customer. */
const onlyOffers = ({ place, form, isOpenQuestion, choices = [] }: Said, { voice }: Turn) =>
  !form && !isOpenQuestion && (place === 'offer' || choices.some(({ text }) => text === person(voice).text));

const isOnItsWay = ({ status, estimatedDelivery }: Order, turn: Turn) =>
  ['pending', 'processing', 'shipped'].includes(status) &&
  (estimatedDelivery ?? '') >= dayOf(Date.now(), turn.shopTimeZone);

/** Whether the bot or staff have written in the thread. */
export const hasAnswer = ({ history }: Turn['request']) =>
  history.some(({ sender, mail }) => !sender && !mail);

/** Why an answer does not settle the mail, if it does not. */
function leftOver(turn: Turn, answer: Answer): string | undefined {
  if (turn.request.signal) return undefined;
  if (turn.occasion && !hasAnswer(turn.request)) return 'The bot found no request in the mail.';

  const isSureOfOrder =
    turn.understood.routing.confidence === 'sure' && intentsAnswered(turn, answer).every(isAboutAnOrder);
  if (hasAnswer(turn.request) && !isSureOfOrder) return 'The customer has written back after an answer.';
  return isAllAnswered(turn, newSubjectsOf(turn.request), answer)
    ? undefined
    : 'The mail may ask for more than the bot understood.';
}

/** Why the bot's reply must not be mailed, in words for staff; undefined if it is a whole answer. */
export function doubtAbout(
  turn: Turn,
  attempted: Attempted,
  said: Said[],
  { intent, summary }: { intent: string | null; summary?: string },
  canConfirm: boolean,
): string | undefined {
  const { route, toolbox, asked, flows } = attempted;
  const outcomes = toolbox.asked.map(({ output }) => output.outcome);
  const hasCard = toolbox.verdicts.some(({ outcome }) => outcome === 'proposed');
  const isWaiting = Object.values(flows?.waits ?? {}).some(
    (wait) => wait?.question && !wait.question.isOptional,
  );
  const closing = turn.voice.say('askAnythingElse');
  const questions = said.filter((one) => one.text !== closing && asksBack(one));
  // A workflow that has no answer asks too, with a menu or the offer of a person.
  const isMenu = asked && route === 'workflow';

  if (
    toolbox.asked.some(
      (result) => toolbox.toolOf(result) === 'get_order' && result.output.outcome === 'not_found',
    )
  )
    return 'The mail names an order that this address does not have.';
  if (hasCard && !canConfirm)
    return 'The mail asks for a change, which cannot be confirmed without email.publicUrl.';
  if (isWaiting || (!isMenu && questions.some((one) => !onlyOffers(one, turn))))
    return 'The bot would have had to ask a question back.';

  const isLacking =
    asked ||
    questions.length > 0 ||
    said.some(({ needsPerson, isUnanswered }) => needsPerson || isUnanswered) ||
    (outcomes.length > 0 && !outcomes.some((outcome) => outcome === 'found' || outcome === 'proposed')) ||
    outcomes.some((outcome) => outcome === 'unconfirmed' || outcome === 'unavailable') ||
    NOT_FOR_LETTERS.some((name) => turn.voice.used.has(name));
  if (isLacking) return 'The bot had no whole answer.';
  if (turn.understood.trouble.mood) return 'The customer seems upset.';

  const shown = toolbox.results
    .flatMap(({ orders = [] }) => orders)
    .filter(({ id }) => [summary, ...said.map(({ text }) => text)].some((text) => text?.includes(id)));
  const items = shown.flatMap(({ items = [] }) => items.map(({ name }) => name)).join('\n');
  const isOnTime = shown.length > 0 && shown.every((order) => isOnItsWay(order, turn));
  const text = [...said.flatMap((one) => [one.text, one.citation?.title]), items, summary].join('\n');
  return leftOver(turn, { text, items, isOnTime, intent, isByAgent: route === 'agent' });
}
