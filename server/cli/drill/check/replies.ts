import type { Message } from '../../../protocol/chat.ts';
import type { Fault, FaultKind, Span, Visit } from '../history.ts';

const SILENCES_PRIMARY: FaultKind[] = ['primary_killed', 'primary_frozen', 'primary_cut_off'];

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
    ({ kind, fromMs, untilMs }) =>
      SILENCES_PRIMARY.includes(kind) && fromMs < turn.fromMs && turn.untilMs < untilMs,
  );
