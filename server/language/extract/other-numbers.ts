/** Recognises the numbers and codes that are not order numbers: money, quantities, dates, discount codes and the like. */
import type { PeriodWords } from './period-words.ts';
import { anyOf } from './phrase-pattern.ts';

/** Dates, amounts and phone numbers, whose shape shows in any language that they are not order numbers. */
const SHAPES = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?(?:t[\d:.]+z?)?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)`,
  String.raw`\d{1,3}(?:,\d{3})+(?:\.\d\d?)?`,
  String.raw`\d+[.,]\d\d?`,
  String.raw`\d+ ?[%\p{Sc}]`,
  String.raw`\+ ?\d(?:[ ()-]{0,2}\d){6,14}`,
  String.raw`(?:\(\d{2,4}\) ?\d{3,4}|\d{3}[-. ]\d{3})[-. ]\d{4}`,
  String.raw`0[1-9]\d{0,3} (?:\d{3,4} \d{3,4}|\d{6})`,
];

/** A word may not start or end inside another, but Chinese touches whatever is next to it. */
const EDGE = '(?:(?<![a-z])|(?![a-z]))';
const GAP = `[ :.#='’"“「-]{0,4}`;

const WITH_A_DIGIT = String.raw`(?=[a-z-]{0,20}\d)[a-z\d]{1,40}(?:[-./][a-z\d]{1,40}){0,5}`;
const MORE_GROUPS = String.raw`(?: \d{2,9}(?![a-z\d-])){0,5}`;
const COUNTRY = String.raw`[a-z]{2} (?=(?:\d ?){8})`;

/** The pattern of all such numbers in a folded text. A match includes the words that show what the number is. */
export function otherNumberPattern(languages: PeriodWords[]): RegExp {
  const anyIn = (list: (words: PeriodWords) => string[]) => anyOf(languages.flatMap(list));
  const label = anyIn((words) => words.beforeOtherNumber);
  const measure = anyIn((words) => words.afterOtherNumber);
  const name = anyIn((words) => words.otherCodes);
  const link = anyIn((words) => words.beforeCodeValue);
  const naming = anyIn((words) => words.afterCodeValue);

  const code = String.raw`(?:(?:${COUNTRY})?${WITH_A_DIGIT}${MORE_GROUPS}|[a-z]{6,40})(?![a-z\d])`;
  const namedFirst = `${EDGE}${name}${EDGE}(?:${GAP}${link}${EDGE}){0,4}${GAP}${code}`;
  const namedAfter = `${WITH_A_DIGIT}${MORE_GROUPS} ?${naming} ?${name}${EDGE}`;
  const labelled = String.raw`${EDGE}${label}[ :.]{0,3}\d+(?:[-.]\d+| \d{3,4}(?![\d-])){0,3}(?![a-z\d])`;
  const priced = String.raw`\p{Sc}[ :.]{0,3}\d+(?:[-.]\d+){0,3}(?![a-z\d])`;
  const measured = String.raw`\d+(?:[-.]\d+)?[ -]?${measure}${EDGE}`;
  const shaped = String.raw`(?:${SHAPES.join('|')})(?!\d|-\d{3}(?!\d[-/.])|/\d{3})`;

  return new RegExp(
    String.raw`(?<first>${namedFirst})|${labelled}|${priced}|(?<![a-z\d#]|[a-z\d]-)(?:(?<after>${namedAfter})|${measured}|${shaped})`,
    'gu',
  );
}

/** Whether a folded text gives a code with digits and names it, as "discount code 123456" does. */
export function hasNamedCode(folded: string, otherNumber: RegExp): boolean {
  return [...folded.matchAll(otherNumber)].some(({ groups = {} }) =>
    /\d/.test(groups.first ?? groups.after ?? ''),
  );
}
