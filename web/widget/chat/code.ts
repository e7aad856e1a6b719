/** Recognises the six-digit code that is emailed to a guest. */

const digitsOf = (text: string) => text.normalize('NFKC').replace(/\D/g, '');

export const isWholeCode = (text: string) => digitsOf(text).length === 6;

/** Whether a text has six digits in a row, however they are grouped. */
export const mayHoldCode = (text: string) => /(\d[\s.,-]*){6}/.test(text.normalize('NFKC'));
