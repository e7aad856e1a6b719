import { toSimplified } from '../../../tools/chinese.ts';
import { foldProse } from '../../../tools/unicode.ts';

const HAN = /[\u3400-\u9fff]/;
const SPACE_BESIDE_HAN = /(?<=[\u3400-\u9fff]) | (?=[\u3400-\u9fff])/g;

/** Folding would lose these pauses, or make them look like part of a number. */
const PAUSE = /(?<!\d)[—―]+|[—―]+(?!\d)|，(?![\d０-９]{3}(?![\d０-９]))/g;

/** Emphasis, and the control characters with which a sentence covers what has been read. */
const INVISIBLE = /[*`"“”「」『』\x80-\x82]|\ufe0f|~~/g;

/** Most order numbers and product names, which are normalised for every check. */
const PLAIN_WORDS = /^[a-z\d]+(?:[ -][a-z\d]+)*$/i;

export function simplified(text: string): string {
  return HAN.test(text) ? toSimplified(text) : text;
}

/** One spelling for replies, documents and orders, so that they can be compared. */
export function normalise(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();

  const plain = text.replace(PAUSE, ', ').replace(INVISIBLE, '').replace(/[‘’]/g, "'").replaceAll('_', ' ');
  return simplified(foldProse(plain)).replace(SPACE_BESIDE_HAN, '').trim();
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
