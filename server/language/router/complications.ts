import type { Intents } from './intents.ts';
import { anyMeans, foreignWords, isPause, means, type Term } from './lexicon.ts';
import { UNCOVERED } from './vocabulary.ts';

const CLEAR_REQUEST = 0.6;

/** How many clauses are read at each end of a long message, which is where its requests are. */
const CLAUSES_AT_EACH_END = 60;

function clausesOf(terms: Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  for (const term of terms) {
    if (isPause(term) || means(term, 'and')) clauses.push([]);
    else clauses.at(-1)?.push(term);
  }
  return clauses
    .filter((clause) => clause.length > 0)
    .filter((_clause, at, { length }) => at < CLAUSES_AT_EACH_END || at >= length - CLAUSES_AT_EACH_END);
}

/** The intents that the clauses of a message ask for, each read alone. A greeting is no request. */
export function requestsIn(terms: Term[], intents: Intents): Set<string> {
  const requests = new Set<string>();

  for (const clause of clausesOf(terms)) {
    const [best] = intents.rank(clause);
    if (best && best.probability >= CLEAR_REQUEST && isRequest(best.intent, clause, intents))
      requests.add(best.intent);
  }
  return requests;
}

function isRequest(intent: string, clause: Term[], intents: Intents): boolean {
  const asks = anyMeans(clause, 'question', 'where', 'when', 'how', 'offer', 'duration');

  switch (intent) {
    case 'greeting_or_thanks':
      return false;
    case UNCOVERED:
    case 'out_of_scope':
      return anyMeans(clause, 'off_topic', 'service', 'shopping') || (asks && foreignWords(clause) >= 1);
    // "I ordered a lamp last week" and a lone order number only set the scene.
    case 'order_history':
      return (
        anyMeans(clause, 'orders', 'history', 'spend', 'see', 'question') && intents.covers(intent, clause)
      );
    case 'order_status':
      return (
        anyMeans(clause, 'where', 'when', 'track', 'status', 'see') &&
        anyMeans(clause, 'order', 'item', 'reference', 'track', 'arrive', 'ship')
      );
    case 'cancel_order':
      return anyMeans(clause, 'cancel');
    default:
      return intents.covers(intent, clause);
  }
}

export const ordersNamed = (terms: Term[]) => terms.filter((term) => means(term, 'reference')).length;

/** Whether the message makes sense only after an earlier one. */
export function isFollowUp(terms: Term[], intent: string): boolean {
  if (intent === 'human_agent' || intent === 'greeting_or_thanks') return false;
  if (anyMeans(terms, 'context')) return true;
  if (means(terms[0], 'and') && !anyMeans(terms, 'want')) return true;

  const namesItsSubject = anyMeans(terms, 'order', 'orders', 'item', 'reference', 'bought');
  if (namesItsSubject || foreignWords(terms) >= 1) return false;

  if (intent === 'order_history') return !anyMeans(terms, 'history', 'spend');
  if (intent === 'order_status') return anyMeans(terms, 'pronoun') || !anyMeans(terms, 'track', 'ship');
  return (intent === 'cancel_order' || intent === 'return_or_refund') && anyMeans(terms, 'pronoun');
}
