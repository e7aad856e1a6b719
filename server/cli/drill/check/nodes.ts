/** Rules for two nodes: what the survivor must have, and which doubled and late replies the design allows. */
import type { Message } from '../../../protocol/chat.ts';
import { type History, messagesIn, type Visit, withMessages } from '../history.ts';
import { lost } from './rule.ts';
import { lagIn } from './spans.ts';

/** The longest that an event may take to reach the other node, from its timestamp. */
const CROSSING_MS = 500;

function areClose(leftMs: number, rightMs: number, { lags }: History): boolean {
  const span = { fromMs: Math.min(leftMs, rightMs), untilMs: Math.max(leftMs, rightMs) };
  return span.untilMs - span.fromMs <= CROSSING_MS + lagIn(span, lags);
}

/** Whether a message was written as its node was killed, and so was on that node's disk alone until it came back. */
function isStranded({ id, at }: Message, history: History): boolean {
  return history.faults.some(
    ({ fromMs, survivorHad }) =>
      survivorHad &&
      !survivorHad.includes(id) &&
      Date.parse(at) <= fromMs &&
      areClose(Date.parse(at), fromMs, history),
  );
}

/** Whether a bot message is excusably late: it crossed a staff reply on the other node, or was stranded by a kill. */
export function isLateReply(message: Message, { transcript }: Visit, history: History): boolean {
  if (history.nodes === 1 || message.author === 'human') return false;

  const crosses = ({ author, at }: Message) =>
    author === 'human' && areClose(Date.parse(at), Date.parse(message.at), history);
  return transcript.some(crosses) || isStranded(message, history);
}

/** A key that is equal for two copies of one message. */
function subjectOf({ author, clientId, replyTo, action, text }: Message): string {
  if (author === 'human') return text;
  return clientId ?? replyTo ?? (action ? `${action.id} ${action.state}` : text);
}

/**
 * A visit in which each stranded message is replaced by the copy that the customer was shown. The other node writes
 * such a message again, and once both nodes are up the transcript keeps only the earlier copy.
 */
export function withShownCopies(visit: Visit, history: History): Visit {
  const stored = new Set(visit.transcript.map(({ id }) => id));
  const replaced = visit.heard.flatMap(messagesIn).filter(({ id }) => !stored.has(id));
  const copies = new Map(
    visit.transcript
      .filter((message) => isStranded(message, history))
      .flatMap((message) => {
        const copy = replaced.find((one) => subjectOf(one) === subjectOf(message));
        return copy ? [[message.id, copy] as const] : [];
      }),
  );
  if (copies.size === 0) return visit;

  const { transcript, ...rest } = withMessages(visit, (messages) =>
    messages.filter(({ id }) => !copies.has(id)),
  );
  return { ...rest, transcript: [...transcript, ...copies.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

/** Every message that was acknowledged or shown before a node was killed must be on the surviving node. */
export function* survivorHasAll({ sent, heard }: Visit, { faults }: History) {
  const told = [
    ...sent.flatMap(({ ack }) => ack ?? []),
    ...heard.flatMap((one) => messagesIn(one).map(({ id }) => ({ id, atMs: one.atMs }))),
  ];

  for (const { fromMs, survivorHad } of faults) {
    for (const { id } of survivorHad ? told.filter(({ atMs }) => atMs <= fromMs) : []) {
      if (!survivorHad?.includes(id))
        yield lost(`message ${id} was acknowledged or shown, and was missing while its node was away`);
    }
  }
}
