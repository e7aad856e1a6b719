/** Unicode's stream-safe format allows 30 marks on a letter. Putting a longer run in order takes quadratic time. */
const SURPLUS_MARKS = /([\p{M}\p{Grapheme_Extend}\p{Cf}]{30})[\p{M}\p{Grapheme_Extend}\p{Cf}]+/gu;

const NOT_ASCII = /\P{ASCII}/gu;

/** Far more than real text grows by, with its ellipses and ligatures. */
const mostGrowthOf = ({ length }: string) => 500 + length / 4;

/**
 * The text in Unicode's form NFKC, in linear time and at about its own length. One character can stand for 18,
 * so in a text that is full of such characters they stay as they are.
 */
export function nfkc(text: string): string {
  const safe = text.replace(SURPLUS_MARKS, '$1');
  const normal = safe.normalize('NFKC');
  if (normal.length - safe.length <= mostGrowthOf(safe)) return normal;

  return safe.replace(NOT_ASCII, (character) => {
    const form = character.normalize('NFKC');
    return form.length > character.length ? character : form;
  });
}
