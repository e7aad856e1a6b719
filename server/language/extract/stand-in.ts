/** Rewrites order numbers of any shape as one that the router reads, so that it need know no shop's shapes. */
import { looseKey } from '../../../tools/orders/own-numbers.ts';
import { nfkc, withAsciiDigits } from '../../../tools/unicode.ts';
import { withHanDigitsRead } from '../numbers.ts';
import { REFERENCE, tokensOf } from '../router/tokens.ts';
import { escapeRegExp } from './text.ts';

export const STAND_IN = '#1000';

const loosely = (key: string) => [...key].map(escapeRegExp).join('[-_./ #]{0,3}');

/** The pattern of a number however it was typed, with or without the letters in front. */
function patternOf(number: string): string {
  const [, prefix = '', rest = ''] = /^(\D+(?=\d))?(.*)$/.exec(looseKey(number)) ?? [];
  return prefix ? `(?:${loosely(prefix)}[-_./ #]{0,3})?${loosely(rest)}` : loosely(rest);
}

export function withStandIns(text: string, orderNumbers: string[]): string {
  const capitals = text.toUpperCase();
  const unread = orderNumbers.filter(
    (number) => !capitals.includes(number) || tokensOf(number).join() !== REFERENCE,
  );
  if (unread.length === 0) return text;

  const plain = withHanDigitsRead(withAsciiDigits(nfkc(text))).replace(/[\p{Pd}−]/gu, '-');
  const pattern = new RegExp(`(?:# ?)?(?<![a-z\\d])(?:${unread.map(patternOf).join('|')})(?![a-z\\d])`, 'gi');
  return plain.replace(pattern, STAND_IN);
}
