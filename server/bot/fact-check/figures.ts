import type { PeriodWords } from '../../language/extract/period-words.ts';
import { matchesOf, type Token, tokenize } from '../../language/extract/text.ts';
import { numerals } from '../../language/numbers.ts';
import type { TimeUnit } from '../../language/packs/claim-words.ts';
import type { Draft } from './draft.ts';
import type { Lexicon } from './lexicon.ts';
import { EDGE, sourceOf } from './phrases.ts';

export interface Amount extends Token {
  /** NaN for words that are a number but cannot be read as one. */
  value: number;
  /** Those that its sign or name can stand for. Absent when it has neither. */
  currencies?: string[];
}

export interface Duration extends Token {
  unit: TimeUnit;
  /** One count, or the two ends of a range. None for "a few". */
  counts: number[];
}

export interface Percentage extends Token {
  value: number;
}

const DIGITS = String.raw`\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,6})?|\d{1,3}(?:\.\d{3}){1,5},\d\d|\d{1,15}(?:\.\d{1,6}|,\d\d)?`;
const NUMBER_START = String.raw`(?<![a-z\d#]|\d[.,]|[a-z]-)`;
const DECIMAL = new RegExp(String.raw`${NUMBER_START}\d{1,15}(?:[.,]\d{3}){0,5}\.\d\d(?!\d|\.\d)`, 'g');
const WHOLE_NUMBER = new RegExp(String.raw`${NUMBER_START}(?:${DIGITS})(?![a-z\d]|-[a-z\d])`, 'g');

/** Reads money, lengths of time and percentages, in digits or in words. */
export class FigureReader {
  readonly #words: Lexicon;
  readonly #numerals: ReturnType<typeof numerals>[];
  readonly #money: RegExp;
  readonly #duration: RegExp;
  readonly #percentage: RegExp;

  constructor(words: Lexicon, periods: PeriodWords[]) {
    this.#words = words;
    this.#numerals = periods.map(({ numbers }) => numerals(numbers));

    const numeral = sourceOf(periods.flatMap(({ numbers }) => Object.values(numbers).flat()));
    const word = `(?:${words.vagueNumbers.source}|${numeral}|${words.largeNumbers.source})`;
    const spelled = `${EDGE}${word}(?:${EDGE} ?${word}){0,6}${EDGE}`;
    const number = String.raw`(?:(?:${DIGITS})(?!\d)${words.largeNumbers.source}?|${spelled})`;
    const currency = String.raw`(?:${words.currencies.any.source}|[$¢-¥\u20a0-\u20bf])`;

    this.#money = new RegExp(
      `${EDGE}(?<before>${currency} ?[$]?) ?(?<digits>${DIGITS})(?<large>${words.largeNumbers.source}${EDGE})?` +
        String.raw`(?: ?(?<also>${currency})${EDGE}(?! ?\d))?|` +
        String.raw`${NUMBER_START}(?<number>${number}) ?(?<after>${currency})${EDGE}(?! ?\d)`,
      'g',
    );
    const notInDate = `(?<!${words.beforeDayOfMonth.source}${word}{0,2})`;
    this.#duration = new RegExp(
      `${NUMBER_START}${notInDate}(?:(?<least>${number}) ?${words.to.source} ?)?(?<most>${number})[ -]?` +
        `(?<unit>${words.units.any.source})${EDGE}`,
      'g',
    );
    this.#percentage = new RegExp(
      `${NUMBER_START}(?<number>${number}) ?(?:%|${words.percent.source}${EDGE})|` +
        `${words.percent.source}(?<after>${number})`,
      'g',
    );
  }

  money(draft: Draft): Amount[] {
    return draft.take(this.#money).map(({ groups, ...token }) => {
      const { before, also, after, digits, number, large } = groups;
      const [first = [], second = first] = [before, also, after].flatMap((sign) =>
        sign ? [this.#words.currencies.keysOf(sign.trim().replace(/(?<=[a-z]{3}) ?\$$/, ''))] : [],
      );
      const value = large ? Number.NaN : this.#valueOf(digits ?? number ?? '');
      return { ...token, value, currencies: first.filter((code) => second.includes(code)) };
    });
  }

  /** A number with cents, or one that follows a word such as "total". */
  bareAmounts(draft: Draft): Amount[] {
    const { totals, refunds, prices } = this.#words;
    const decimals = draft.take(DECIMAL);
    const wholes = matchesOf(WHOLE_NUMBER, draft.rest)
      .filter(({ start }) => [totals, refunds, prices].some((label) => label.endsAt(draft.rest, start)))
      .filter(({ end }) => !this.#words.counted.startsAt(draft.rest, end));

    return [...decimals, ...draft.cover(wholes)].map((token) => ({
      ...token,
      value: this.#valueOf(token.text),
    }));
  }

  durations(draft: Draft): Duration[] {
    if (!this.#words.units.any.isIn(draft.rest)) return [];

    return draft.take(this.#duration).map(({ groups: { least, most = '', unit = '' }, ...token }) => ({
      ...token,
      unit: this.#words.units.keysOf(unit)[0] ?? 'day',
      counts: this.#words.vagueNumbers.is(most)
        ? []
        : (least ? [least, most] : [most]).map((count) => this.#valueOf(count)),
    }));
  }

  percentages(draft: Draft): Percentage[] {
    if (!draft.rest.includes('%') && !this.#words.percent.isIn(draft.rest)) return [];

    return draft.take(this.#percentage).map(({ groups: { number, after }, ...token }) => ({
      ...token,
      value: this.#valueOf(number ?? after ?? ''),
    }));
  }

  #valueOf(number: string): number {
    if (/,\d\d$/.test(number)) return Number(number.replaceAll('.', '').replace(',', '.'));
    if (/^\d/.test(number)) return Number(number.replaceAll(',', ''));

    const tokens = tokenize(number).map(({ text }) => text);
    // The first word may be an article, as in "a fifteen percent fee".
    const readings = [0, 1].flatMap((first) => this.#numerals.flatMap((read) => read(tokens, first)));
    return readings.find(({ next }) => next === tokens.length)?.value ?? Number.NaN;
  }
}
