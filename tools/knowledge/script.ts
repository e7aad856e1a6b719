import { toSimplified } from '../chinese.ts';
import { isHan } from './terms.ts';

/** The share of characters that simplifying must change in Traditional text. It changes a few in Simplified too. */
const TRADITIONAL_SHARE = 0.03;

export type Script = 'simplified' | 'traditional' | 'other';

/** The script that a text is mostly in. Chinese that is written alike in both scripts counts as Simplified. */
export function scriptOf(text: string): Script {
  const characters = [...text].filter(isHan);
  const words = text.match(/\p{sc=Latin}+/gu) ?? [];
  if (characters.length === 0 || characters.length < words.length) return 'other';

  const folded = [...toSimplified(text)].filter(isHan);
  const changed = characters.filter((character, at) => character !== folded[at]);
  return changed.length > characters.length * TRADITIONAL_SHARE ? 'traditional' : 'simplified';
}
