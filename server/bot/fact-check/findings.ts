/** The fact check for the analyst, whose facts are in tables and documents of any shape, and not in orders. */
import Big from 'big.js';
import type { Problem } from './evidence.ts';
import { normalise } from './normalise.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DAYS = String.raw`${DAY}(?: ?(?:-|to|and) ?${DAY})?(?![\d%]|[.,]\d)`;

const ISO_DAY = /(?<!\d)\d{4}-\d\d-\d\d(?!\d)/g;
const DATE = new RegExp(
  [
    String.raw`(?<![a-z\d-])\d{4}-(?:0\d|1[0-2])(?:-\d\d)?(?:[t ]\d\d:\d\d(?::\d\d)?z?)?(?!\d)`,
    String.raw`\d{1,4}/\d\d?/\d{1,4}|\d\d?:\d\d(?::\d\d)?`,
    String.raw`(?<![\d.,])(?:\d{4}年|\d\d?月\d\d?[日号]|\d\d?[月日号])`,
    String.raw`(?<![\d.,])${DAYS} (?:of )?${MONTH}\b(?:,? \d{4}\b)?`,
    String.raw`\b${MONTH}\.? (?:(?:19|20)\d\d\b|${DAYS}(?:, \d{4}\b)?)`,
  ].join('|'),
  'g',
);

const SCALES: Record<string, number> = {
  ...{ 百: 1e2, 千: 1e3, 万: 1e4, 百万: 1e6, 千万: 1e7, 亿: 1e8 },
  ...{ k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, bn: 1e9, billion: 1e9 },
};
const SCALE = `[百千]万|[百千万亿]|(?:k|m|bn| thousand| million| billion)(?![a-z])`;
const NUMBER = new RegExp(
  String.raw`(?<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+|,\d\d(?![\d,]))?)(?<scale>${SCALE})?(?<percent> ?%| percent)?`,
  'g',
);

/** These say what an answer is about, and claim nothing. */
const SCOPE = /\bq[1-4]\b|(?:\b(?:top|bottom) |前 ?)\d\d?(?![\d%]|[.,]\d)/g;

/** Such as A-1042 or H4. A currency's code before its amount is none. */
const CODE = /(?<![a-z\d])(?!(?:usd|eur|gbp|cny|rmb)\d)[a-z]+-?\d[a-z\d-]*(?<!-)/g;
const LIST_NUMBER = /^[ \t\u3000#*]*\d{1,2}(?:[.)]\s|、)/gm;

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_NUMBER =
  /(?<!第)(?:[一二两三四五六七八九][十百千万亿]|十(?=[二三四五六七八九万]))[零一二两三四五六七八九十百千万亿]*(?![月日号])/g;

/** Below it, a number in a query is a month, a count of days or a LIMIT, and says how the answer was found. */
const SMALL = 100;

/** A number that only picks rows. If a result holds it too, that is the data's doing. */
const FILTER = /(?:[<>=]|\b(?:limit|offset|between|and))\s*[\d.]+/gi;

interface Figure {
  text: string;
  value: Big;
  /** The last place that it is written to. */
  unit: Big;
  isPercent: boolean;
}

function hanValue(text: string): number {
  let [total, section, digit] = [0, 0, 0];
  for (const character of text.replaceAll('两', '二')) {
    const scale = character === '十' ? 10 : SCALES[character];
    if (!scale) digit = HAN_DIGITS.indexOf(character);
    else if (scale < 1e4) [section, digit] = [section + (digit || 1) * scale, 0];
    else [total, section, digit] = [total + (section + digit) * scale, 0, 0];
  }
  // 两万五 is 25,000.
  return total + section + digit * ((SCALES[text.at(-2) ?? ''] ?? 10) / 10);
}

function read(written: string) {
  const text = normalise(written.replace(LIST_NUMBER, '')).replace(HAN_NUMBER, (han) => ` ${hanValue(han)} `);
  const undated = text.replace(DATE, ' ').replace(SCOPE, ' ');

  const figures = Array.from(undated.replace(CODE, ' ').matchAll(NUMBER), (match): Figure => {
    const { digits = '', scale = '', percent } = match.groups ?? {};
    const decimal = digits.replace(/,(?=\d\d$)/, '.').replaceAll(',', '');
    const factor = SCALES[scale.trim()] ?? 1;
    const unit = Big(`1e-${decimal.split('.')[1]?.length ?? 0}`).times(factor);
    return { text: match[0], value: Big(decimal).times(factor), unit, isPercent: percent !== undefined };
  });
  return { text, figures, dates: text.match(DATE) ?? [], codes: undated.match(CODE) ?? [] };
}

const numbersOf = ({ figures }: { figures: Figure[] }) => figures.map(({ value }) => value.toNumber());

/** The finite values just below and just above a number, in an ascending list. */
function nearest(sorted: Float64Array, number: number): number[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < number) low = middle + 1;
    else high = middle;
  }
  return [...sorted.subarray(Math.max(low - 1, 0), low + 1)].filter(Number.isFinite);
}

const partsOf = (date: string) => (date.match(/\d+/g) ?? []).map(Number);

/** Each as `month-day`, where the date leaves no doubt which is which. */
function daysOf(date: string): string[] {
  const named = MONTHS.findIndex((name) => date.includes(name)) + 1;
  if (named) return partsOf(date).flatMap((day) => (day <= 31 ? `${named}-${day}` : []));
  const [, month, day] = /(?:^\d{4}[-/]|^(?=\d+月))(\d+)\D(\d+)/.exec(date) ?? [];
  return month ? [`${Number(month)}-${Number(day)}`] : [];
}

/** The figures that an analysis has come upon. An answer may round one, but not work out another. */
export class Findings {
  readonly #values = new Set<number>();
  readonly #dateParts = new Set<number>();
  readonly #names = new Set<string>();

  /** Takes in what a tool returned or the admin said. A query cannot vouch for a number by repeating it. */
  add(found: unknown, sql = ''): void {
    const query = read(sql);
    const echoes = new Set(numbersOf(read(sql.replace(FILTER, ' '))).filter((value) => value >= SMALL));

    this.#addNames(query);
    for (const value of numbersOf(query)) if (value < SMALL) this.#values.add(value);
    for (const value of this.#valuesIn(found)) if (!echoes.has(value)) this.#values.add(value);
  }

  /** Empty when all is supported. */
  check(answer: string): Problem[] {
    const { figures, dates, codes } = read(answer);
    const known = Float64Array.from(this.#values).sort();
    const problems = [
      ...figures
        .filter((figure) => !this.#hasFigure(figure, known))
        .map(({ text }) => ['amount', text] as const),
      ...dates.filter((date) => !this.#hasDate(date)).map((date) => ['date', date] as const),
      ...codes.filter((code) => !this.#names.has(code)).map((code) => ['order_number', code] as const),
    ];
    return [...new Map(problems.map(([kind, claim]) => [claim, { kind, claim }])).values()];
  }

  #valuesIn(found: unknown): number[] {
    if (typeof found === 'number') return [Math.abs(found)];
    if (typeof found !== 'string') return Object.values(found ?? {}).flatMap((part) => this.#valuesIn(part));

    const reading = read(found);
    this.#addNames(reading);
    // Staff write order A-1042 as 1042.
    return [...numbersOf(reading), ...reading.codes.flatMap(partsOf)];
  }

  #addNames({ text, dates, codes }: ReturnType<typeof read>): void {
    for (const part of dates.flatMap(partsOf)) this.#dateParts.add(part);
    for (const name of [...codes, ...dates.flatMap(daysOf), ...(text.match(ISO_DAY) ?? [])])
      this.#names.add(name);
  }

  /** `known` is in ascending order. */
  #hasFigure({ text, value, unit, isPercent }: Figure, known: Float64Array): boolean {
    if (/^\d{4}$/.test(text) && this.#dateParts.has(Number(text))) return true;
    const roundsToIt = (factor: number) =>
      nearest(known, value.toNumber() / factor).some((near) =>
        Big(near).times(factor).minus(value).abs().times(2).lte(unit),
      );
    return roundsToIt(1) || (isPercent && roundsToIt(100));
  }

  #hasDate(date: string): boolean {
    if (![...daysOf(date), ...(date.match(ISO_DAY) ?? [])].every((day) => this.#names.has(day))) return false;
    return partsOf(date).every((part) => this.#dateParts.has(part) || this.#values.has(part));
  }
}
