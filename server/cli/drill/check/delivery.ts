/** Promise 1: an acknowledged message is never lost, doubled or reordered. */
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../../protocol/chat.ts';
import { conversationIdsOf, type History, messagesIn, type Sent, type Visit } from '../history.ts';
import { isLateReply } from './nodes.ts';
import { doubled, lost, repeated, wrong } from './rule.ts';

const isCopyOf = ({ author, clientId, text }: Sent, message: Message) =>
  message.author === author && (author === 'human' ? message.text === text : message.clientId === clientId);

export function* nothingLost(visit: Visit) {
  const { sent, heard, transcript, archived } = visit;
  const stored = new Map(transcript.map((message) => [message.id, message]));
  const shown = heard.flatMap(messagesIn);
  const shownIds = new Set(shown.map(({ id }) => id));

  if (conversationIdsOf(visit).length > 1) yield lost('a reconnection opened another conversation');

  for (const { ack, text } of sent) {
    if (ack && stored.get(ack.id)?.text !== text)
      yield lost(`message ${ack.id} was acknowledged, but is not in the transcript as it was sent`);
  }
  for (const message of shown) {
    if (!isDeepStrictEqual(stored.get(message.id), message))
      yield lost(`message ${message.id} was shown, but is not in the transcript as it was shown`);
  }
  for (const { id } of transcript) {
    if (!shownIds.has(id)) yield lost(`message ${id} never reached the customer`);
    if (!archived.includes(id)) yield lost(`message ${id} never reached the archive`);
  }
}

export function* nothingDoubled(visit: Visit, history: History) {
  const { sent, transcript } = visit;
  const timely = transcript.filter((message) => !isLateReply(message, visit, history));

  for (const one of sent) {
    const copies = transcript.filter((message) => isCopyOf(one, message)).map(({ id }) => id);
    if (copies.length > 1) yield doubled(`one message is stored as ${copies.join(' and ')}`);
  }
  for (const message of transcript.filter(({ author }) => author === 'customer' || author === 'human')) {
    if (!sent.some((one) => isCopyOf(one, message))) yield wrong(`nobody sent message ${message.id}`);
  }
  for (const id of repeated(timely.flatMap(({ replyTo }) => replyTo ?? [])))
    yield doubled(`message ${id} was answered more than once`);
}

export function* nothingReordered({ sent, heard, transcript }: Visit, { nodes }: History) {
  for (const { ack, atMs } of sent) {
    const earlier = ack && sent.find((other) => other.ack && other.ack.atMs < atMs && other.ack.id > ack.id);
    if (earlier)
      yield wrong(`message ${ack.id} sorts before ${earlier.ack?.id}, which was acknowledged first`);
  }
  for (const { id, replyTo } of transcript) {
    if (replyTo && replyTo >= id) yield wrong(`reply ${id} sorts before the message that it answers`);
  }

  // What another node wrote may arrive late, and a client sorts it in by its id.
  const live = heard.flatMap(({ name, payload }) =>
    nodes === 1 && name === 'message:created' ? payload : [],
  );
  for (const [where, messages] of Object.entries({
    'in the transcript': transcript,
    'on the socket': live,
  })) {
    const stray = messages.find(({ id }, index) => id < (messages[index - 1]?.id ?? ''));
    if (stray) yield wrong(`message ${stray.id} is out of order ${where}`);
  }
}
