import { anyMeans, isPause, means, type Term } from './lexicon.ts';
import type { BuiltInIntent, Concept } from './vocabulary.ts';

/** The requests that a customer can turn down, by the concept that names each. */
const REQUESTS: [Concept, BuiltInIntent][] = [
  ['cancel', 'cancel_order'],
  ['return', 'return_or_refund'],
  ['refund', 'return_or_refund'],
  ['change', 'change_address'],
  ['address', 'change_address'],
  ['redirect', 'change_address'],
  ['human', 'human_agent'],
  ['someone', 'human_agent'],
  ['track', 'order_status'],
  ['status', 'order_status'],
  ['history', 'order_history'],
];

const REACH = 8;

const requestOf = (term: Term | undefined) => REQUESTS.find(([concept]) => means(term, concept))?.[1];

const requestsOf = (terms: Term[]) => terms.flatMap((term) => requestOf(term) ?? []);

/**
 * Whether a message turns anything down (`found`), the intents that it turns down and does not ask for again in other
 * words (`refused`), and the message without what it turns down (`wanted`).
 */
export function negationIn(terms: Term[]) {
  const dropped: Term[] = [];
  const wanted: Term[] = [];
  let resumeAt = 0;

  terms.forEach((term, at) => {
    if (at < resumeAt) return;
    const scope = scopeOf(term, terms.slice(at + 1, at + 1 + REACH));
    resumeAt = at + 1 + scope.length;

    const withdrawn = means(term, 'withdrawn') ? withdrawnBy(term, wanted) : 0;
    if (scope.length > 0) dropped.push(...scope);
    else if (withdrawn > 0) dropped.push(...wanted.splice(-withdrawn));
    else wanted.push(term);
  });

  // "No refund, I want an exchange" turns an intent down and asks for it too.
  const askedAgain = anyMeans(wanted, 'want') ? requestsOf(wanted) : [];
  const refused = new Set<string>(requestsOf(dropped).filter((intent) => !askedAgain.includes(intent)));
  return { found: dropped.length > 0, refused, wanted };
}

/** How many of the terms before `term` it takes back. A plain "not" follows the object: "storniere A-1057 bitte nicht". */
function withdrawnBy(term: Term, before: Term[]): number {
  const near = before.slice(-REACH).reverse();
  const isObject = (each: Term) =>
    !isPause(each) &&
    !requestOf(each) &&
    means(each, 'order', 'reference', 'filler', 'mine', 'pronoun', 'pointer', 'want');
  const passed = means(term, 'not') ? until(near, (each) => !isObject(each)).length : 0;
  return (passed === 0 ? requestOf(near[0]) : means(near[passed], 'cancel')) ? passed + 1 : 0;
}

/** The terms among `following` that `term` negates. */
function scopeOf(term: Term, following: Term[]): Term[] {
  // A plain "not" mostly reports a fact ("has not arrived"), so it counts only against cancelling.
  if (means(term, 'not')) {
    const next = following.findIndex((each) => isPause(each) || !means(each, 'filler', 'want'));
    return means(following[next], 'cancel') ? following.slice(0, next + 1) : [];
  }
  if (!means(term, 'refuse')) return [];

  const clause = until(following, (each) => isPause(each) || means(each, 'restart', 'and', 'bot', 'waiting'));
  const first = clause.findIndex(requestOf);
  if (first === -1) return [];

  // "Don't cancel or refund it" turns down both; in "don't cancel it track it" the second is wanted.
  const more = until(
    clause.slice(first + 1),
    (each) => !means(each, 'filler', 'cancel', 'return', 'refund', 'address'),
  );
  return [...clause.slice(0, first + 1), ...more];
}

function until(terms: Term[], isEnd: (term: Term) => boolean): Term[] {
  const end = terms.findIndex(isEnd);
  return end === -1 ? terms : terms.slice(0, end);
}
