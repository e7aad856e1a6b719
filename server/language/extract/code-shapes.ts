/** What the letters and digits of a folded code show by themselves. */
import type { Token } from './text.ts';

const DIGITS_THEN_UNIT = /^\d+(?:[a-z]+|x\d+)$/;
const WORD_THEN_DIGITS = /^[a-z]{6,}\d/;

/** The most letters in a prefix such as the INV of `INV/2024/0001`. More make a word that lacks its space. */
const LONGEST_PREFIX = 4;

/** Whether a code has enough digits to be an order number. Product names have few, so one with no cue needs more. */
export function hasEnoughDigits(code: string, isAnnounced: boolean): boolean {
  const digitCount = code.replace(/\D/g, '').length;
  if (DIGITS_THEN_UNIT.test(code) || WORD_THEN_DIGITS.test(code)) return isAnnounced && digitCount >= 5;
  if (isAnnounced || /^[a-z]{1,3}-\d+$/.test(code)) return digitCount >= 3;
  return /\d{4}/.test(code) || (digitCount >= 5 && /[a-z]/.test(code));
}

/** Whether nobody could say these letters: four consonant sounds meet, or there is no vowel. */
export function isUnpronounceable(letters: string): boolean {
  const sounds = letters
    .replace(/(.)\1+/g, '$1')
    .replaceAll('gh', '')
    .replace(/t?s?ch|[stp]h|ck|ng/g, 'c');
  return sounds.length > 3 && /[^aeiouy]{4}|q[^u]/.test(sounds);
}

/** Whether letters and digits take turns more often than in a product's name. */
export const isShuffled = (code: string) => (code.match(/[a-z]+|\d+/g) ?? []).length > 3;

/** Neighbours in a list, such as 1003 and 1004, begin alike and have their digits in the same places. */
const outlineOf = (code: string) => code[0] + code.replace(/\d/g, '0');

/** The codes in a run that has points or slashes: `2024/00123` and `fr.10023` are one, and `1003/1004` is two. */
export function codesOf(run: Token, isWord: (letters: string) => boolean): Token[] {
  let start = run.start;
  const parts = run.text.split(/[./]/).map((text) => {
    const part = { text, start, end: start + text.length };
    start = part.end + 1;
    return part;
  });
  if (parts.length === 1) return parts;

  const from = parts.findIndex(
    ({ text }) => /\d/.test(text) || (text.length <= LONGEST_PREFIX && !isWord(text)),
  );
  const to = parts.findLastIndex(({ text }) => /\d\D*\d\D*\d/.test(text));
  const joined = parts.slice(from, to + 1);
  const [first, last] = [joined[0], joined.at(-1)];
  const outlines = joined
    .filter(({ text }) => hasEnoughDigits(text, true))
    .map(({ text }) => outlineOf(text));
  if (!first || !last || new Set(outlines).size < outlines.length) return parts;

  const text = run.text.slice(first.start - run.start, last.end - run.start);
  return [...parts.slice(0, from), { text, start: first.start, end: last.end }, ...parts.slice(to + 1)];
}
