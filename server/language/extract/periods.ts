import { foldProse } from '../../../tools/unicode.ts';
import { glossary, type Reader, type Reading, spellings } from '../phrasebook.ts';
import type { Period } from './days.ts';
import { type Grammar, grammar } from './grammar.ts';
import type { PeriodWords } from './period-words.ts';
import { type Span, type Token, tokenize } from './text.ts';
import { LOOKALIKE, type When } from './when.ts';

/** Words that name a time. `period` is absent if they are ambiguous, rule a time out, or name an impossible day. */
interface Mention extends Span {
  period?: Period;
  /** The words are not about a time at all. */
  isLookalike: boolean;
}

/** Bounds on the work for one text, which no real message reaches. */
const MAX_OPENERS = 400;
const MAX_MENTIONS = 50;

const NUMBER = /^\d+$/;
const CLAUSE_END = /[,.;!?。]/;
const WORD = /[\p{L}\d]/u;

export class PeriodFinder {
  readonly #grammars: Grammar[];
  readonly #exclusion: Reader<boolean>;
  readonly #doubtful: Set<string>;
  readonly #prepositions: Set<string>;
  readonly #leadIns: Set<string>;

  constructor(languages: PeriodWords[]) {
    const setOf = (list: 'doubtful' | 'prepositions' | 'leadIns') =>
      new Set(
        languages.flatMap((words) =>
          words[list].flatMap(spellings).map((phrase) => foldProse(phrase).trim()),
        ),
      );

    this.#grammars = languages.map(grammar);
    this.#exclusion = glossary([[true, languages.flatMap((words) => words.exclusions)]]);
    this.#doubtful = setOf('doubtful');
    this.#prepositions = setOf('prepositions');
    this.#leadIns = setOf('leadIns');
  }

  /** Reads from the left, and takes the longest phrase that any language has at each place. */
  find(folded: string, today: string): Mention[] {
    const tokens = tokenize(folded);
    const texts = tokens.map(({ text }) => text);
    const mentions: Mention[] = [];

    const words = tokens.filter(({ text }) => WORD.test(text));
    let unread = 0;
    let openers = 0;
    let isExcluded = false;
    for (const [at, token] of tokens.entries()) {
      if (at < unread) continue;

      if (CLAUSE_END.test(token.text)) isExcluded = false;
      else isExcluded ||= this.#exclusion(texts, at).length > 0;

      const grammars = this.#grammars.filter(({ opens }) => opens(token.text));
      if (grammars.length === 0) continue;
      if (++openers > MAX_OPENERS || mentions.length === MAX_MENTIONS) break;

      const readings = grammars.flatMap(({ read }) => read(texts, at));
      if (readings.length === 0) continue;

      unread = Math.max(...readings.map(({ next }) => next));
      const longest = readings.filter(({ next }) => next === unread);
      const period = agreedPeriod(longest, today);
      if (unread === at + 1 && !this.#isPeriodAlone(tokens, words, at, period, today)) continue;

      mentions.push({
        start: token.start,
        end: tokens[unread - 1]?.end ?? token.end,
        period: isExcluded ? undefined : period,
        isLookalike: longest.every(({ value }) => value === LOOKALIKE),
      });
    }
    return mentions;
  }

  /** Whether one word is a period by itself. "May" may be a verb and "2025" an order number, so context decides. */
  #isPeriodAlone(
    tokens: Token[],
    words: Token[],
    at: number,
    period: Period | undefined,
    today: string,
  ): boolean {
    const word = tokens[at]?.text ?? '';
    const introduced = this.#prepositions.has(tokens[at - 1]?.text ?? '');

    if (NUMBER.test(word)) return introduced && period !== undefined && period.from <= today;
    if (introduced || !this.#doubtful.has(word)) return true;
    if (words.at(-1) !== tokens[at]) return false;

    const leadIn = words.slice(0, -1).map(({ text }) => text);
    return leadIn.length === 0 || this.#leadIns.has(leadIn.join(' '));
  }
}

function agreedPeriod(readings: Reading<When>[], today: string): Period | undefined {
  const [first, ...others] = readings.flatMap(({ value }) => value.on(today) ?? []);
  return others.every(({ from, to }) => from === first?.from && to === first.to) ? first : undefined;
}
