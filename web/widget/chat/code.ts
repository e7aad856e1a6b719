/** The six digits that are emailed to a guest. */

const digitsOf = (text: string) => text.normalize('NFKC').replace(/\D/g, '');

export const isWholeCode = (text: string) => digitsOf(text).length === 6;

/** However the digits are grouped. */
export const mayHoldCode = (text: string) => /(\d[\s.,-]*){6}/.test(text.normalize('NFKC'));
