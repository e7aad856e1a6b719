import { execFrom } from './choices.ts';
import { execAll } from './phrases.ts';

const CLOSERS = String.raw`["'”’)\]*_]*`;

/** A list's number, an initial, or a short capitalised word such as a title. */
const NOT_ABBREVIATED = String.raw`(?<!(?:^|\n)[ *]{0,8}\d{1,2}|(?<![\p{L}\d'’])(?:\p{L}|\p{Lu}\p{Ll}))`;

/** A digit or a code after a full stop may belong to a date or an order number, so only a word will do. */
const NEW_SENTENCE = String.raw`[ \t]{1,8}["“(*_]{0,3}(?:\p{Lu}[\p{Ll}'’ ]|\p{Lo})`;

/** Every end is proved by characters that are already there, so more text cannot take one back. */
const SENTENCE_END = new RegExp(
  String.raw`[\n。！？]|[!?]${CLOSERS}(?=[ \t])|${NOT_ABBREVIATED}\.${CLOSERS}(?=${NEW_SENTENCE})`,
  'gu',
);

function sentenceEnds(text: string): number[] {
  return execAll(SENTENCE_END, text).map((end) => end.index + end[0].length);
}

/** Where the sentence that begins at `start` ends; undefined until that is sure. More text never moves it. */
export function sentenceEndAfter(textSoFar: string, start: number): number | undefined {
  const end = execFrom(SENTENCE_END, textSoFar, start);
  return end ? end.index + end[0].length : undefined;
}

/** Joined together, they are the text again. */
export function sentencesOf(text: string): string[] {
  const starts = [0, ...sentenceEnds(text)];
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}
