/** Spaces in Chinese text: one beside a Latin name, a figure or a link, and none between Chinese characters. */

const ENDS_IN_HAN = /\p{sc=Han}$/u;
const STARTS_WITH_HAN = /^\p{sc=Han}/u;

/** White space, and the full-width punctuation that brings its own. */
const ROOMY = /[\s\u3000-\u3002\u3008-\u3011！（），：；？]/;

/** Stands for a space that depends on a value. It is a noncharacter, which Unicode keeps out of real text. */
const GAP = '\uFDD0';

function needsSpace(left: string, right: string): boolean {
  if (left === '' || right === '' || /\s/.test(left.slice(-1))) return false;
  // A link runs on to the next space, even if it ends in a Chinese character.
  if (/:\/\/[^\s。]*$/.test(left.slice(Math.max(left.lastIndexOf('://'), 0)))) return true;
  if (ROOMY.test(left.slice(-1)) || ROOMY.test(right.charAt(0))) return false;
  return !ENDS_IN_HAN.test(left.slice(-2)) || !STARTS_WITH_HAN.test(right);
}

/** Joins pieces of Chinese text, with a space only where one is needed. */
export const joinUnspaced = (pieces: string[]) =>
  pieces.reduce((text, piece) => text + (needsSpace(text, piece) ? ' ' : '') + piece, '');

/** Marks the spaces that a Chinese template has beside its values. Any other template is returned as it is. */
export const withGaps = (template: string) =>
  /\p{sc=Han}/u.test(template) ? template.replace(/ (?=\{\{)|(?<=\}\}) /g, GAP) : template;

/** Keeps each space that `withGaps` marked only where the rendered value needs it. */
export const closeGaps = (text: string) => (text.includes(GAP) ? joinUnspaced(text.split(GAP)) : text);
