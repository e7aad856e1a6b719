import { matchInTime } from '../../../tools/shop-pattern.ts';
import { foldProse, nfkc } from '../../../tools/unicode.ts';
import { spellings } from '../phrasebook.ts';
import type { PeriodWords } from './period-words.ts';
import { blank, escapeRegExp, matchesOf, type Token } from './text.ts';

const CODE = /(?:# ?)?[a-z\d]+(?:[-_][a-z\d]+)*/g;
const UPS_TRACKING = /^1z[a-z\d]{16}$/;
const DIGITS_THEN_UNIT = /^\d+(?:[a-z]+|x\d+)$/;
const WORD_THEN_DIGITS = /^[a-z]{6,}\d/;
const LONGEST_ORDER_NUMBER = 100;

/** Dates, amounts and phone numbers, whose shape shows in any language that they are not order numbers. */
const OTHER_NUMBERS = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?(?:t[\d:.]+z?)?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)`,
  String.raw`\d{1,3}(?:,\d{3})+(?:\.\d\d?)?`,
  String.raw`\d+[.,]\d\d?`,
  String.raw`\d+ ?[%\p{Sc}]`,
  String.raw`\+ ?\d(?:[ ()-]{0,2}\d){6,14}`,
  String.raw`(?:\(\d{2,4}\) ?\d{3,4}|\d{3}[-. ]\d{3})[-. ]\d{4}`,
];

interface ShopPattern {
  inText: RegExp;
  whole: RegExp;
}

export class OrderNumberFinder {
  readonly #otherNumber: RegExp;
  readonly #glue: RegExp;
  readonly #cue: RegExp;
  readonly #shop?: ShopPattern;

  constructor(languages: PeriodWords[], orderPattern?: string) {
    const cue = anyOf(languages.flatMap((words) => words.beforeOrderNumber));
    const label = anyOf(languages.flatMap((words) => words.beforeOtherNumber));
    const measure = anyOf(languages.flatMap((words) => words.afterOtherNumber));

    // A word may not start or end inside another, but Chinese touches whatever is next to it.
    const edge = '(?:(?<![a-z])|(?![a-z]))';
    const labelled = String.raw`(?:\p{Sc}|${edge}${label})[ :.]{0,3}\d+(?:[-.]\d+){0,3}(?![a-z\d])`;
    const measured = String.raw`\d+(?:[-.]\d+)?[ -]?${measure}${edge}`;
    const shaped = String.raw`(?:${OTHER_NUMBERS.join('|')})(?!\d|-\d{3}(?!\d[-/.]))`;
    this.#otherNumber = new RegExp(
      String.raw`${labelled}|(?<![a-z\d#]|[a-z\d]-)(?:${measured}|${shaped})`,
      'gu',
    );
    this.#glue = new RegExp(`^${cue}[-_]?(?=[a-z]{0,4}-?\\d)`);
    this.#cue = new RegExp(`(?<=${cue}[ :.-]{0,3})`, 'y');

    if (orderPattern === undefined) return;
    // Customers leave out the `#` that a shop prints, and add one that it does not.
    const shape = `#?(?:${nfkc(orderPattern).replace(/^\\?#\??/, '')})`;
    this.#shop = {
      inText: new RegExp(`(?:(?<![a-z\\d])|(?<=${cue}))${shape}(?![a-z\\d])`, 'gi'),
      whole: new RegExp(`^${shape}$`, 'i'),
    };
  }

  find(folded: string): Token[] {
    const shop = this.#shop;
    const found = shop
      ? this.#matchShops(folded, shop)
      : this.#guess(folded.replace(this.#otherNumber, blank));
    return found.filter((number) => number.text !== '' && number.text.length <= LONGEST_ORDER_NUMBER);
  }

  #matchShops(folded: string, { inText, whole }: ShopPattern): Token[] {
    const others = matchesOf(this.#otherNumber, folded).map(({ text }) => text);
    const own = new Set(
      others.length > 0 ? matchInTime(() => others.filter((other) => whole.test(other))) : [],
    );
    const text = folded.replace(this.#otherNumber, (other) => (own.has(other) ? other : blank(other)));
    return matchInTime(() => matchesOf(inText, text)) ?? [];
  }

  #guess(text: string): Token[] {
    const codes = matchesOf(CODE, text)
      .filter((code) => /\d/.test(code.text))
      .map((code) => this.#withoutWords(code))
      .filter((code) => looksLikeOrderNumber(code.text, this.#isAnnounced(code, text)));

    const likelier = codes.filter((code) => !UPS_TRACKING.test(code.text));
    return likelier.length > 0 ? likelier : codes;
  }

  /** Finds the `a-1042` in `ordera-1042` and in `a-1042-thanks`. */
  #withoutWords({ text, start }: Token): Token {
    const from = this.#glue.exec(text)?.[0].length ?? 0;
    const code = text.slice(from).replace(/(?<=\d)-[a-z]{4,}$/, '');
    return { text: code.replace(' ', ''), start: start + from, end: start + from + code.length };
  }

  #isAnnounced(code: Token, text: string): boolean {
    this.#cue.lastIndex = code.start;
    return code.text.startsWith('#') || this.#cue.test(text);
  }
}

/** Whether a code has enough digits to be an order number. Product names have few, so one with no cue needs more. */
function looksLikeOrderNumber(code: string, announced: boolean): boolean {
  const digitCount = code.replace(/\D/g, '').length;
  if (DIGITS_THEN_UNIT.test(code) || WORD_THEN_DIGITS.test(code)) return announced && digitCount >= 5;
  if (announced || /^[a-z]{1,3}-\d+$/.test(code)) return digitCount >= 3;
  return /\d{4}/.test(code) || (digitCount >= 5 && /[a-z]/.test(code));
}

/** A pattern for any of the phrases, with optional spaces. Longest first, so "order number" is not read as "order". */
function anyOf(phrases: string[]): string {
  const sources = [...new Set(phrases.flatMap(spellings).map((phrase) => foldProse(phrase).trim()))]
    .sort((one, other) => other.length - one.length)
    .map((phrase) => escapeRegExp(phrase).replaceAll(' ', ' ?'));
  return sources.length > 0 ? `(?:${sources.join('|')})` : '(?!)';
}
