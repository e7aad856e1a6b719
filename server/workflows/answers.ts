/** How a customer's message relates to a question that a flow has asked. */
import type { Turn } from '../assistant/turn.ts';
import { isOneOf, mentions, plain } from '../assistant/words.ts';
import type { Question } from '../conversations/waiting.ts';

/** Longer than this, a message that names a choice is saying something more than the choice. */
const SHORT_REPLY_LENGTH = 40;
const SHORT_REQUEST_BYTES = 28;

/** Intents that make no request, so they never pull a customer away from an answer that fits. */
export const IDLE_INTENTS = ['greeting_or_thanks', 'out_of_scope'];

/** The key of the choice that the customer pressed, or typed out in full. */
export function pressed({ choices }: Question, { text }: Turn): string | undefined {
  const isPressed = (exact: string) => exact === text || (plain(text) !== '' && plain(exact) === plain(text));
  return choices.find((choice) => isPressed(choice.text) || isPressed(choice.label))?.key;
}

/** What the customer's message answers to a question, or nothing if it does not fit. */
export function answerTo(question: Question, turn: Turn): string | undefined {
  const { orderNumbers, emails } = turn.understood;
  const expected = {
    text: isStop(turn) ? undefined : turn.text,
    email: emails.at(-1),
    order_number: orderNumbers[0],
    order_or_email: orderNumbers[0] ?? emails.at(-1),
    choice: undefined,
  }[question.expects];

  return pressed(question, turn) ?? yesOrNo(question, turn) ?? expected ?? described(question, turn);
}

/** Any word for yes picks the choice whose key is `yes`, and likewise for no. */
function yesOrNo({ choices }: Question, { text, voice }: Turn): string | undefined {
  const meant = (['yes', 'no'] as const).find((key) => isOneOf(text, voice.language.replies[key]));
  return choices.find(({ key }) => key === meant)?.key;
}

/** A choice picked by its place ("2", "the second"), by part of its label, or by a keyword. */
function described({ choices }: Question, { text, voice }: Turn): string | undefined {
  if (text.length > SHORT_REPLY_LENGTH) return undefined;
  const { ordinals, negations } = voice.language.replies;
  const denials = negations.filter((word) => mentions(text, word));

  const [only, ...others] = choices.filter(({ label, keywords = [] }, index) => {
    // "Not a refund" names the very choice that it turns down.
    if (denials.some((word) => !mentions(label, word))) return false;
    const phrases = [label, ...keywords, ...(ordinals[index] ?? [])];
    return (
      plain(text) === String(index + 1) ||
      mentions(label, text) ||
      phrases.some((phrase) => mentions(text, phrase))
    );
  });
  return others.length === 0 ? only?.key : undefined;
}

export function isStop({ text, voice }: Turn): boolean {
  return isOneOf(text, voice.language.replies.stop);
}

/** Whether the message leaves the question for another request. `fits`: it could also be read as the answer. */
export function changesSubject(
  { expects }: Question,
  fits: boolean,
  ownIntent: string | null,
  turn: Turn,
): boolean {
  const { routing, isBare, orderNumbers } = turn.understood;
  const { intent, confidence } = routing;
  if (isBare || confidence === 'unsure' || intent === ownIntent) return false;
  if (intent === 'human_agent') return true;
  if (IDLE_INTENTS.includes(intent)) return !fits && confidence === 'sure';
  if (!fits) return true;
  if (confidence !== 'sure') return false;
  if (expects !== 'text') return intent !== 'order_status';

  // Any text fits here, and a description often mentions a parcel or a refund in passing.
  const text = turn.text.normalize('NFKC').trim();
  const isOneClause = !/[,;.。、]./.test(text);
  return (
    orderNumbers.length > 0 ||
    (isOneClause && (text.endsWith('?') || Buffer.byteLength(text) <= SHORT_REQUEST_BYTES))
  );
}
