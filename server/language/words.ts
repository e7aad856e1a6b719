import { nfkc } from '../../tools/unicode.ts';

/** A shorter word turns up by chance inside others. */
const MIN_LOOSE_LENGTH = 5;

/** Text as short replies are compared: one width, one letter case, and single spaces in place of punctuation. */
export function plain(text: string): string {
  return nfkc(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export const hasQuestion = (text: string) => /[?？]/.test(text);

export const isOneOf = (text: string, phrases: string[]) => phrases.map(plain).includes(plain(text));

/** Whether a text has a phrase as whole words. Chinese has no word breaks, so there any place counts. */
export function mentions(text: string, phrase: string): boolean {
  return mentionsAny(text, [phrase]);
}

export function mentionsAny(text: string, phrases: string[]): boolean {
  const said = plain(text);
  const isInWord = (at: number) => at > 0 && /[a-z0-9]{2}/.test(said.slice(at - 1, at + 1));

  return phrases.map(plain).some((wanted) => {
    for (let at = said.indexOf(wanted); wanted !== '' && at >= 0; at = said.indexOf(wanted, at + 1))
      if (!isInWord(at) && !isInWord(at + wanted.length)) return true;
    return false;
  });
}

/** As `mentions`, but also in the plural, and with spaces left out or added: "tshirts", "500ml". */
export function names(text: string, phrase: string): boolean {
  const wanted = plain(phrase).replaceAll(' ', '');
  if (wanted.length < MIN_LOOSE_LENGTH)
    return mentionsAny(text, [phrase, ...(wanted.length > 2 ? [`${phrase}s`] : [])]);
  return new RegExp(`(?<!\\d)${[...wanted].join(' ?')}(?:e?s)?(?![a-z0-9])`).test(plain(text));
}

/** Finds any of the phrases as it is written. One in Latin letters counts only as whole words. */
function patternOf(phrases: string[]): RegExp {
  const sources = phrases.map((phrase) => {
    const literal = phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace("'", "['’]");
    return /^\w/.test(phrase) ? `\\b${literal}\\b` : literal;
  });
  return new RegExp(sources.join('|'), 'gi');
}

export const splitAt = (text: string, phrases: string[]) => text.split(patternOf(phrases));

/** Where each of the phrases ends, in the order of the text. */
export const endsOf = (text: string, phrases: string[]) =>
  [...text.matchAll(patternOf(phrases))].map(({ index, 0: found }) => index + found.length);

/** About five words of English, or nine Chinese characters. */
const ECHO_BYTES = 27;

function stretchesOf(text: string): string[] {
  const bytes = Buffer.from(plain(text)).toString('latin1');
  return Array.from({ length: bytes.length - ECHO_BYTES + 1 }, (_, at) => bytes.slice(at, at + ECHO_BYTES));
}

/** Gives a test of whether a text repeats a stretch of a source's wording. */
export function echoesOf(text: string): (source: string) => boolean {
  const said = new Set(stretchesOf(text));
  return (source) => stretchesOf(source).some((stretch) => said.has(stretch));
}
