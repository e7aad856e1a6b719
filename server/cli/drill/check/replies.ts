import type { Message } from '../../../protocol/chat.ts';
import { type Fault, SILENCES, type Span, type Visit } from '../history.ts';

/** A turn's reply, with the time from when its question was first sent until it was written. */
export type Reply = Message & { turn: Span };

export const backupsOf = ({ sources = [] }: Message) => sources.filter(({ backup }) => backup);

export function repliesOf({ sent, transcript }: Visit): Reply[] {
  return transcript.flatMap((message) => {
    const question = message.replyTo && sent.find(({ ack }) => ack?.id === message.replyTo);
    if (!question || message.author === 'human') return [];
    return { ...message, turn: { fromMs: question.atMs, untilMs: Date.parse(message.at) } };
  });
}

/** The fault, if any, that kept the primary from answering for the whole of a turn. */
export const silenceDuring = (turn: Span, faults: Fault[]) =>
  faults.find(
    ({ kind, fromMs, untilMs }) => SILENCES.includes(kind) && fromMs < turn.fromMs && turn.untilMs < untilMs,
  );
