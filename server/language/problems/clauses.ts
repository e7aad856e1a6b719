/** Cuts a message into clauses, each with the signs of a problem that it holds. */
import { Phrasebook, spellings } from '../phrasebook.ts';
import { type Lexicon, simplifiedTokens } from '../router/lexicon.ts';
import { isUnspaced, isWord, PAUSE, REFERENCE } from '../router/tokens.ts';
import type { ProblemWords, Sign } from './problem-words.ts';

/** A problem is told early in a message, or it is not one that code can read. */
const MAX_LENGTH = 1_500;

const SENTENCE_END = /[.!?]+(?=\s|$)|[\n。！？]+/;

/** A phrase with signs, or a word that has none. */
export interface Mark {
  signs: Sign[];
  text: string;
}

export interface Clause {
  marks: Mark[];
  /** It supposes, or asks whether or in general, and so states nothing. */
  isUnreal: boolean;
}

export const shows = (marks: Mark[], ...wanted: Sign[]) =>
  marks.some(({ signs }) => signs.some((sign) => wanted.includes(sign)));

export const textOf = (marks: Mark[]) =>
  marks
    .flatMap(({ text }) => (isWord(text) ? (isUnspaced(text) ? text : ` ${text} `) : []))
    .join('')
    .replace(/ +/g, ' ')
    .trim();

/** Whether a stretch between two stops asks. "Why is my order late?" also states, since the order is their own. */
function onlyAsks(marks: Mark[]): boolean {
  const isAsking = (sign: Sign) =>
    marks.some(({ signs, text }, at) => signs.includes(sign) && (at === 0 || isUnspaced(text)));
  return isAsking('inquiry') || (isAsking('question') && !shows(marks, 'own'));
}

function splitBefore(marks: Mark[], begins: (mark: Mark) => boolean): Mark[][] {
  const runs: Mark[][] = [[]];
  for (const mark of marks) {
    if (begins(mark)) runs.push([]);
    if (mark.text !== PAUSE) runs.at(-1)?.push(mark);
  }
  return runs.filter((run) => run.length > 0);
}

export class ClauseReader {
  readonly #lexicon: Lexicon;
  readonly #signs = new Phrasebook<Sign[]>({});

  constructor(lexicon: Lexicon, languages: ProblemWords[]) {
    this.#lexicon = lexicon;
    const byPhrase = new Map<string, Sign[]>([[REFERENCE, ['parcel', 'own']]]);
    for (const [sign, phrases] of languages.flatMap(
      ({ signs }) => Object.entries(signs) as [Sign, string[]][],
    )) {
      for (const tokens of phrases.flatMap(spellings).map(simplifiedTokens)) {
        const phrase = tokens.join(' ');
        byPhrase.set(phrase, [...(byPhrase.get(phrase) ?? []), sign]);
      }
    }
    for (const [phrase, signs] of byPhrase) this.#signs.addTokens(phrase.split(' '), signs);
  }

  read(text: string): Clause[] {
    return text
      .slice(0, MAX_LENGTH)
      .split(SENTENCE_END)
      .flatMap((sentence) => {
        // What is supposed stays so until its sentence ends: "If it is lost, or arrives broken…"
        let isSupposed = false;
        return splitBefore(this.#marksOf(sentence), ({ text }) => text === PAUSE).flatMap((stretch) => {
          const isAsked = onlyAsks(stretch);
          return splitBefore(stretch, (mark) => shows([mark], 'pause', 'supposing')).map((marks) => {
            isSupposed ||= shows(marks, 'supposing');
            return { marks, isUnreal: isSupposed || isAsked || onlyAsks(marks) };
          });
        });
      });
  }

  /** Reads from the left, the longest phrase first, so that "too late" hides "late". */
  #marksOf(sentence: string): Mark[] {
    const words = this.#lexicon.words(sentence);
    const [typed, mended] = [words.map((word) => word.typed), words.map((word) => word.mended)];
    const marks: Mark[] = [];
    for (let at = 0; at < words.length; ) {
      const readings = [...this.#signs.read(typed, at), ...this.#signs.read(mended, at)];
      const { value: signs = [], next = at + 1 } =
        readings.sort((left, right) => right.next - left.next)[0] ?? {};
      marks.push({ signs, text: typed.slice(at, next).join(isUnspaced(typed[at] ?? '') ? '' : ' ') });
      at = next;
    }
    return marks;
  }
}
