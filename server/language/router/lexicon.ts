import { toSimplified } from '../../../tools/chinese.ts';
import { Phrasebook } from '../phrasebook.ts';
import { Speller } from './speller.ts';
import { EMAIL, isUnspaced, PAUSE, REFERENCE, tokensOf } from './tokens.ts';
import type { Concept, Vocabulary } from './vocabulary.ts';

/** A word or a set phrase. One with no concept is foreign to the lexicon: a product, a name, a topic. */
export interface Term {
  text: string;
  concepts: Concept[];
}

export const means = (term: Term | undefined, ...concepts: Concept[]) =>
  term?.concepts.some((concept) => concepts.includes(concept)) ?? false;

export const anyMeans = (terms: Term[], ...concepts: Concept[]) =>
  terms.some((term) => means(term, ...concepts));

export const isPause = (term: Term) => term.text === PAUSE;

/** Roughly how many words the lexicon does not know. An unspaced word is about two characters. */
export const foreignWords = (terms: Term[]) =>
  terms.reduce((sum, { text, concepts }) => sum + (concepts.length > 0 ? 0 : isUnspaced(text) ? 0.5 : 1), 0);

export const simplifiedTokens = (text: string) => tokensOf(toSimplified(text));

const ARTICLES = ['the', 'a', 'an', 'my', 'our'];
const NO_THINGS: Concept[] = ['cancel', 'change', 'redirect', 'moved', 'damaged'];

/** Reads a text as terms, in all of the given languages at once. */
export class Lexicon {
  readonly #phrases = new Phrasebook<Term>({});
  readonly #speller: Speller;

  /** The words of `shopPhrases` are never taken for misspellings of something else. */
  constructor(vocabularies: Vocabulary[], shopPhrases: string[]) {
    const words: string[] = [];
    const terms = new Map<string, Term>();
    const add = (tokens: string[], concept: Concept) => {
      const text = tokens.join(' ');
      const term = terms.get(text) ?? { text, concepts: [] };
      if (!term.concepts.includes(concept)) term.concepts.push(concept);
      terms.set(text, term);
      this.#phrases.addTokens(tokens, term);
    };

    for (const { concepts } of vocabularies) {
      for (const [concept, phrases] of Object.entries(concepts) as [Concept, string[]][]) {
        for (const tokens of phrases.map(simplifiedTokens)) {
          add(tokens, concept);
          words.push(...tokens);
        }
      }
    }
    add([REFERENCE], 'reference');
    add([EMAIL], 'email');
    add([PAUSE], 'filler');

    const lookalikes = vocabularies.flatMap((vocabulary) => vocabulary.lookalikes);
    this.#speller = new Speller(
      [...words, ...shopPhrases.flatMap(simplifiedTokens)],
      lookalikes.flatMap(simplifiedTokens),
    );
  }

  read(text: string): Term[] {
    const tokens = simplifiedTokens(text).flatMap((token, at, all) => this.#mend(token, all[at - 1]));
    return this.#termsOf(tokens).map(({ term }) => term);
  }

  /** Each word of a text, as typed and as mended, with the concepts of the term that it is part of. */
  words(text: string): { typed: string; mended: string; concepts: Concept[] }[] {
    const words = simplifiedTokens(text).map((typed, at, all) => {
      const [mended = typed, ...more] = this.#mend(typed, all[at - 1]);
      // A word that comes apart into known ones is more often a name, as "bedside" is.
      return { typed, mended: more.length > 0 ? typed : mended, concepts: [] as Concept[] };
    });
    for (const { term, at, next } of this.#termsOf(words.map(({ mended }) => mended)))
      for (const word of words.slice(at, next)) word.concepts = term.concepts;
    return words;
  }

  /** After "the" or "my" stands the name of a thing, which is no slip for a verb: "the strap" is not "scrap". */
  #mend(word: string, before = ''): string[] {
    const mended = this.#speller.mend(word);
    const [only = word, another] = mended;
    if (only === word || another || !ARTICLES.includes(before)) return mended;
    const { concepts = [] } = this.#phrases.read([only], 0).at(-1)?.value ?? {};
    return concepts.length === 0 || concepts.some((one) => NO_THINGS.includes(one)) ? [word] : mended;
  }

  #termsOf(tokens: string[]) {
    const terms: { term: Term; at: number; next: number }[] = [];
    for (let at = 0; at < tokens.length; ) {
      const { value: term = { text: tokens[at] ?? '', concepts: [] }, next = at + 1 } =
        this.#phrases.read(tokens, at).at(-1) ?? {};
      terms.push({ term, at, next });
      at = next;
    }
    return terms;
  }
}
