/** Puts a yes or a no before an answer. That is a claim, so code gives it only if it can account for every word asked. */
import { foldName } from '../../../tools/unicode.ts';
import { splitAt } from '../../language/words.ts';
import type { Turn } from '../turn.ts';
import type { Settled } from './said.ts';

/** No plain question is longer. */
const MAX_LENGTH = 150;

/** A name's words, each also in the plural, since customers say "the lanterns" of a Camp lantern. */
const wordsOf = (name: string) =>
  name.split(/\s+/).flatMap((word) => (word.length > 2 ? [word, `${word}s`] : word || []));

/** The yes or no for a message that asks just what was settled; undefined if it says anything more. */
export function yesOrNo({ question, answer, names }: Settled, { text, voice }: Turn): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;

  const { fillers, [question]: wordings } = voice.language.replies.plainQuestions;
  const without = (said: string, words: string[]) => foldName(splitAt(said, words).join(' '));
  const plain = wordings.map((wording) => without(wording, fillers));
  const isAsked = names.some((one) =>
    plain.includes(without(text, [...fillers, ...one, ...one.flatMap(wordsOf)])),
  );
  return isAsked ? voice.say(answer) : undefined;
}
