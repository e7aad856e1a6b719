/** Accounts for each clause of a mail. One that is neither answered nor a courtesy is a reason to ask a person. */
import { type Asked, has } from '../../language/asking/asked.ts';
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import { CHANGE_CHOICES } from '../../language/choices.ts';
import { addressIn } from '../../language/extract/address.ts';
import { approvalIn } from '../../language/feedback.ts';
import { isClosing } from '../../language/letter-forms.ts';
import type { Concept } from '../../language/router/vocabulary.ts';
import { hasQuestion, mentions, names, splitAt } from '../../language/words.ts';
import type { Turn } from '../turn.ts';
import { intentOf, isShopsOwn, UNCLEAR } from '../workflows/intents/request.ts';
import { intendedRequests } from '../workflows/intents/several.ts';
import { isSalutation } from './frame.ts';

const MAX_ITEM_WORDS = 3;

const GLUE: Concept[] = ['filler', 'restart', 'and', 'pronoun', 'mine', 'pointer', 'reference'];
const ASKING: Concept[] = [...GLUE, 'greeting', 'thanks', 'see', 'want', 'question', 'how', 'if', 'order'];
const ON_A_JOURNEY: Concept[] = [
  'status',
  'where',
  'when',
  'duration',
  'yet',
  'waiting',
  'receive',
  'latest',
];
const ON_AN_ORDER: Concept[] = [...ON_A_JOURNEY, 'track', 'arrive', 'ship', 'contents', 'item', 'bought'];

/** For each intent that concerns an order, what its answer deals with. */
const DEALT_WITH: Record<string, Concept[]> = {
  order_status: [...ON_AN_ORDER, 'money', 'spend', 'fee', 'payment'],
  order_history: [...ON_AN_ORDER, 'orders', 'history', 'spend', 'period'],
  refund_status: [...ON_A_JOURNEY, 'refund', 'refunded', 'returned', 'money', 'arrive'],
  cancel_order: ['cancel', 'unwanted', 'bought', 'refund', 'latest'],
  change_address: ['change', 'address', 'redirect', 'ship', 'arrive', 'moved', 'wrong', 'place', 'latest'],
  return_or_refund: ['return', 'refund', 'change', 'item', 'shopping', 'unwanted', 'bought', 'latest'],
};

/** Why a customer wants a change, which needs no answer beside the change itself. */
const REASONS: Record<string, Concept[]> = {
  cancel_order: ['unwanted', 'bought'],
  change_address: ['moved', 'wrong', 'address'],
};

/** What a subject may ask for in one word. */
const WISHES: Concept[] = [
  'cancel',
  'return',
  'refund',
  'change',
  'redirect',
  'hurry',
  'human',
  'talk',
  'service',
  'address',
];

export const isAboutAnOrder = (intent: string) => intent in DEALT_WITH;

export const sentencesOf = (text: string) =>
  text
    .split(/(?<=[.!?])\s+|(?<=[。！？\n])/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

const isOnlyAbout = ({ concepts }: Asked, allowed: Concept[]) =>
  [...concepts].every((one) => allowed.includes(one));

/** Whether a sentence only says that or when the order was placed, as "I ordered it last week" does. */
export const onlyDatesOrder = (asked: Asked) =>
  has(asked, 'bought') &&
  asked.cues.has('past') &&
  asked.unplaced.length === 0 &&
  isOnlyAbout(asked, [...GLUE, 'order', 'bought', 'shopping', 'period', 'yet', 'latest']);

const onlyNamesOrder = (asked: Asked) =>
  has(asked, 'reference') &&
  asked.unplaced.length === 0 &&
  /^\S+( \S+)?$/.test(asked.mended) &&
  isOnlyAbout(asked, ['order', 'reference', 'filler']);

interface Clause {
  text: string;
  asked: Asked;
  intent: string;
  /** Its sentence has a question mark. */
  isInQuestion: boolean;
  /** Its sentence has other clauses. */
  isPart: boolean;
}

const read = (text: string, turn: Turn) => turn.read({ text, core: text });

/** The mail's clauses that are no courtesy. A new address stays in one clause, whatever commas it has. */
function clausesOf(turn: Turn, intents: string[] = []): Clause[] {
  const { language, words } = turn.voice;
  const address = intents.includes('change_address') && addressIn(turn.text, words)?.typed;
  const whole = address ? turn.text.replace(address, address.replace(/[,.\n]/g, ' ')) : turn.text;
  const isCourtesy = (text: string) =>
    isClosing(text) ||
    isSalutation(text, (line) => read(line, turn).understood) ||
    approvalIn(text, language) !== undefined;

  return sentencesOf(whole).flatMap((sentence) => {
    const parts = sentence
      .split(/[,;，；、]|\s[-–—]+\s/)
      .flatMap((part) => splitAt(part, language.asks.joiner ?? []))
      .map((part) => part.trim())
      .filter((part) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(part));
    return (isCourtesy(sentence) ? [] : parts.filter((part) => !isCourtesy(part))).map((text) => {
      const reading = read(text, turn);
      turn.narrowTo(reading);
      const intent = intentOf(turn);
      turn.narrowTo(undefined);
      const { asked } = reading.understood;
      return { text, asked, intent, isInQuestion: hasQuestion(sentence), isPart: parts.length > 1 };
    });
  });
}

/** What the bot would send, and how it came by it. */
export interface Answer {
  /** All of its words, with those of any card and the names of the items that it shows. */
  text: string;
  /** The intent of the planned workflow. */
  intent: string | null;
  isByAgent: boolean;
}

/** The intents that the workflows took the mail's requests to have. */
export function intentsAnswered(turn: Turn, { intent }: Answer): string[] {
  const intents = intendedRequests(turn).map((one) => one.intent);
  return intent === null || intent === intents[0] || !isAboutAnOrder(intent) ? intents : [intent];
}

function isAnswered(clause: Clause, intents: string[], turn: Turn): boolean {
  const { text, asked, intent, isInQuestion, isPart } = clause;
  const wordCount = text.split(/\s+/).length;
  const isAside = wordCount === 1 && asked.unplaced.length === 0 && isOnlyAbout(asked, GLUE);
  const isNextItem =
    intents.includes('return_or_refund') &&
    wordCount <= MAX_ITEM_WORDS &&
    asked.things.length > 0 &&
    isOnlyAbout(asked, [...GLUE, 'shopping']);
  if (isPart && (isAside || isNextItem)) return true;
  if (asked.isTroubled) return false;

  const reasons = intents.flatMap((one) => REASONS[one] ?? []);
  if (has(asked, ...reasons) && isOnlyAbout(asked, [...GLUE, 'order', ...reasons])) return true;

  // A new address is told by its shape, and a clause alone may be too little for the router.
  const own =
    intents.includes('change_address') && addressIn(text, turn.voice.words) ? 'change_address' : intent;
  if (!intents.includes(own)) return false;
  if (isShopsOwn(own)) return true;

  const dealtWith = DEALT_WITH[own];
  if (dealtWith) {
    // The order number from the subject stands before the clause's own first word.
    const { isRequest } = read(text.replace(/^[^:]*: /, ''), turn).understood.asked;
    const isAsking = own in CHANGE_CHOICES || isInQuestion || isRequest || has(asked, 'see');
    // A statement that only names an item is taken for a question on its order.
    const hasPoint = asked.fields.length > 0 || has(asked, ...dealtWith);
    return isAsking && hasPoint && isOnlyAbout(asked, [...ASKING, ...dealtWith]);
  }
  // The products and the articles are searched once for each request, and they only tell things.
  const isOwnRequest = turn.requests.some(({ core }) => core.includes(text));
  const isQuestion = hasQuestion(text) || (isInQuestion && has(asked, 'question', 'how', 'when', 'duration'));
  return (own === UNCLEAR || own === 'policy_question') && isQuestion && isOwnRequest;
}

const recursIn = (text: string) => (word: string) =>
  mentions(text, word) || names(text, word.replace(/(?<=\p{L}{3})s$/u, ''));

/** Whether a subject only names what the mail and its answer are about. */
function isTitle(subject: string, turn: Turn, answer: Answer): boolean {
  const { asked, trouble } = read(subject, turn).understood;
  const wishes = WISHES.filter((one) => has(asked, one));
  return (
    !trouble.mood &&
    !(has(asked, 'want') && asked.fields.length === 0 && wishes.length === 0) &&
    wishes.every((one) => has(turn.understood.asked, one)) &&
    asked.unplaced.every(recursIn(`${turn.text} ${answer.text} ${turn.shop.name ?? ''}`))
  );
}

/** Whether the answer leaves nothing of the mail over. A word that the bot does not know must recur in the answer. */
export function isAllAnswered(turn: Turn, subjects: string[], answer: Answer): boolean {
  // A longer text is not cut into requests, so nothing tells whether all were answered.
  if (turn.text.length > MAX_LENGTH) return false;
  if (!subjects.every((subject) => isTitle(subject, turn, answer))) return false;

  const intents = intentsAnswered(turn, answer);
  const clauses = clausesOf(turn, intents).filter(({ asked }) => !onlyNamesOrder(asked));
  if (clauses.length + turn.understood.orderNumbers.length === 0) return false;
  // A model knows more words than code does, but nothing shows that it has dealt with a second clause.
  if (answer.isByAgent && clauses.length === 1) return true;

  const recurs = recursIn(answer.text);
  const lookUps = clauses.filter(({ intent, asked }) => !isAboutAnOrder(intent) && asked.isRequest);
  return (
    lookUps.length <= intents.filter((intent) => !isAboutAnOrder(intent)).length &&
    turn.understood.orderNumbers.every(recurs) &&
    clauses.every((clause) => clause.asked.unplaced.every(recurs) && isAnswered(clause, intents, turn))
  );
}

/** Whether a mail says yes, and nothing else. */
export function onlyAgrees(turn: Turn): boolean {
  const { language, words } = turn.voice;
  const agreeing = [...language.replies.yes, ...words.confirm];
  function isYes({ text, isInQuestion }: Clause): boolean {
    const rest = splitAt(text, agreeing);
    const { asked } = read(rest.join(' '), turn).understood;
    return !isInQuestion && rest.length > 1 && asked.unplaced.length === 0 && isOnlyAbout(asked, GLUE);
  }
  const clauses = turn.text.length > MAX_LENGTH ? [] : clausesOf(turn);
  return clauses.length > 0 && clauses.every(isYes);
}
