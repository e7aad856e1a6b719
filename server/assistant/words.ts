/** Text as short replies are compared: one width, one letter case, and single spaces in place of punctuation. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export const isOneOf = (text: string, phrases: string[]) =>
  phrases.some((phrase) => plain(phrase) === plain(text));

/** Whether a text has a phrase as whole words. Chinese has no word breaks, so there any place counts. */
export function mentions(text: string, phrase: string): boolean {
  const wanted = plain(phrase);
  return (
    wanted !== '' &&
    new RegExp(`(?<![a-z0-9](?=[a-z0-9]))${wanted}(?!(?<=[a-z0-9])[a-z0-9])`).test(plain(text))
  );
}

/** About five words of English, or nine Chinese characters. */
const ECHO_BYTES = 27;

/** Whether a text repeats a stretch of another's wording. */
export function echoes(text: string, source: string): boolean {
  const [said, written] = [Buffer.from(plain(text)), Buffer.from(plain(source))];
  return written.some(
    (_, at) => at + ECHO_BYTES <= written.length && said.includes(written.subarray(at, at + ECHO_BYTES)),
  );
}
