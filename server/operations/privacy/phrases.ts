/**
 * Finds and hides a customer's full name and street line. Namesakes and neighbours share those, so a tombstone holds
 * each only with a term of the customer's, and it is hidden only in a conversation that has that term.
 */
import type { Order } from '../../../tools/orders/order.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { MASK } from '../../protocol/secrets.ts';

/** One word. Chinese has no spaces, so each of its characters counts as a word. */
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;
const MAX_WORDS = 60;

const keyOf = (word: string) => word.normalize('NFKC').toLowerCase();

/** A text as a normalised phrase; none for a single word, such as a first name, which is too common to hide. */
function phraseOf(text: string | undefined): string[] {
  const words = (text?.match(WORD) ?? []).slice(0, MAX_WORDS).map(keyOf);
  return words.length > 1 ? [words.join(' ')] : [];
}

export const phrasesOfOrder = ({ shippingAddress: address }: Order) =>
  [address?.name, address?.line1].flatMap(phraseOf);

/** The name under which a conversation's own customer wrote: their token's, or their From header's. */
export function phrasesOfSender(event: ConversationEvent): string[] {
  if (event.type !== 'message') return [];
  return phraseOf(
    event.sender?.customer?.name ?? (event.onlyFor === undefined ? event.mail?.name : undefined),
  );
}

const wholeTerm = (term: string, phrase: string) => `phrase:${term}:${phrase}`;

/** The term for a phrase's first two words, which spares a search from hashing every run of words. */
const startTerm = (term: string, phrase: string) => `phrase-start:${term}:${phrase.split(' ', 2).join(' ')}`;

export const phraseTermsOf = (terms: string[], phrases: string[]) =>
  terms.flatMap((term) => phrases.flatMap((phrase) => [wholeTerm(term, phrase), startTerm(term, phrase)]));

interface Search {
  /** The erased terms that the conversation has. */
  named: string[];
  /** The phrases that the conversation's own customer has too, which are not hidden. */
  spared: Set<string>;
  isErased: (term: string) => boolean;
}

export function withoutPhrases(text: string, { named, spared, isErased }: Search): string {
  if (named.length === 0) return text;
  const words = [...text.matchAll(WORD)];
  const keys = words.map(([word]) => keyOf(word));
  const run = (at: number, count: number) => keys.slice(at, at + count).join(' ');

  function lengthAt(at: number): number {
    const terms = named.filter((term) => isErased(startTerm(term, run(at, 2))));
    for (let count = Math.min(MAX_WORDS, keys.length - at); terms.length > 0 && count > 1; count--)
      if (terms.some((term) => isErased(wholeTerm(term, run(at, count))))) return count;
    return 0;
  }

  let [result, from] = ['', 0];
  for (let at = 0; at < words.length; at++) {
    const count = lengthAt(at);
    const [first, last] = [words[at], words[at + count - 1]];
    if (count === 0 || !first || !last) continue;
    if (!spared.has(run(at, count))) {
      result += text.slice(from, first.index) + MASK;
      from = last.index + last[0].length;
    }
    at += count - 1;
  }
  return result + text.slice(from);
}
