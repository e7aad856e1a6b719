import { goesOn, has } from '../../../language/asking/asked.ts';
import { hasSubject } from '../../../language/asking/requests.ts';
import { CHANGE_CHOICES } from '../../../language/choices.ts';
import { addressIn } from '../../../language/extract/address.ts';
import { BUILT_IN_INTENTS } from '../../../language/router/vocabulary.ts';
import { hasQuestion, mentions, mentionsAny } from '../../../language/words.ts';
import type { Turn } from '../../turn.ts';
import { isGuestsPolicyQuestion } from '../built-in/policy.ts';

import { changeInQuestion, changeSpokenOf, isInDoubt } from './change.ts';
import {
  asksMoreOfRefund,
  asksOfJourney,
  asksOfPickup,
  asksWhatWasBought,
  asksWhichOrder,
  isAboutOwnOrder,
  onlyNamesOrder,
} from './order.ts';

/** No workflow is sure to fit, so products and articles are tried, and then buttons. */
export const UNCLEAR = 'unclear';
/** A change is spoken of and not plainly asked for, so the changes are offered as buttons. */
export const SOME_CHANGE = 'some_change';
export const AUTOMATED = 'automated';

/** The most words that small talk may have besides those that are known. */
const MAX_IN_SMALL_TALK = 3;

export const isShopsOwn = (intent: string) =>
  ![...BUILT_IN_INTENTS, UNCLEAR, SOME_CHANGE, AUTOMATED].includes(intent);

/** Whether a person is asked for, and not only asked about, as in "What is the email for customer service?" */
export function asksForPerson({ understood: { routing, asked } }: Turn): boolean {
  if (
    routing.intent !== 'human_agent' ||
    routing.confidence === 'unsure' ||
    (asked.cues.has('automated') && !has(asked, 'want'))
  )
    return false;
  const isNamed =
    has(asked, 'human') || (has(asked, 'someone', 'bot') && has(asked, 'talk', 'refuse', 'unable', 'want'));
  const isAbout = has(asked, 'question', 'when', 'policy', 'service', 'duration', 'period');
  const isAsk =
    has(asked, 'talk') &&
    (has(asked, 'want', 'bot') || (has(asked, 'someone') && !has(asked, 'question', 'when', 'how')));
  return isNamed && (!isAbout || isAsk);
}

function asksAboutTheBot({ text, understood: { asked, routing } }: Turn): boolean {
  const isInPassing = routing.intent === 'greeting_or_thanks' && has(asked, 'bot') && hasQuestion(text);
  return asked.cues.has('automated') || (asked.cues.has('abilities') && !hasSubject(asked)) || isInPassing;
}

/** A rule gives a request's intent, or leaves it to the next rule. `guess` is the router's, if it has any confidence. */
type Rule = (turn: Turn, guess: string) => string | false | undefined;

const shopsOwn: Rule = ({ understood: { routing } }) =>
  routing.confidence === 'sure' && isShopsOwn(routing.intent) && routing.intent;

const change: Rule = (turn, guess) => {
  const intent = changeSpokenOf(guess, turn);
  if (!intent || !isInDoubt(intent, turn)) return intent;
  return !turn.asked.fields.some((field) => field === 'status' || field === 'refunds') && SOME_CHANGE;
};

/** A guest's "Can I…?" about a change that is not plainly asked for, whatever else its words bring to mind. */
const policyOnChange: Rule = (turn) => {
  const { cancel, readdress, return: sendBack, exchange } = turn.voice.language.replies.plainQuestions;
  const asksIfPossible = mentionsAny(turn.core, [...cancel, ...readdress, ...sendBack, ...exchange]);
  return asksIfPossible && isGuestsPolicyQuestion(turn) && 'policy_question';
};

const listOfOrders: Rule = ({ asked, understood: { orderNumbers, period, routing } }, guess) => {
  if (guess !== 'order_history' || orderNumbers.length + asked.things.length > 0) return undefined;
  const isList =
    (routing.complication === 'follow_up' && period !== undefined) ||
    has(asked, 'order', 'orders', 'bought', 'history', 'spend');
  return (
    isList && (asked.fields.length === 0 || period !== undefined || has(asked, 'orders', 'history')) && guess
  );
};

const fieldOfOrder: Rule = (turn) => {
  const { fields } = turn.asked;
  return (
    fields.length > 0 &&
    isAboutOwnOrder(turn) &&
    (fields.join() === 'refunds' ? 'refund_status' : 'order_status')
  );
};

/** The router's word is enough for an intent that neither shows an order nor changes one. */
const routersOwn: Rule = ({
  asked,
  understood: {
    routing: { intent, confidence },
  },
}) =>
  confidence === 'sure' &&
  !(
    intent === 'greeting_or_thanks' &&
    asked.isQuestion &&
    (asked.unplaced.length > 0 || !has(asked, 'greeting', 'thanks'))
  ) &&
  !['human_agent', 'order_status'].includes(intent) &&
  !(intent in CHANGE_CHOICES) &&
  intent;

const isPlainStatus = ({ asked, understood: { routing } }: Turn) =>
  routing.confidence === 'sure' &&
  routing.intent === 'order_status' &&
  asked.unplaced.length + asked.fields.length === 0 &&
  !asked.cues.has('general') &&
  !has(asked, 'question');

const smallTalk: Rule = ({ asked }, guess) =>
  guess === 'greeting_or_thanks' &&
  (has(asked, 'greeting', 'thanks') || !asked.isQuestion) &&
  !asked.isTroubled &&
  !goesOn(asked) &&
  asked.unplaced.length <= (asked.isRequest ? 0 : MAX_IN_SMALL_TALK) &&
  guess;

/** Thanks or a goodbye that the router did not know, such as "That will be all". */
const farewell: Rule = ({ understood: { asked } }) =>
  has(asked, 'thanks') &&
  !asked.isQuestion &&
  !asked.isTroubled &&
  !hasSubject(asked) &&
  'greeting_or_thanks';

const RULES: Rule[] = [
  shopsOwn,
  (turn) => asksForPerson(turn) && 'human_agent',
  (turn) => asksAboutTheBot(turn) && AUTOMATED,
  (turn) => changeInQuestion(turn) && 'order_status',
  change,
  policyOnChange,
  (turn) => asksMoreOfRefund(turn) && 'refund_status',
  listOfOrders,
  fieldOfOrder,
  routersOwn,
  (turn) =>
    !turn.asked.cues.has('stock') &&
    [onlyNamesOrder, asksWhatWasBought, asksWhichOrder, asksOfJourney, asksOfPickup, isPlainStatus].some(
      (is) => is(turn),
    ) &&
    'order_status',
  smallTalk,
  farewell,
  (_, guess) => guess === 'policy_question' && guess,
];

/** The intent whose flow should answer the turn's present request. */
export function intentOf(turn: Turn): string {
  const { intent, confidence } = turn.understood.routing;
  for (const rule of RULES) {
    const found = rule(turn, confidence === 'unsure' ? UNCLEAR : intent);
    if (found) return found;
  }
  return UNCLEAR;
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
