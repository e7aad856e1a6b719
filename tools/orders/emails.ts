import { emailKey } from './order.ts';

/** ASCII only, because Chinese is typed with no space between an address and the words around it. */
export const EMAIL_PATTERN = /[a-z0-9][a-z0-9._%+'-]{0,63}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}/gi;

/** The addresses in a text, in the form that look-ups compare. */
export function emailsIn(text: string): string[] {
  return [...new Set(text.normalize('NFKC').match(EMAIL_PATTERN)?.map(emailKey))];
}
