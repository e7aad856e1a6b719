import Big from 'big.js';
import { nfkc } from '../unicode.ts';
import type { Alternatives, Readings } from './convention.ts';
import { isWholeCurrency } from './currencies.ts';

export type DecimalMark = 'point' | 'comma';

export const DECIMAL_MARK: Alternatives<DecimalMark> = {
  subject: 'Numbers',
  choices: { point: 'with a decimal point', comma: 'with a decimal comma' },
};

interface ParsedNumber {
  /** The value under each decimal mark, as a plain decimal such as `-1234.5`. */
  readings: Readings<DecimalMark, string>;
  /** The text before and after the digits, such as `€` or `pcs`. */
  units: string[];
}

const MAX_LENGTH = 60;

/** The significant digits that a spreadsheet keeps. Any further digits are floating-point noise. */
export const SPREADSHEET_DIGITS = 15;

/** The pattern of a number. Digits are grouped in threes or, as in India, in twos before the last three. */
const numberWith = (mark: string, separator: string) =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:[${separator} '’]\\d{3})+|[1-9]\\d?(?:[${separator}]\\d\\d)+[${separator}]\\d{3})` +
      `(?:[${mark}](\\d+))?(e[+-]?\\d\\d?)?$`,
    'i',
  );

const WITH_POINT = numberWith('.', ',');
const WITH_COMMA = numberWith(',', '.');

const PARTS = /^(?<outer>-?)(?<before>[^\d.,-]*)(?<inner>-?)(?<digits>[\d.,](?:.*\d)?)(?<after>[^\d-]*)$/;

function decimalIn(digits: string, pattern: RegExp, sign: string): string | undefined {
  const [match, whole = '', fraction = '', exponent = ''] = pattern.exec(digits) ?? [];
  if (!match || whole + fraction === '') return undefined;
  return Big(`${sign}0${whole.replace(/\D/g, '')}.${fraction}0${exponent}`).toFixed();
}

/** Rewrites accountants' `(12)`, `12-` and `▲12` as `-12` and `$ -` as `$ 0`, and a price tag's `12,-` as `12,00`. */
function withoutShorthand(written: string): string {
  return nfkc(written)
    .replace(/−|^[–▲△](?=.*\d)/, '-')
    .replace(/^(-?\p{L}{2,3})\.(?= ?-?\d)/u, '$1')
    .replace(/^([^\d(]*)\((.*\d.*)\)([^\d)]*)$/u, '-$1$2$3')
    .replace(/(?<=^[A-Z]{0,2}\p{Sc} *)[-–—]$|^[-–—](?= *\p{Sc}$)/u, '0')
    .replace(/(?<=\d[.,])[-–—]{1,2}(?!\d)/, '00')
    .replace(/^([^-]*\d *\p{Sc}?)-( *\p{Sc}| [A-Z]{3})?$/u, '-$1$2');
}

export function parseNumber(written: string | number): ParsedNumber {
  if (typeof written === 'number') {
    const exact = Big(written.toPrecision(SPREADSHEET_DIGITS)).toFixed();
    return { readings: { point: exact, comma: exact }, units: [] };
  }

  // Nearly every figure is this plain, and can do without the slow patterns below.
  if (/^\d{1,15}(\.\d\d?)?$/.test(written))
    return { readings: { point: written, comma: written.includes('.') ? undefined : written }, units: [] };

  const text = written.length > MAX_LENGTH ? '' : withoutShorthand(written);
  const { outer, before = '', inner, digits = '', after = '' } = PARTS.exec(text)?.groups ?? {};
  const sign = outer || inner || '';

  const units = [before.trim(), after.trim()].filter(Boolean);
  const [point, comma] = [decimalIn(digits, WITH_POINT, sign), decimalIn(digits, WITH_COMMA, sign)];

  // In a currency with no decimals, the mark in 1,500 can only group thousands.
  if (point && comma && point !== comma && units.some(isWholeCurrency))
    return { readings: digits.includes(',') ? { point } : { comma }, units };
  return { readings: { point, comma }, units };
}
