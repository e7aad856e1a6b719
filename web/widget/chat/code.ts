/** Recognises the six-digit code that is emailed to a guest. */

const digitsOf = (text: string) => text.replace(/\P{Nd}/gu, '');

export const isWholeCode = (text: string) => [...digitsOf(text)].length === 6;

/** Whether a text has six digits in a row, however they are grouped. */
export const mayHoldCode = (text: string) => /(\p{Nd}[\s.,-]*){6}/u.test(text.normalize('NFKC'));
