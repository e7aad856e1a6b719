import type { Turn } from '../assistant/turn.ts';
import { mentions, plain } from '../assistant/words.ts';
import type { Question } from '../conversations/waiting.ts';

/** Longer than this, a message that names a choice is saying something more than the choice. */
const SHORT_REPLY_LENGTH = 40;

/** The text of the choice that the customer pressed, or typed out in full. */
export function pressed({ choices }: Question, { text }: Turn): string | undefined {
  const typed = plain(text);
  return choices.find((choice) =>
    [choice.text, choice.label].some((exact) => exact === text || (typed && plain(exact) === typed)),
  )?.text;
}

/** What the customer's message answers to a question, or nothing if it does not fit. */
export function answerTo(question: Question, turn: Turn): string | undefined {
  const { orderNumbers, emails } = turn.understood;
  const expected = {
    text: turn.text,
    email: emails.at(-1),
    order_number: orderNumbers[0],
    order_or_email: orderNumbers[0] ?? emails.at(-1),
    choice: undefined,
  }[question.expects];

  return pressed(question, turn) ?? expected ?? described(question, turn);
}

/** A choice picked by its place ("2", "the second"), by part of its label ("yes"), or by a keyword. */
function described({ choices }: Question, { text, voice }: Turn): string | undefined {
  if (text.length > SHORT_REPLY_LENGTH) return undefined;
  const { ordinals } = voice.language.replies;

  const [only, ...others] = choices.filter(
    ({ label, keywords = [] }, index) =>
      plain(text) === String(index + 1) ||
      mentions(label, text) ||
      [label, ...keywords, ...(ordinals[index] ?? [])].some((phrase) => mentions(text, phrase)),
  );
  return others.length === 0 ? only?.text : undefined;
}

export function isStop({ text, voice }: Turn): boolean {
  return voice.language.replies.stop.some((phrase) => plain(phrase) === plain(text));
}
