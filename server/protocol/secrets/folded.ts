/** Offsets in a folded text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Whether something is known to be an order's or a parcel's number. */
export type IsReference = (typed: string) => boolean;

const HAN_DIGITS = '零一二三四五六七八九';
const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in rows of ten, from zero. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

function foldCharacter(character: string): string {
  if (character <= '~') return character;
  if (/[\p{Cf}\p{M}]/u.test(character)) return '';
  if (DIGIT.test(character)) return String(valueOfDigit(character));
  if (/[\p{Pd}−]/u.test(character)) return '-';

  const han = HAN_DIGITS.indexOf(character === '〇' ? '零' : character === '幺' ? '一' : character);
  if (han >= 0) return String(han);
  const narrow = character.replace('’', "'").normalize('NFKC');
  return narrow.length === 1 ? narrow : character;
}

/** One spelling for digits, widths and dashes. `offsets` gives each place in it, and its end, in what was written. */
export function fold(written: string): { text: string; offsets: number[] } {
  const offsets: number[] = [];
  let [text, at] = ['', 0];
  for (const character of written) {
    const folded = foldCharacter(character);
    for (let unit = 0; unit < folded.length; unit++) offsets.push(at);
    text += folded;
    at += character.length;
  }
  return { text, offsets: [...offsets, at] };
}

/** How far from a value its label is looked for. It keeps the work linear. */
const REACH = 48;

export const before = (text: string, at: number) => text.slice(Math.max(at - REACH, 0), at);
export const after = (text: string, at: number) => text.slice(at, at + REACH);

/** The words around this offset, as far as the nearest punctuation on each side. */
export const clauseAt = (text: string, at: number) =>
  before(text, at).replace(/^.*[.,;!?。]/s, '') + after(text, at).replace(/[.,;!?。].*/s, '');

export function spansOf(pattern: RegExp, text: string): (Span & { text: string })[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index: start }) => ({
    text: found,
    start,
    end: start + found.length,
  }));
}

/** The text with spaces in place of these spans, so that offsets still hold. */
export function blank(text: string, spans: Span[]): string {
  const units = text.split('');
  for (const { start, end } of spans) units.fill(' ', start, end);
  return units.join('');
}
