/** Accounts for each clause of a mail. One that is neither answered nor a courtesy is a reason to ask a person. */
import { type Asked, has, onlyAsksFigure } from '../../language/asking/asked.ts';
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import { CHANGE_CHOICES } from '../../language/choices.ts';
import { addressIn } from '../../language/extract/address.ts';
import { approvalIn } from '../../language/feedback.ts';
import {
  hasAmount,
  hasDuration,
  isClosing,
  isLabelWord,
  isNaming,
  isReportingWord,
  isUpdateLabel,
} from '../../language/letter-forms.ts';
import type { Trouble } from '../../language/problems/trouble.ts';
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

/** Whether a clause only gives an order's number, which ends it: "The number is A-1042". */
const onlyNamesOrder = ({ text, asked, isInQuestion }: Clause) =>
  has(asked, 'reference') &&
  asked.unplaced.length === 0 &&
  (/^\S+( \S+)?$/.test(asked.mended) || (!isInQuestion && isNaming(text))) &&
  isOnlyAbout(asked, ['order', 'reference', 'filler', 'mine', 'pronoun', 'restart']);

interface Clause {
  text: string;
  asked: Asked;
  trouble: Trouble;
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
  const numbers = `${turn.understood.orderNumbers.join(', ')}: `;
  const isCourtesy = (text: string) =>
    isClosing(text.startsWith(numbers) ? text.slice(numbers.length) : text) ||
    isSalutation(text, (line) => read(line, turn).understood) ||
    approvalIn(text, language) !== undefined;

  return sentencesOf(whole).flatMap((sentence) => {
    const parts = sentence
      .replace(/^\d[.)]( |$)/, '')
      .split(/[,;，；、]|\s[-–—]+\s/)
      .flatMap((part) => splitAt(part, language.asks.joiner ?? []))
      .map((part) => part.trim())
      .filter((part) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(part));
    return (isCourtesy(sentence) ? [] : parts.filter((part) => !isCourtesy(part))).map((text) => {
      const reading = read(text, turn);
      turn.narrowTo(reading);
      const intent = intentOf(turn);
      turn.narrowTo(undefined);
      const { asked, trouble } = reading.understood;
      return { text, asked, trouble, intent, isInQuestion: hasQuestion(sentence), isPart: parts.length > 1 };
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
  /** The names of the items that it shows. */
  items: string;
  /** Every order that it read is on its way, and none is overdue. */
  isOnTime: boolean;
}

/** The intents that the workflows took the mail's requests to have. */
export function intentsAnswered(turn: Turn, { intent }: Answer): string[] {
  const intents = intendedRequests(turn).map((one) => one.intent);
  return intent === null || intent === intents[0] || !isAboutAnOrder(intent) ? intents : [intent];
}

/** Whether a clause only tells what the answer shows too: what was ordered and when, or that it is still on its way. */
function describesOrder({ text, asked, trouble, isInQuestion }: Clause, answer: Answer): boolean {
  const { cues, unplaced } = asked;
  if (isInQuestion || trouble.report || trouble.mood || cues.has('contrast') || cues.has('wish'))
    return false;
  if (!unplaced.every((word) => isReportingWord(word) || recursIn(answer.items)(word))) return false;

  const ofOrder: Concept[] = [...GLUE, 'order'];
  if (has(asked, 'bought') && cues.has('ordered'))
    // A number before an item may be one that the order lacks.
    return (
      isOnlyAbout(asked, [...ofOrder, 'bought', 'period', 'latest']) &&
      !(unplaced.length > 0 && /(^| )\d+ /.test(text))
    );
  const isAwaited = has(asked, 'not')
    ? has(asked, 'arrive', 'receive', 'ship', 'track')
    : has(asked, 'status');
  return (
    answer.isOnTime &&
    has(asked, 'yet') &&
    isAwaited &&
    unplaced.every(isReportingWord) &&
    isOnlyAbout(asked, [...ofOrder, 'yet', 'not', 'arrive', 'receive', 'ship', 'track', 'status'])
  );
}

/** A clause's intent. Alone, it may be too little for the router, and then takes that of the answer. */
function intentWithin({ text, asked, intent }: Clause, intents: string[], turn: Turn): string {
  if (intents.includes('change_address') && addressIn(text, turn.voice.words)) return 'change_address';
  if (intents.includes(intent) || !hasQuestion(text)) return intent;
  const asksWhere = intent === UNCLEAR && has(asked, 'where', 'when', 'status', 'track');
  if (asksWhere && intents.includes('order_status')) return 'order_status';
  const isGeneral = asked.cues.has('general') && turn.requests.some(({ core }) => core === text);
  return (intent === 'refund_status' || intent === UNCLEAR) && isGeneral ? 'policy_question' : intent;
}

/** Whether a clause asks for a price or a time, and the quoted passage gives it. */
const isFigureGiven = ({ asked, isInQuestion }: Clause, { text }: Answer) =>
  isInQuestion &&
  onlyAsksFigure(asked) &&
  (!asked.cues.has('money') || hasAmount(text)) &&
  (!has(asked, 'duration') || hasDuration(text));

function isAnswered(clause: Clause, intents: string[], turn: Turn): boolean {
  const { text, asked, isInQuestion, isPart } = clause;
  const wordCount = text.split(/\s+/).length;
  const isAside = wordCount === 1 && asked.unplaced.length === 0 && isOnlyAbout(asked, GLUE);
  const isNextItem =
    intents.includes('return_or_refund') &&
    wordCount <= MAX_ITEM_WORDS &&
    asked.things.length > 0 &&
    isOnlyAbout(asked, [...GLUE, 'shopping']);
  if (isPart && (isAside || isNextItem)) return true;
  if (asked.isTroubled) return false;

  // "If I send something back, …" only sets the scene for a question on a policy.
  const isSupposing = isPart && isInQuestion && !hasQuestion(text) && asked.cues.has('hypothetical');
  const isOfPolicy = intents.every((one) => one === 'policy_question');
  if (isSupposing && isOfPolicy && isOnlyAbout(asked, [...GLUE, 'if', 'ship', 'return', 'item'])) return true;

  const reasons = intents.flatMap((one) => REASONS[one] ?? []);
  if (has(asked, ...reasons) && isOnlyAbout(asked, [...GLUE, 'order', ...reasons])) return true;

  const own = intentWithin(clause, intents, turn);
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

/** Whether a subject tells news, as that of a shop's notice does, and asks for nothing. */
export function isNews(subject: string, turn: Turn): boolean {
  const { asked, trouble } = read(subject, turn).understood;
  const isAsking = asked.isRequest || hasQuestion(subject) || has(asked, 'want', ...WISHES);
  return (
    has(asked, 'order', 'reference') &&
    has(asked, 'ship', 'arrive', 'status') &&
    !isAsking &&
    !asked.isTroubled &&
    !trouble.mood
  );
}

/** Whether a subject only names what the mail and its answer are about. */
function isTitle(subject: string, turn: Turn, answer: Answer): boolean {
  if (isUpdateLabel(subject)) return answer.intent === 'order_status';
  const { asked, trouble } = read(subject, turn).understood;
  const wishes = WISHES.filter((one) => has(asked, one));
  return (
    !trouble.mood &&
    !(has(asked, 'want') && asked.fields.length === 0 && wishes.length === 0) &&
    wishes.every((one) => has(turn.understood.asked, one)) &&
    asked.unplaced
      .filter((word) => !isLabelWord(word))
      .every(recursIn(`${turn.text} ${answer.text} ${turn.shop.name ?? ''}`))
  );
}

/** Whether the answer leaves nothing of the mail over. A word that the bot does not know must recur in the answer. */
export function isAllAnswered(turn: Turn, subjects: string[], answer: Answer): boolean {
  // A longer text is not cut into requests, so nothing tells whether all were answered.
  if (turn.text.length > MAX_LENGTH) return false;
  if (!subjects.every((subject) => isTitle(subject, turn, answer))) return false;

  const intents = intentsAnswered(turn, answer);
  const isOfOrder = intents.some(isAboutAnOrder);
  const clauses = clausesOf(turn, intents).filter(
    (clause, at) =>
      !onlyNamesOrder(clause) &&
      !(isOfOrder && describesOrder(clause, answer)) &&
      !(at > 0 && intents.join() === 'policy_question' && isFigureGiven(clause, answer)),
  );
  if (clauses.length + turn.understood.orderNumbers.length === 0) return false;
  // A model knows more words than code does, but nothing shows that it has dealt with a second clause.
  if (answer.isByAgent && clauses.length === 1) return true;

  const recurs = recursIn(answer.text);
  const lookUps = clauses.filter(
    (clause) => !isAboutAnOrder(intentWithin(clause, intents, turn)) && clause.asked.isRequest,
  );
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
