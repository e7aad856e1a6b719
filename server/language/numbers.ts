/** Reads the numbers in customers' messages, in digits or in a language pack's words. */
import { foldDigits } from '../../tools/unicode.ts';
import { glossary, type Reader } from './phrasebook.ts';
import { isOneOf, mentionsAny } from './words.ts';

const DIGITS = /^\d+$/;

/** Chinese digits that are read out one by one. Two or three in a row are more often a rough count, as 三四天 is. */
const HAN_DIGIT_RUN = /[零〇幺一二三四五六七八九]{4,}/g;

/** Writes 一零四二 as 1042, and moves no offset. */
export const withHanDigitsRead = (text: string) => text.replace(HAN_DIGIT_RUN, (run) => foldDigits(run).text);

/** Reads digits within a range. Their count is bounded too, so that the `0009` of an order number is not September. */
export function digits(least: number, most: number): Reader<number> {
  const longest = String(most).length;
  return (tokens, at) => {
    const text = tokens[at] ?? '';
    if (text.length > longest || !DIGITS.test(text)) return [];
    const value = Number(text);
    return value >= least && value <= most ? [{ value, next: at + 1 }] : [];
  };
}

/** Reads a number under a thousand: a digit multiplies a ten or a hundred after it, and smaller words add. */
export function numerals(words: Record<string, string[]>): Reader<number> {
  const word = glossary(Object.entries(words).map(([value, phrases]) => [Number(value), phrases]));

  const term: Reader<number> = (tokens, at) =>
    word(tokens, at).flatMap((first) => {
      const scales = first.value < 10 ? word(tokens, first.next) : [];
      const products = scales
        .filter(({ value }) => value === 10 || value === 100)
        .map(({ value, next }) => ({ value: first.value * value, next }));
      return [first, ...products];
    });

  const sumBelow =
    (limit: number): Reader<number> =>
    (tokens, at) =>
      term(tokens, at).flatMap((first) => {
        if (first.value >= limit) return [];
        if (first.value % 10 !== 0) return [first];

        const rests = sumBelow(first.value >= 100 ? 100 : 10)(tokens, first.next);
        return [first, ...rests.map(({ value, next }) => ({ value: first.value + value, next }))];
      });

  return sumBelow(1000);
}

/** The lowest number that a text names in words. `phrases` lists the words for 1, then those for 2, and so on. */
export function numberIn(text: string, phrases: string[][]): number | undefined {
  return phrases.findIndex((words) => mentionsAny(text, words)) + 1 || undefined;
}

/** One or two digits that are no part of a word, as in "2", "2x" and "x2", and the letter that follows, if any. */
const COUNT = /(?<![a-z\d])x?(\d\d?)x?(?![a-z\d])(\p{L}?)/gu;

/** The count in a text that `foldWords` gave: the first in digits, or else a number in words. */
export function countIn(folded: string, phrases: string[][]): number | undefined {
  // Chinese has no spaces, so 2个 is told from 2月 by the word that follows, which the phrases have too: 两个.
  const isCounter = (letter: string) => phrases.flat().some((phrase) => phrase.endsWith(letter));
  const typed = [...folded.matchAll(COUNT)].find(([, , next]) => !next || isCounter(next))?.[1];
  return typed ? Number(typed) : numberIn(folded, phrases);
}

/** Whether a whole text is this number, in any script's digits or as the first of a pack's `words` for it. The others are vague. */
export function isNumber(text: string, value: number, words: Record<string, string[]>): boolean {
  return isOneOf(text, [String(value), ...(words[value] ?? []).slice(0, 1)]);
}
