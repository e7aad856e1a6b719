/** Decides whether a reply may go out as a letter. A mail gets a whole answer from the bot, or else it goes to staff. */
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import type { SentenceName } from '../../language/packs/sentences.ts';
import type { Concept } from '../../language/router/vocabulary.ts';
import type { Said } from '../parts/said.ts';
import type { Attempted, Turn } from '../turn.ts';
import { intentOf, UNCLEAR } from '../workflows/intents/request.ts';
import { intendedRequests } from '../workflows/intents/several.ts';
import { isRemark, sentencesOf } from './remarks.ts';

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

/** With more unknown words than this, a question on an order may hold a wish as well. */
const MAX_UNKNOWN_WORDS = 2;

const asksBack = ({ place, form, isOpenQuestion }: Said) =>
  place === 'question' || place === 'offer' || !!form || !!isOpenQuestion;

/** Whether a sentence asks for or reports something other than what the workflows took the mail to ask. */
function hasMoreInIt(turn: Turn): boolean {
  // A longer text is not cut into requests, so nothing tells whether all were answered.
  if (turn.text.length > MAX_LENGTH) return true;
  const answered = intendedRequests(turn).map(({ intent }) => intent);
  const reasons: Concept[] = answered.includes('cancel_order') ? ['unwanted'] : [];
  const sentences = sentencesOf(turn.text);
  const readings = sentences.map((text) => {
    const reading = turn.read({ text, core: text });
    turn.narrowTo(reading);
    const intent = intentOf(turn);
    turn.narrowTo(undefined);
    return { text, intent, asked: reading.understood.asked };
  });

  if (
    readings.some(
      ({ intent, asked }) => intent === 'order_status' && asked.unplaced.length > MAX_UNKNOWN_WORDS,
    )
  )
    return true;
  if (readings.length === 1) return false;

  const open = readings.filter(
    ({ intent, asked }) =>
      !(intent !== UNCLEAR && [...answered, 'greeting_or_thanks'].includes(intent)) &&
      !isRemark(asked, reasons),
  );
  // Of two questions on one thing, the products or the articles may answer only the first.
  const isBesideOrder = readings.some(({ intent }) => intent === 'order_status');
  const isLookedUp = ({ intent, text }: (typeof open)[number]) =>
    intent === UNCLEAR &&
    isBesideOrder &&
    turn.requests.length > 1 &&
    turn.requests.some(({ core }) => text.endsWith(core));
  return open.length > 1 || !open.every(isLookedUp);
}

/** Why the bot's reply must not be mailed, in words for staff; undefined if it is a whole answer. */
export function doubtAbout(
  turn: Turn,
  attempted: Attempted,
  said: Said[],
  canConfirm: boolean,
): string | undefined {
  const { route, toolbox, asked, flows } = attempted;
  const outcomes = toolbox.asked.map(({ output }) => output.outcome);
  const hasCard = toolbox.verdicts.some(({ outcome }) => outcome === 'proposed');
  const isWaiting = Object.values(flows?.waits ?? {}).some(
    (wait) => wait?.question && !wait.question.isOptional,
  );
  const closing = turn.voice.say('askAnythingElse');

  if (
    toolbox.asked.some(
      (result) => toolbox.toolOf(result) === 'get_order' && result.output.outcome === 'not_found',
    )
  )
    return 'The mail names an order that this address does not have.';
  if (hasCard && !canConfirm)
    return 'The mail asks for a change, which cannot be confirmed without email.publicUrl.';
  if (asked || isWaiting || said.some((one) => one.text !== closing && asksBack(one)))
    return 'The bot would have had to ask a question back.';

  const isLacking =
    said.some(({ needsPerson, isUnanswered }) => needsPerson || isUnanswered) ||
    (outcomes.length > 0 && !outcomes.some((outcome) => outcome === 'found' || outcome === 'proposed')) ||
    outcomes.some((outcome) => outcome === 'unconfirmed' || outcome === 'unavailable') ||
    NOT_FOR_LETTERS.some((name) => turn.voice.used.has(name));
  if (isLacking) return 'The bot had no whole answer.';
  if (turn.understood.trouble.mood) return 'The customer seems upset.';
  return route === 'workflow' && hasMoreInIt(turn)
    ? 'The mail may ask for more than the bot understood.'
    : undefined;
}
