import Big from 'big.js';

export const sum = (amounts: (Big | string)[]): Big =>
  amounts.reduce<Big>((all, amount) => all.plus(amount), Big(0));

/** Two decimals, or more where rounding to two would change the amount. */
export function decimalOf(amount: Big): string {
  return amount.round(2).eq(amount) ? amount.toFixed(2) : amount.toFixed();
}
