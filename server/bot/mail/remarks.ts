/** Tells the remarks that a mail has around its request from the sentences that call for an answer of their own. */
import { type Asked, has } from '../../language/asking/asked.ts';
import type { Concept } from '../../language/router/vocabulary.ts';

/** What a remark may be about: the writer, the shop, when they ordered, and that they are waiting. */
const ABOUT_THE_WRITER: Concept[] = [
  'filler',
  'restart',
  'and',
  'greeting',
  'thanks',
  'see',
  'shopping',
  'period',
  'yet',
  'waiting',
];
const ABOUT_THE_ORDER: Concept[] = ['pronoun', 'mine', 'order', 'reference', 'bought'];

export const sentencesOf = (text: string) =>
  text
    .split(/(?<=[.!?])\s+|(?<=[。！？\n])/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

const isOnlyAbout = ({ concepts }: Asked, allowed: Concept[]) =>
  [...concepts].every((one) => allowed.includes(one));

/** Whether a sentence only says that or when the order was placed, as "I ordered it last week" does. */
export const onlyDatesOrder = (asked: Asked) =>
  has(asked, 'bought') &&
  asked.cues.has('past') &&
  asked.unplaced.length <= 1 &&
  isOnlyAbout(asked, [...ABOUT_THE_WRITER, ...ABOUT_THE_ORDER]);

/**
 * Whether a sentence needs no answer. `reasons` are what else it may speak of. One with unknown words must be a statement
 * about something other than the order, since "leave it with my neighbour" is all unknown too.
 */
export function isRemark(asked: Asked, reasons: Concept[]): boolean {
  if (asked.isTroubled) return false;
  if (asked.unplaced.length === 0)
    return isOnlyAbout(asked, [...ABOUT_THE_WRITER, ...ABOUT_THE_ORDER, ...reasons]);

  const isStatement =
    (asked.cues.has('subject') || asked.cues.has('hedge')) && !asked.isRequest && !asked.isQuestion;
  return isStatement && asked.things.length === 0 && isOnlyAbout(asked, ABOUT_THE_WRITER);
}
