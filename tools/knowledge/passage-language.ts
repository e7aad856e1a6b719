import { estimateLanguage } from '../estimate-language.ts';
import { runsOf } from './terms.ts';
import { STOP_WORDS } from './vocabulary.ts';

/** English prose has at least this share of stop words, so most passages need no statistics. */
const ENGLISH_SHARE = 0.2;

/** The fewest words from which a passage is held not to be English. */
const MIN_WORDS = 8;

/** Whether a passage is in the language of this tag. It is for those that their script does not tell apart. */
export function isWrittenIn(text: string, tag: string): boolean {
  const [code] = tag.split('-');
  if (code !== 'en') return estimateLanguage(text).language === code;

  const words = runsOf(text);
  const isPlainEnglish = words.filter((word) => STOP_WORDS.has(word)).length >= ENGLISH_SHARE * words.length;
  if (isPlainEnglish || words.length < MIN_WORDS) return true;

  const { language, isReliable } = estimateLanguage(text);
  return language === code || !isReliable;
}
