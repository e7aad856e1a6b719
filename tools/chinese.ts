import { Converter } from 'opencc-js/t2cn';

/** Folds Traditional characters to Simplified, so that one word list serves both. Regional words stay. */
export const toSimplified: (text: string) => string = Converter({ from: 'tw', to: 'cn' });
