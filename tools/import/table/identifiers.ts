import Big from 'big.js';
import { SPREADSHEET_DIGITS } from '../../tables/numbers.ts';
import { NO_RESULT } from '../../tables/table.ts';
import { nfkc } from '../../unicode.ts';

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/**
 * An order number, postal code or the like, without what a spreadsheet does to one that looks like a number.
 * Undefined if digits were lost, as in `4.5E+12`.
 */
export function identifierOf(written: string | number): string | undefined {
  if (typeof written === 'number') return written < 10 ** SPREADSHEET_DIGITS ? String(written) : undefined;

  // An apostrophe or a formula is how exports keep a spreadsheet from dropping leading zeros.
  const text = nfkc(written).replace(/^'|^="(.*)"$/, '$1');
  if (text === NO_RESULT || SPREADSHEET_ERROR.test(text)) return undefined;

  const [, fraction, exponent] = /^\d(?:[.,](\d+))?E\+(\d\d?)$/i.exec(text) ?? [];
  if (exponent)
    return (fraction?.length ?? 0) < Number(exponent) ? undefined : Big(text.replace(',', '.')).toFixed();

  return text.replace(/^(\d+)[.,]00?$/, '$1');
}

/** Whether text is one word with a digit. A weak test, for rows that are already suspected of being remarks. */
export const isLikeOrderNumber = (text: string) => /\d/.test(text) && !/\s/.test(text);

/** Removes the thousands separators from an identifier such as `1,001`. Any other is returned as it is. */
export function ungrouped(identifier: string): string {
  return /^[1-9]\d{0,2}([,. ]\d{3})+$/.test(identifier) ? identifier.replace(/\D/g, '') : identifier;
}
