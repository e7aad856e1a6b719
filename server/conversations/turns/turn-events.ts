/** The events that a finished turn is stored as. */

import { withoutNotice } from '../../protocol/chat.ts';
import type { NewEvent } from '../events.ts';
import { moved } from '../moves.ts';
import { unreadable } from '../reading.ts';
import type { ConversationState } from '../state.ts';
import { taggedByBot } from '../triage-state.ts';
import type { DescribeWait, Reply, TurnRequest, TurnResult } from '../turn.ts';

export const turnKey = (replyTo: string) => `turn:${replyTo}`;

export function answeredEvents(
  { replyTo, state, signal, messages }: TurnRequest,
  { reply, handoff, unanswered, eventsBefore, hasCrashed, isSilent, topics = [], ...turn }: TurnResult,
  current: ConversationState,
  wait?: ReturnType<DescribeWait>,
): NewEvent[] {
  const events = hasCrashed ? messages.map(({ id }) => unreadable(id)) : [];

  events.push(...taggedByBot(current, topics));
  if (eventsBefore) events.push(...eventsBefore(current));
  if (handoff) events.push(moved('handed_off', { handoff, queuedAs: wait?.queuedAs }));
  if (wait?.isDelayed) events.push({ type: 'delayed' });
  if (reply) {
    const said = wait ? withParagraph(reply, wait.text) : reply;
    const message = {
      author: handoff || isSilent ? 'system' : 'bot',
      ...(!signal && { replyTo }),
      ...said,
    } as const;
    events.push({
      type: 'message',
      key: `reply:${replyTo}`,
      message,
      covers: state.unanswered,
      isNotice: isSilent,
    });
  }
  if (unanswered) events.push({ type: 'unanswered', key: `unanswered:${replyTo}`, ...unanswered });
  return [...events, { type: 'turn', key: turnKey(replyTo), ...turn, trace: { ...turn.trace, replyTo } }];
}

/** Adds a paragraph to a reply, ahead of the backup notice that ends it. */
function withParagraph(reply: Reply, paragraph: string): Reply {
  const paragraphs = [withoutNotice(reply), paragraph, reply.notice];
  return { ...reply, text: paragraphs.filter(Boolean).join('\n\n') };
}

export function cancelledEvent(result: TurnResult): NewEvent {
  const trace = { ...result.trace, outcome: 'cancelled' } as const;
  return { type: 'turn', trace, exchanges: [], asked: false, endsOnCard: false };
}
