/** Offsets in a folded text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Whether something is known to be an order's or a parcel's number. */
export type IsReference = (typed: string) => boolean;

/** How many characters from a value its label is looked for. The bound keeps the work linear. */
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
