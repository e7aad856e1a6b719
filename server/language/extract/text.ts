/** Offsets in a folded text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  text: string;
}

export const overlap = (one: Span, other: Span) => one.start < other.end && other.start < one.end;

/** As many spaces as a text is long, to hide it without moving any offset. */
export function blank(text: string): string {
  return ' '.repeat(text.length);
}

/** A word of a script with letter case, a run of digits, or one character of any other script. */
const TOKEN = /[\p{Ll}\p{M}]+|\d+|\S/gu;

export function tokenize(folded: string): Token[] {
  return matchesOf(TOKEN, folded);
}

export function matchesOf(pattern: RegExp, text: string): Token[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index: start }) => ({
    text: match,
    start,
    end: start + match.length,
  }));
}

export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
