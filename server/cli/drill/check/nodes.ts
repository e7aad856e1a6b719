/** With two nodes: what the one that is left must have, and the doubled and late replies that the design allows. */
import type { Message } from '../../../protocol/chat.ts';
import { type History, messagesIn, type Visit, withMessages } from '../history.ts';
import { lost } from './rule.ts';
import { lagIn } from './spans.ts';

/** How long a node may take from stamping an event to its being known on the other. */
const CROSSING_MS = 500;

function areClose(leftMs: number, rightMs: number, { lags }: History): boolean {
  const span = { fromMs: Math.min(leftMs, rightMs), untilMs: Math.max(leftMs, rightMs) };
  return span.untilMs - span.fromMs <= CROSSING_MS + lagIn(span, lags);
}

/** Whether a node wrote it as it was killed, so that it was on that node's disk alone until the node came back. */
function isStranded({ id, at }: Message, history: History): boolean {
  return history.faults.some(
    ({ fromMs, survivorHad }) =>
      survivorHad &&
      !survivorHad.includes(id) &&
      Date.parse(at) <= fromMs &&
      areClose(Date.parse(at), fromMs, history),
  );
}

/** Whether the bot wrote it on a node that could not yet know of a person's reply, or could not tell of its own. */
export function isLateReply(message: Message, { transcript }: Visit, history: History): boolean {
  if (history.nodes === 1 || message.author === 'human') return false;

  const crosses = ({ author, at }: Message) =>
    author === 'human' && areClose(Date.parse(at), Date.parse(message.at), history);
  return transcript.some(crosses) || isStranded(message, history);
}

/** What makes two messages one, written twice. */
function subjectOf({ author, clientId, replyTo, action, text }: Message): string {
  if (author === 'human') return text;
  return clientId ?? replyTo ?? (action ? `${action.id} ${action.state}` : text);
}

/**
 * A stranded message is written again on the other node. Once the first is back, the transcript keeps only the earlier
 * copy. This gives the visit with the copy that the customer was shown in its place.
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

/** Whatever anyone was told before a node died must be on the other while it is away. */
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
