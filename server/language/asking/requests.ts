/** Cuts a message into the requests that it makes, each with the remarks that belong to it. */
import { isShopConcept } from '../router/vocabulary.ts';
import { endsOf, hasQuestion, splitAt } from '../words.ts';
import type { Asked } from './asked.ts';

/** A longer message, or one with more requests, is read as one. Code could not answer it in a reply of fair length. */
export const MAX_LENGTH = 600;
const MAX_REQUESTS = 4;

const MAX_NAME_WORDS = 4;

const CLAUSE_END = /[,.;!?]+(?=\s|$)|[\n，。；！？]+/g;

export interface Request {
  /** The clause that asks, and the remarks around it. */
  text: string;
  /** The clause that asks, and any list that runs on from it: "return the lamp and the rug". */
  core: string;
}

/** Whether a clause is about anything, as "How are you?" is not. */
export const hasSubject = ({ fields, unplaced, concepts }: Asked) =>
  fields.length + unplaced.length > 0 || [...concepts].some(isShopConcept);

/** Whether a clause is only the name of a field, as "tracking number please" is. */
const isBareField = ({ fields, unplaced, cues, isTroubled }: Asked) =>
  fields.length > 0 &&
  !fields.includes('status') &&
  unplaced.length === 0 &&
  !cues.has('past') &&
  !isTroubled;

/** Whether a clause only adds a name to a list, as "the rug" does. */
const isListed = ({ concepts }: Asked, clause: string, joiners: string[]) =>
  splitAt(clause, joiners).join(' ').trim().split(/\s+/).length <= MAX_NAME_WORDS &&
  [...concepts].every((one) => ['filler', 'mine', 'and', 'shopping', 'restart', 'reference'].includes(one));

/** Whether a clause ends in "and" before it has said what it asks: "When did the knife and the board arrive?" */
function isCutShort(clause: string, joiners: string[], read: (text: string) => Asked): boolean {
  const { fields, concepts } = read(clause);
  return (
    endsOf(clause, joiners).includes(clause.length) &&
    fields.length === 0 &&
    ![...concepts].some(isShopConcept)
  );
}

export function requestsOf(text: string, read: (text: string) => Asked, joiners: string[]): Request[] {
  const whole = [{ text, core: text }];
  if (text.length > MAX_LENGTH) return whole;

  const stops = [...text.matchAll(CLAUSE_END)].map(({ index, 0: stop }) => index + stop.length);
  const ends = [...new Set([...stops, ...endsOf(text, joiners), text.length])].sort(
    (left, right) => left - right,
  );
  if (ends.length === 1) return whole;

  const requests: Request[] = [];
  let [remarks, start, isInCore] = ['', 0, false];
  for (const end of ends) {
    const clause = text.slice(start, end);
    const asked = read(clause);
    const last = requests.at(-1);
    const opensSentence = /(?:^|[.!?\n。！？])$/.test(text.slice(0, start));
    start = end;

    if (
      hasSubject(asked) &&
      (asked.isRequest || (opensSentence && (hasQuestion(clause) || isBareField(asked))))
    ) {
      requests.push({ text: remarks + clause, core: clause });
      [remarks, isInCore] = ['', true];
    } else if (
      last &&
      isInCore &&
      !opensSentence &&
      (isListed(asked, clause, joiners) || isBareField(asked) || isCutShort(last.core, joiners, read))
    ) {
      last.text += clause;
      last.core += clause;
    } else [remarks, isInCore] = [remarks + clause, false];
  }

  const last = requests.at(-1);
  if (!last || requests.length > MAX_REQUESTS) return whole;
  last.text += remarks;
  return requests.map(({ text: said, core }) => ({ text: said.trim(), core: core.trim() }));
}
