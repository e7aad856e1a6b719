import { toSimplified } from '../chinese.ts';
import { isHan } from './terms.ts';

/** The share of characters that simplifying must change in Traditional text. It changes a few in Simplified too. */
const TRADITIONAL_SHARE = 0.03;

export type Script = 'simplified' | 'traditional' | 'other';

const CHINESE_SCRIPTS = new Map<string, Script>([
  ['zh-Hans', 'simplified'],
  ['zh-Hant', 'traditional'],
]);

/** The script that a text is mostly in. Chinese that is written alike in both scripts counts as Simplified. */
export function scriptOf(text: string): Script {
  const characters = [...text].filter(isHan);
  const words = text.match(/\p{sc=Latin}+/gu) ?? [];
  if (characters.length === 0 || characters.length < words.length) return 'other';
  // Japanese has about as many hiragana as Han characters, and Chinese at most a borrowed の.
  if ((text.match(/\p{sc=Hiragana}/gu)?.length ?? 0) > characters.length / 4) return 'other';

  const folded = [...toSimplified(text)].filter(isHan);
  const changed = characters.filter((character, at) => character !== folded[at]);
  return changed.length > characters.length * TRADITIONAL_SHARE ? 'traditional' : 'simplified';
}

/** The script to answer a question in. Chinese is often alike in both, so the conversation's language decides. */
export function scriptOfQuestion(question: string, language: string | undefined): Script {
  const script = language === 'ja' ? 'other' : scriptOf(question);
  return script === 'other' ? script : (CHINESE_SCRIPTS.get(language ?? '') ?? script);
}
