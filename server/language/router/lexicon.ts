import { toSimplified } from '../../../tools/chinese.ts';
import { Speller } from './speller.ts';
import { EMAIL, isUnspaced, PAUSE, REFERENCE, tokensOf } from './tokens.ts';
import type { Concept, Vocabulary } from './vocabulary.ts';

/** A word or a set phrase. One with no concept is foreign to the lexicon: a product, a name, a topic. */
export interface Term {
  text: string;
  concepts: Concept[];
}

interface Branch {
  next: Map<string, Branch>;
  term?: Term;
}

export const means = (term: Term | undefined, ...concepts: Concept[]) =>
  term?.concepts.some((concept) => concepts.includes(concept)) ?? false;

export const mentions = (terms: Term[], ...concepts: Concept[]) =>
  terms.some((term) => means(term, ...concepts));

export const isPause = (term: Term) => term.text === PAUSE;

/** Roughly how many words the lexicon does not know. An unspaced word is about two characters. */
export const foreignWords = (terms: Term[]) =>
  terms.reduce((sum, { text, concepts }) => sum + (concepts.length > 0 ? 0 : isUnspaced(text) ? 0.5 : 1), 0);

const fold = (text: string) => tokensOf(/\p{sc=Han}/u.test(text) ? toSimplified(text) : text);

/** Reads a text as terms, in all languages at once, since customers mix them. */
export class Lexicon {
  readonly #root: Branch = { next: new Map() };
  readonly #speller: Speller;

  /** The words of `shopPhrases` are never taken for misspellings of something else. */
  constructor(vocabularies: Vocabulary[], shopPhrases: string[]) {
    const words: string[] = [];

    for (const { concepts } of vocabularies) {
      for (const [concept, phrases] of Object.entries(concepts) as [Concept, string[]][]) {
        for (const tokens of phrases.map(fold)) {
          this.#add(tokens, concept);
          words.push(...tokens);
        }
      }
    }
    this.#add([REFERENCE], 'reference');
    this.#add([EMAIL], 'email');
    this.#add([PAUSE], 'filler');

    const lookalikes = vocabularies.flatMap((vocabulary) => vocabulary.lookalikes);
    this.#speller = new Speller([...words, ...shopPhrases.flatMap(fold)], lookalikes.flatMap(fold));
  }

  read(text: string): Term[] {
    const tokens = fold(text).flatMap((token) => this.#speller.mend(token));
    const terms: Term[] = [];

    for (let at = 0; at < tokens.length; ) {
      const { term, end } = this.#longestAt(tokens, at);
      terms.push(term);
      at = end;
    }
    return terms;
  }

  #longestAt(tokens: string[], start: number): { term: Term; end: number } {
    let longest = { term: { text: tokens[start] ?? '', concepts: [] } as Term, end: start + 1 };
    let branch: Branch | undefined = this.#root;

    for (let at = start; branch && at < tokens.length; at++) {
      branch = branch.next.get(tokens[at] ?? '');
      if (branch?.term) longest = { term: branch.term, end: at + 1 };
    }
    return longest;
  }

  #add(tokens: string[], concept: Concept): void {
    let branch = this.#root;
    for (const token of tokens) {
      const next = branch.next.get(token) ?? { next: new Map() };
      branch.next.set(token, next);
      branch = next;
    }

    branch.term ??= { text: tokens.join(' '), concepts: [] };
    if (!branch.term.concepts.includes(concept)) branch.term.concepts.push(concept);
  }
}
