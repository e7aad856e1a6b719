/** Reads the numbers in a text, whatever its separators, and in English and Chinese words too. */

export interface Figure {
  text: string;
  /** What it may stand for, each with the last place that it is written to. `1.250` has two readings. */
  readings: { value: number; unit: number }[];
  isPercent: boolean;
  /** The text on either side, which may give it a sign. */
  before: string;
  after: string;
}

const CONTEXT_LENGTH = 80;

/** Each scale's power of ten. */
const SCALES: Record<string, number> = {
  ...{ 十: 1, 百: 2, 千: 3, 万: 4, 萬: 4, 百万: 6, 百萬: 6, 千万: 7, 千萬: 7, 亿: 8, 億: 8 },
  ...{ hundred: 2, k: 3, thousand: 3, m: 6, million: 6, bn: 9, billion: 9 },
};
const SCALE =
  ' ?(?:[百千][万萬]|[百千万萬亿億](?![克米瓦卡]))|(?:k|m|bn| hundred| thousand| million| billion)(?![a-z])';

const DIGITS = [
  String.raw`[1-9]\d{0,2}(?:,\d\d){0,4}(?:,\d{3}){1,5}(?:\.\d+)?(?!\d)`,
  String.raw`[1-9]\d{0,2}(?:\.\d{3}){1,5}(?:,\d\d?)?(?!\d)`,
  String.raw`[1-9]\d{0,2}(?:['’]\d{3}){1,5}(?:[.,]\d\d?)?(?!\d)`,
  // A space groups digits only in what is plainly an amount, since "2 100 ml bottles" has two numbers.
  String.raw`[1-9]\d{0,2}(?: \d{3}){1,5}(?:,\d\d(?!\d)|(?= ?\p{Sc}))`,
  String.raw`0,\d+|\d+(?:\.\d+|,\d\d?(?!,?\d))?`,
].join('|');
const NUMBER = new RegExp(`(?<digits>${DIGITS})(?<scale>${SCALE})?(?<percent> ?%| percent)?`, 'giu');

/** The ways to write some digits as a plain decimal. */
function decimalsOf(digits: string): string[] {
  const grouped = digits.replace(/\D/g, '');
  const [, whole = '', fraction] = /^(.*)[.,](\d+)$/.exec(digits) ?? [];
  if (fraction === undefined) return [grouped];

  const decimal = `${whole.replace(/\D/g, '')}.${fraction}`;
  const mark = digits.charAt(whole.length);
  if (fraction.length !== 3 || !/^[1-9]\d{0,2}(?:\D|$)/.test(whole)) return [decimal];
  if (/\D/.test(whole)) return [whole.includes(mark) ? grouped : decimal];
  // Nearly all evidence holds a 1 or a 2, which must not vouch for 1,000 or 2.000.
  return mark === ',' || fraction === '000' ? [grouped] : [decimal, grouped];
}

/** The figures in a text whose digits are ASCII. */
export function figuresIn(text: string): Figure[] {
  return Array.from(text.matchAll(NUMBER), (match) => {
    const { digits = '', scale = '', percent } = match.groups ?? {};
    const power = SCALES[scale.trim().toLowerCase()] ?? 0;
    const readings = decimalsOf(digits).map((decimal) => ({
      value: Number(`${decimal}e${power}`),
      unit: Number(`1e${power - (decimal.split('.')[1]?.length ?? 0)}`),
    }));
    const end = match.index + match[0].length;
    return {
      text: match[0],
      readings,
      isPercent: percent !== undefined,
      before: text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index),
      after: text.slice(end, end + CONTEXT_LENGTH),
    };
  });
}

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_NUMBER =
  /(?<![第\d])(?:(?:[一二两兩三四五六七八九][十百千万萬亿億]|十(?=[一二三四五六七八九万萬]))[零一二两兩三四五六七八九十百千万萬亿億]{0,20}|[一二两兩三四五六七八九十](?=[月天周週折]|[个個](?:月|工作|星期)|小[时時])|(?<=月)[一二三四五六七八九十](?=[日号號]))/g;

function hanValue(text: string): number {
  const scaleOf = (character = '') => 10 ** (SCALES[character] ?? 0);
  let [total, section, digit] = [0, 0, 0];
  for (const character of text.replace(/[两兩]/g, '二')) {
    const scale = scaleOf(character);
    if (scale === 1) digit = HAN_DIGITS.indexOf(character);
    else if (scale < 1e4) [section, digit] = [section + (digit || 1) * scale, 0];
    else [total, section, digit] = [total + (section + digit) * scale, 0, 0];
  }
  // 两万五 is 25,000.
  return total + section + digit * Math.max(1, scaleOf(text.at(-2)) / 10);
}

const ONES = 'one two three four five six seven eight nine ten'.split(' ');
const TEENS = 'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ONE = `(?:${ONES.join('|')})`;
const PERIOD = String.raw`(?:business |working )?(?:hour|day|week|month|year)s?\b`;
const ENGLISH_NUMBER = new RegExp(
  String.raw`\b(?:(?:${TENS.join('|')})(?:[ -]${ONE})?|${TEENS.join('|')}|${ONE}(?=[ -](?:hundred|thousand|million|percent|${PERIOD})))\b`,
  'gi',
);
const SMALL_NUMBER = new RegExp(String.raw`\b${ONE}\b|[一二两兩三四五六七八九十]`, 'gi');

function englishValue(text: string): number {
  const valueOfWord = (word: string) =>
    TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : [...ONES, ...TEENS].indexOf(word) + 1;
  return text
    .toLowerCase()
    .split(/[ -]/)
    .reduce((sum, word) => sum + valueOfWord(word), 0);
}

/** Writes number words in digits. Those up to ten need a unit, as they are ordinary words too: "one moment", 十分抱歉. */
export function withWordsAsDigits(text: string): string {
  return text
    .replace(HAN_NUMBER, (words) => ` ${hanValue(words)} `)
    .replace(ENGLISH_NUMBER, (words) => String(englishValue(words)));
}

/** The numbers up to ten that a text has in words. */
export function smallNumbersIn(text: string): number[] {
  return [...new Set(text.match(SMALL_NUMBER))].map((word) =>
    word.length > 1 ? englishValue(word) : hanValue(word),
  );
}
