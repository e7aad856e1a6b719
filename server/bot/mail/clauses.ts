/** Cuts a mail into its clauses, and recognises those that ask for nothing. */
import { type Asked, has } from '../../language/asking/asked.ts';
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import { addressIn } from '../../language/extract/address.ts';
import { approvalIn } from '../../language/feedback.ts';
import { isClosing, isNaming } from '../../language/letter-forms.ts';
import type { Trouble } from '../../language/problems/trouble.ts';
import type { Concept } from '../../language/router/vocabulary.ts';
import { hasQuestion, mentions, names, splitAt } from '../../language/words.ts';
import type { Turn } from '../turn.ts';
import { intentOf } from '../workflows/intents/request.ts';
import { isSalutation } from './frame.ts';

/** The concepts of words that hold a sentence together and ask for nothing. */
export const GLUE: Concept[] = ['filler', 'restart', 'and', 'pronoun', 'mine', 'pointer', 'reference'];
export const sentencesOf = (text: string) =>
  text
    .split(/(?<=[.!?])\s+|(?<=[。！？\n])/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

export const isOnlyAbout = ({ concepts }: Asked, allowed: Concept[]) =>
  [...concepts].every((one) => allowed.includes(one));

/** Whether a sentence only says that or when the order was placed, as "I ordered it last week" does. */
export const onlyDatesOrder = (asked: Asked) =>
  has(asked, 'bought') &&
  asked.cues.has('past') &&
  asked.unplaced.length === 0 &&
  isOnlyAbout(asked, [...GLUE, 'order', 'bought', 'shopping', 'period', 'yet', 'latest']);

/** Whether a clause only gives an order's number, which ends it: "The number is A-1042". */
export const onlyNamesOrder = ({ text, asked, isInQuestion }: Clause) =>
  has(asked, 'reference') &&
  asked.unplaced.length === 0 &&
  (/^\S+( \S+)?$/.test(asked.mended) || (!isInQuestion && isNaming(text))) &&
  isOnlyAbout(asked, ['order', 'reference', 'filler', 'mine', 'pronoun', 'restart']);

export interface Clause {
  text: string;
  asked: Asked;
  trouble: Trouble;
  intent: string;
  /** Its sentence has a question mark. */
  isInQuestion: boolean;
  /** Its sentence has other clauses. */
  isPart: boolean;
}

export const read = (text: string, turn: Turn) => turn.read({ text, core: text });

/** The mail's clauses that are no courtesy. A new address stays in one clause, whatever commas it has. */
export function clausesOf(turn: Turn, intents: string[] = []): Clause[] {
  const { language, words } = turn.voice;
  const address = intents.includes('change_address') && addressIn(turn.text, words)?.typed;
  const whole = address ? turn.text.replace(address, address.replace(/[,.\n]/g, ' ')) : turn.text;
  const numbers = `${turn.understood.orderNumbers.join(', ')}: `;
  const isCourtesy = (text: string) =>
    isClosing(text.startsWith(numbers) ? text.slice(numbers.length) : text) ||
    isSalutation(text, (line) => read(line, turn).understood) ||
    approvalIn(text, language) !== undefined;

  return sentencesOf(whole).flatMap((sentence) => {
    const parts = sentence
      .replace(/^\d[.)]( |$)/, '')
      .split(/[,;，；、]|\s[-–—]+\s/)
      .flatMap((part) => splitAt(part, language.asks.joiner ?? []))
      .map((part) => part.trim())
      .filter((part) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(part));
    return (isCourtesy(sentence) ? [] : parts.filter((part) => !isCourtesy(part))).map((text) => {
      const reading = read(text, turn);
      turn.narrowTo(reading);
      const intent = intentOf(turn);
      turn.narrowTo(undefined);
      const { asked, trouble } = reading.understood;
      return { text, asked, trouble, intent, isInQuestion: hasQuestion(sentence), isPart: parts.length > 1 };
    });
  });
}

/** Whether a word of the mail is also in `text`, with or without a plural ending. */
export const recursIn = (text: string) => (word: string) =>
  mentions(text, word) || names(text, word.replace(/(?<=\p{L}{3})s$/u, ''));

/** Whether a mail says yes, and nothing else. */
export function onlyAgrees(turn: Turn): boolean {
  const { language, words } = turn.voice;
  const agreeing = [...language.replies.yes, ...words.confirm];
  function isYes({ text, isInQuestion }: Clause): boolean {
    const rest = splitAt(text, agreeing);
    const { asked } = read(rest.join(' '), turn).understood;
    return !isInQuestion && rest.length > 1 && asked.unplaced.length === 0 && isOnlyAbout(asked, GLUE);
  }
  const clauses = turn.text.length > MAX_LENGTH ? [] : clausesOf(turn);
  return clauses.length > 0 && clauses.every(isYes);
}
