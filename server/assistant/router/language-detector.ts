import { isUnspaced, isWord, tokensOf } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

// A stray product name must count for less than the sentence around it, whichever script each is in.
const POINTS = { knownWord: 10, character: 7, otherWord: 2, ownLetter: 5 };
const ENOUGH = 6;

interface Profile {
  tag: string;
  scripts: RegExp[];
  letters: Set<string>;
  words: Set<string>;
}

export class LanguageDetector {
  readonly #profiles: Profile[];
  readonly #international: Set<string>;

  constructor(languages: { tag: string; router: Vocabulary }[]) {
    this.#international = new Set(languages.flatMap(({ router }) => router.international));
    this.#profiles = languages.map(({ tag, router }) => ({
      tag,
      scripts: router.scripts.map((script) => new RegExp(`^\\p{Script=${script}}`, 'u')),
      letters: new Set(router.letters),
      words: new Set(Object.values(router.concepts).flatMap((phrases) => phrases.join(' ').split(' '))),
    }));
  }

  detect(text: string, preferred: string[]): string | undefined {
    const words = tokensOf(text).filter((token) => isWord(token) && !this.#international.has(token));
    const scores = this.#profiles.map((profile) =>
      words.reduce((sum, word) => sum + pointsFor(word, profile), 0),
    );
    const best = Math.max(ENOUGH, ...scores);
    const tied = this.#profiles.filter((_, at) => scores[at] === best).map(({ tag }) => tag);

    return preferred.find((tag) => tied.includes(tag)) ?? tied[0];
  }
}

function pointsFor(word: string, { scripts, letters, words }: Profile): number {
  if (!scripts.some((script) => script.test(word))) return 0;

  const bonus = [...word].some((letter) => letters.has(letter)) ? POINTS.ownLetter : 0;
  if (isUnspaced(word)) return POINTS.character + bonus;
  return (word.length > 1 && words.has(word) ? POINTS.knownWord : POINTS.otherWord) + bonus;
}
