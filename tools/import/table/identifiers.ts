import Big from 'big.js';
import { SPREADSHEET_DIGITS } from '../../tables/numbers.ts';

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/**
 * An order number, postal code or the like, without what a spreadsheet does to one that looks like a number.
 * Gives nothing if digits were lost, as in `4.5E+12`.
 */
export function identifierOf(written: string | number): string | undefined {
  if (typeof written === 'number') return written < 10 ** SPREADSHEET_DIGITS ? String(written) : undefined;

  // An apostrophe or a formula is how exports keep a spreadsheet from dropping leading zeros.
  const text = written.normalize('NFKC').replace(/^'|^="(.*)"$/, '$1');
  if (SPREADSHEET_ERROR.test(text)) return undefined;

  const [, fraction, exponent] = /^\d(?:[.,](\d+))?E\+(\d\d?)$/i.exec(text) ?? [];
  if (exponent)
    return (fraction?.length ?? 0) < Number(exponent) ? undefined : Big(text.replace(',', '.')).toFixed();

  return text.replace(/^(\d+)[.,]00?$/, '$1');
}

/** One word with a digit in it. It tells an order from a remark only where there is other cause for doubt. */
export const isLikeOrderNumber = (text: string) => /\d/.test(text) && !/\s/.test(text);

/** `1,001` as `1001`, if it is nothing but a number with its thousands marked. */
export function ungrouped(identifier: string): string {
  return /^[1-9]\d{0,2}([,. ]\d{3})+$/.test(identifier) ? identifier.replace(/\D/g, '') : identifier;
}
