/** Compares what a customer types with the buttons that they were shown. */
import { foldName, foldWords } from '../../tools/unicode.ts';
import type { Choice } from '../protocol/chat.ts';
import type { Language } from './packs/language.ts';
import { hasQuestion, isOneOf, splitAt } from './words.ts';

/** A longer message says more than any button does. */
const MAX_LENGTH = 160;

/** The words of a text besides those that only choose, as "the" and "please" do. Chinese stays in runs. */
export function withoutFillers(text: string, { changeWords }: Language, others: string[] = []): string[] {
  const { beforeItem, only, politeness, choosing } = changeWords;
  const fillers = [...beforeItem, ...only, ...politeness, ...choosing, ...others].map(foldWords);
  return splitAt(foldWords(text), fillers).join(' ').split(' ').filter(Boolean);
}

/** The text of the one button whose whole label a message says, with any fillers; otherwise the message itself. */
export function asPressed(text: string, choices: Choice[], language: Language): string {
  if (text.length > MAX_LENGTH || choices.some((choice) => choice.text === text)) return text;

  const keyOf = (said: string) => foldName(withoutFillers(said, language).join(''));
  const key = keyOf(text);
  const [only, another] = choices.filter(({ label }) => key !== '' && keyOf(label) === key);
  return only && !another ? only.text : text;
}

/** The button that a plain yes presses: the only one under a reply that ends in a question. Undefined for any other message. */
export function agreedTo(
  text: string,
  reply: { text: string; choices?: Choice[] } | undefined,
  { replies }: Language,
): string | undefined {
  const [only, another] = reply?.choices ?? [];
  return only && !another && hasQuestion(reply?.text.slice(-1) ?? '') && isOneOf(text, replies.yes)
    ? only.text
    : undefined;
}
