/** Reads a mail as the chat message that it amounts to: without its greeting and sign-off, and with what its subject adds. */

import type { EventOf } from '../../conversations/events.ts';
import type { TurnRequest } from '../../conversations/turn.ts';
import { has } from '../../language/asking/asked.ts';
import { MAX_LENGTH } from '../../language/asking/requests.ts';
import { isShopConcept } from '../../language/router/vocabulary.ts';
import type { Understanding, Understood } from '../../language/understanding.ts';
import { hasQuestion } from '../../language/words.ts';
import { onlyDatesOrder, sentencesOf } from './remarks.ts';

const MAX_FRAME_WORDS = 7;
const MAX_FRAME_LENGTH = 50;
const MAX_SIGN_OFF_LINES = 4;
const STOP = /[.!?。！？]$/;
const ENDS_IN_COMMA = /[,:，：、]$/;

/** The marks that mail programs put before a subject, such as "Re:", "AW:" and "回复：". */
const REPLY_MARKS = /^(?:\p{L}{1,3} ?[:：]\s*)+/u;

type Read = (text: string) => Understood;

/** Whether a line may be a greeting, a sign-off or a name: it is short, and asks or reports nothing. */
function saysNothing(line: string, read: Read): boolean {
  if (line.length > MAX_FRAME_LENGTH || line.split(/\s+/).length > MAX_FRAME_WORDS) return false;
  if (/\d/.test(line) || hasQuestion(line)) return false;

  const { asked, trouble } = read(line);
  const isAboutOrders = has(asked, 'cancel', 'return', 'change', 'refund', 'order', 'orders', 'talk', 'want');
  return !isAboutOrders && asked.fields.length === 0 && !asked.isTroubled && !trouble.mood;
}

function bodyOf(text: string, read: Read): string {
  const lines = text.split('\n').map((line) => line.trim());
  const isPolite = (line: string) => ENDS_IN_COMMA.test(line) || has(read(line).asked, 'greeting', 'thanks');

  const [first = '', second] = lines;
  const start =
    second !== undefined && saysNothing(first, read) && (second === '' || isPolite(first)) ? 1 : 0;
  const filled = lines.flatMap((line, at) => (line && at >= start ? at : []));

  let end = lines.length;
  for (const at of filled.slice(1).slice(-MAX_SIGN_OFF_LINES).reverse()) {
    const line = lines[at] ?? '';
    // A greeting may name the shop's service. Further down, such a word is a request.
    if (!saysNothing(line, read) || [...read(line).asked.concepts].some(isShopConcept)) break;
    const isName = STOP.test(lines[at - 1] ?? '') && !STOP.test(line);
    if (lines[at - 1] === '' || isName || isPolite(line)) end = at;
  }
  // Mail programs break long lines, and a break would end a clause.
  const unwrapped = lines
    .slice(start, end)
    .join('\n')
    .replace(/(?<=[^\n]{55}[^\n.!?:])\n(?=[^\n])/g, ' ');
  return unwrapped.trim().replace(/\n+/g, '\n') || text;
}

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

/** Leaves out when the order was placed, if its number is known. That would be read as a question on the customer's history. */
function withoutDating(text: string, read: Read): string {
  const { orderNumbers } = read(text);
  const sentences = orderNumbers.length > 0 && text.length <= MAX_LENGTH ? sentencesOf(text) : [];
  const kept = sentences.filter((sentence) => hasQuestion(sentence) || !onlyDatesOrder(read(sentence).asked));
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
    const subject = (event.mail?.subject ?? '').replace(REPLY_MARKS, '');
    const isNewSubject = !history.some(
      ({ id, mail }) => id < event.id && (!mail || mail.subject.endsWith(subject)),
    );
    const text = withoutDating(
      withSubject(bodyOf(event.message.text, read), subject, isNewSubject, read),
      read,
    );
    return { ...event, message: { ...event.message, text } };
  });
  return {
    ...request,
    state: { ...state, language: language.tag },
    messages,
    history: history.map((event) => messages.find(({ id }) => id === event.id) ?? event),
  };
}
