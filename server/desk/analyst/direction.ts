import type { Figure } from '../../bot/fact-check/numbers.ts';

const DOWN = [
  'loss|lost|los(?:e|es|ing)\\b|f[ae]ll|drop|declin|decreas|down\\b|less\\b|fewer|lower|below|under\\b|short|miss|behind',
  'deficit|negativ|minus|refund|credit|owe[sd]?\\b|shr[aui]nk|reduc',
  'verlust|rückgang|s[au]nk|fiel|gefallen|weniger|unter\\b|fehl|erstatt|gutschrift',
  'perte|perdu|baiss|moins|déficit|négati|rembours|pérdida|perdi|ca[íy]|baj[oóa]|menos|disminu|reembols|prejuízo|queda',
].join('|');
const UP = [
  'profit|gain|r[io]se|grew|grow|increas|up\\b|more\\b|higher|above|surplus|earn',
  'gewinn|stieg|gestiegen|mehr\\b|bénéfice|hausse|ganancia|beneficio|aument|lucro',
].join('|');
const DIRECTION = new RegExp(
  `(?<down>(?<!\\p{L})(?:${DOWN})|[亏虧损損降减減少低差负負退跌]|赤字|マイナス)|(?<!\\p{L})(?:${UP})|[盈增涨漲]|利[润潤益]|黒字`,
  'giu',
);

/** A comma after a figure may only lead to the same figure in other terms. */
const CLAUSE_END = /(?:[.!?;]|(?<![\d%]),)\s|[\n。，；]/;
const MINUS = /(?<![\p{sc=Latin}\d%-])-(?:[A-Z]{0,3}\p{Sc} ?|[A-Z]{3} ?)?$/u;

/** Whether a figure is written with a minus sign. A dash between two figures is a range. */
export const hasMinus = ({ before }: Figure) => MINUS.test(before);

/** Whether the word of rise or fall that is nearest to a figure, in its clause, is one of fall. */
export function isCalledNegative({ before, after }: Figure): boolean {
  const [lead = '', tail = ''] = [before.split(CLAUSE_END).at(-1), after.split(CLAUSE_END)[0]];
  const words = [
    ...Array.from(lead.matchAll(DIRECTION), (word) => ({
      word,
      distance: lead.length - word.index - word[0].length,
    })),
    ...Array.from(tail.matchAll(DIRECTION), (word) => ({ word, distance: word.index })),
  ];
  return words.sort((left, right) => left.distance - right.distance)[0]?.word.groups?.down !== undefined;
}
