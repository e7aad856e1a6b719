import { toSimplified } from '../chinese.ts';

/** More than any column name or status needs. It bounds the work on a cell that is neither. */
const MAX_LENGTH = 200;

/** A name without its letter case, spacing, punctuation or choice of Chinese script. `Order #` is `ordernumber`. */
export function folded(name: string): string {
  const plain = name
    .slice(0, MAX_LENGTH)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/#\s*$/, 'number')
    .replace(/[^\p{L}\p{N}]/gu, '');
  return /\p{Script=Han}/u.test(plain) ? toSimplified(plain) : plain;
}

/** A keyword without the full-width letters or the full stop that someone typed it with. */
export function typed(word: string): string {
  return word
    .normalize('NFKC')
    .trim()
    .replace(/[.。]$/, '');
}
