import type { ParsedMail } from 'mailparser';

/** The values of a header as they were written, each on one line, topmost first. `name` is in lower case. */
export const valuesOf = ({ headerLines }: ParsedMail, name: string): string[] =>
  headerLines
    .filter(({ key }) => key === name)
    .map(({ line }) =>
      line
        .slice(line.indexOf(':') + 1)
        .replace(/\s+/g, ' ')
        .trim(),
    );

/** The message ids in a header's value, without their angle brackets. */
export function idsIn(value = ''): string[] {
  const bracketed = value.match(/(?<=<)[^\s<>]{1,500}(?=>)/g);
  return bracketed ?? (/^[^\s<>]{1,500}$/.test(value) ? [value] : []);
}

/** A header's value without its comments and quoted strings, which may hold anything that a sender chose. */
export function withoutRemarks(value: string): string {
  let [kept, depth, isQuoted] = ['', 0, false];
  for (const [token] of value.matchAll(/\\.|./gs)) {
    if (token === '"' && depth === 0) isQuoted = !isQuoted;
    else if (token === '(' && !isQuoted) depth++;
    else if (token === ')' && depth > 0) depth--;
    else if (depth === 0 && !isQuoted) kept += token;
  }
  return kept;
}

/** Text on one line, with no control characters, cut to a length. */
export const oneLine = (text: string, maxLength: number) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, maxLength)
    .toWellFormed();
