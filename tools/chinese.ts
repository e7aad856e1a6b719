import { Converter } from 'opencc-js/t2cn';

const convert = Converter({ from: 'tw', to: 'cn' });

/**
 * Folds Traditional characters to Simplified, so that one word list serves both. Regional words stay.
 * It is apart from the folds in `unicode.ts`, which pages load, because its dictionary is large.
 */
export const toSimplified = (text: string): string => (/\p{sc=Han}/u.test(text) ? convert(text) : text);
