/** Reads a mail as the chat message that it amounts to: without its greeting and sign-off, and with what its subject adds. */

import type { EventOf } from '../../conversations/events.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { TurnRequest } from '../../conversations/turn.ts';
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import { approvalIn } from '../../language/feedback.ts';
import { isNaming } from '../../language/letter-forms.ts';
import type { Understanding } from '../../language/understanding.ts';
import { hasQuestion } from '../../language/words.ts';
import { onlyDatesOrder, sentencesOf } from './clauses.ts';
import { bodyOf, type Read } from './frame.ts';

/** The marks that mail programs put before a subject, such as "Re:", "AW:" and "回复：". */
const REPLY_MARKS = /^(?:\p{L}{1,3} ?[:：]\s*)+/u;

type Mail = Pick<EventOf<'message'>, 'message' | 'mail'>;

const subjectOf = ({ mail }: Mail) => (mail?.subject ?? '').replace(REPLY_MARKS, '');
const bodyIn = ({ message, mail }: Mail, read: Read) =>
  bodyOf(message.text, `${mail?.name ?? ''} ${mail?.email.split('@')[0] ?? ''}`, read);

const hasNewSubject = (event: EventOf<'message'>, { history }: TurnRequest) =>
  !history.some(({ id, mail }) => id < event.id && (!mail || mail.subject.endsWith(subjectOf(event))));

/** The subjects that a turn's mails are the first to have. */
export const newSubjectsOf = (request: TurnRequest) =>
  request.messages.filter((event) => hasNewSubject(event, request)).map(subjectOf);

/** Whether a mail only approves, under its thread's subject and with no file. */
export function isPureThanks(mail: Mail, state: ConversationState, understanding: Understanding): boolean {
  const { text, files = [] } = mail.message;
  if (files.length > 0 || !(state.subject ?? '').endsWith(subjectOf(mail))) return false;

  const language = understanding.languageOf(text, [state.language]);
  const body = bodyIn(mail, (line) => understanding.read(line, 'UTC', undefined, language));
  return approvalIn(body, language) !== undefined;
}

/** Whether a mail replies to a letter that it quotes, whatever its headers say. A forward does not. */
export const quotesLetter = ({ mail }: Mail) =>
  /^(re|aw|回[复覆]) ?[:：]/i.test(mail?.subject ?? '') && /^>/m.test(mail?.cutText ?? '');

/** What a subject adds: all of it if it asks for something that the body does not, or else its order numbers. */
function withSubject(body: string, subject: string, isFirst: boolean, read: Read): string {
  if (!body) return subject;

  const [ofBody, ofSubject] = [read(body), read(subject)];
  const { intent, confidence } = ofSubject.routing;
  const isOwnRequest =
    (confidence === 'sure' &&
      (ofSubject.asked.isRequest || ofBody.routing.confidence === 'unsure') &&
      intent !== ofBody.routing.intent) ||
    (ofSubject.asked.isTroubled && !ofBody.asked.isTroubled);
  if (isFirst && isOwnRequest) return `${subject}\n${body}`;

  const isSmallTalk = !isFirst && ofBody.routing.intent === 'greeting_or_thanks';
  const numbers = ofBody.orderNumbers.length > 0 || isSmallTalk ? [] : ofSubject.orderNumbers;
  const isGeneral = ofBody.routing.intent === 'policy_question' && ofBody.routing.confidence === 'sure';
  return numbers.length > 0 && !isGeneral ? `${numbers.join(', ')}: ${body}` : body;
}

/** Leaves out sentences that only date or name an order whose number is known. They would be read as further questions. */
function withoutDating(text: string, read: Read): string {
  const { orderNumbers } = read(text);
  const sentences = orderNumbers.length > 0 && text.length <= MAX_LENGTH ? sentencesOf(text) : [];
  const kept = sentences.filter(
    (sentence) =>
      hasQuestion(sentence) ||
      !(
        onlyDatesOrder(read(sentence).asked) ||
        (isNaming(sentence) && read(sentence).orderNumbers.length > 0)
      ),
  );
  if (kept.length === 0 || kept.length === sentences.length) return text;

  const rest = kept.join(' ');
  return read(rest).orderNumbers.length > 0 ? rest : `${orderNumbers.join(', ')}: ${rest}`;
}

/** A turn's request with each mail's text as the bot reads it. The language is told from the whole mail. */
export function withMailRead(
  request: TurnRequest,
  understanding: Understanding,
  timeZone: string,
): TurnRequest {
  const { state, history } = request;
  const whole = request.messages.map(({ message, mail }) => message.text || mail?.subject).join('\n');
  const language = understanding.languageOf(whole, [state.language]);
  const expected = understanding.expectationsOf(state, understanding.ordersOf({ email: state.address }));
  const read: Read = (text) => understanding.read(text, timeZone, expected, language);

  const messages = request.messages.map((event): EventOf<'message'> => {
    const whole = withSubject(bodyIn(event, read), subjectOf(event), hasNewSubject(event, request), read);
    const text = withoutDating(whole, read);
    return { ...event, message: { ...event.message, text } };
  });
  return {
    ...request,
    state: { ...state, language: language.tag },
    messages,
    history: history.map((event) => messages.find(({ id }) => id === event.id) ?? event),
  };
}
