import { anyMeans, foreignWords, means, type Term } from './lexicon.ts';
import type { Concept } from './vocabulary.ts';

const MAX_PRODUCT_WORDS = 4;
const WHEREABOUTS: Concept[] = ['where', 'track', 'ship', 'arrive'];
const AROUND_WHEREABOUTS: Concept[] = [
  'when',
  'not',
  'yet',
  'see',
  'want',
  'status',
  'greeting',
  'thanks',
  'filler',
  'restart',
];

/** Skin tones, variation selectors, punctuation and spaces. */
const DECORATION = /[\p{Emoji_Modifier}\p{M}\p{Cf}\p{P}\s~～]/gu;

export const bareGesture = (text: string) => text.replace(DECORATION, '');

/** Whether the message is only emoji from among `gestures`. */
export function isGesture(text: string, gestures: Set<string>): boolean {
  const signs = [...bareGesture(text)];
  return signs.length > 0 && signs.every((sign) => gestures.has(sign));
}

/** Whether the message only points at something said before: "the first one", "no, the other one". */
export const isBarePointer = (terms: Term[]) =>
  anyMeans(terms, 'pointer') &&
  terms.every((term) => means(term, 'pointer', 'context', 'filler', 'and', 'pronoun', 'not', 'wrong'));

/** Whether the message is like "where is my tent". It is a guess: with no catalogue, a tent is like car keys. */
export function asksAfterOwnThing(terms: Term[]): boolean {
  const mine = terms.findIndex((term) => means(term, 'mine'));
  if (mine === -1 || !anyMeans(terms, ...WHEREABOUTS)) return false;

  const isFrame = (term: Term) => means(term, ...WHEREABOUTS, ...AROUND_WHEREABOUTS);
  const thing = terms.slice(mine).filter((term) => !isFrame(term));
  return (
    terms.slice(0, mine).every(isFrame) &&
    thing.length > 0 &&
    foreignWords(thing) <= MAX_PRODUCT_WORDS &&
    thing.every((term) => term.concepts.length === 0 || means(term, 'shopping', 'period'))
  );
}

/** Whether the message asks for a filtered list though its words point to a status: "show my delivered orders". */
export const asksForList = (terms: Term[]) =>
  anyMeans(terms, 'orders') &&
  anyMeans(terms, 'see', 'history', 'question') &&
  !anyMeans(terms, 'reference', 'where', 'when', 'track', 'status');
