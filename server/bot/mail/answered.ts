/** Accounts for each clause of a mail. One that is neither answered nor a courtesy is a reason to ask a person. */
import { has, onlyAsksFigure } from '../../language/asking/asked.ts';
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import { CHANGE_CHOICES } from '../../language/choices.ts';
import { addressIn } from '../../language/extract/address.ts';
import { hasAmount, hasDuration, isReportingWord } from '../../language/letter-forms.ts';
import type { Concept } from '../../language/router/vocabulary.ts';
import { hasQuestion } from '../../language/words.ts';
import type { Turn } from '../turn.ts';
import { isShopsOwn, UNCLEAR } from '../workflows/intents/request.ts';
import { intendedRequests } from '../workflows/intents/several.ts';
import { type Clause, clausesOf, GLUE, isOnlyAbout, onlyNamesOrder, read, recursIn } from './clauses.ts';
import { isTitle } from './subject.ts';

const MAX_ITEM_WORDS = 3;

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

export const isAboutAnOrder = (intent: string) => intent in DEALT_WITH;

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
