import type { ReplyOf } from '../../../server/protocol/api.ts';
import type { TimelineItem } from '../../../server/protocol/desk.ts';
import type { Trace } from '../../../server/protocol/trace.ts';

export type Timeline = ReplyOf<'GET /conversations/:id/timeline'>;

export type ItemOf<Type extends TimelineItem['type']> = Extract<TimelineItem, { type: Type }>;

/** Merges the newest page into the timeline on screen. The older pages are dropped if a gap would lie between. */
export function withNewest(shown: Timeline | undefined, newest: Timeline): Timeline {
  const joint = shown?.items.findIndex(({ id }) => id === newest.items[0]?.id) ?? -1;
  if (!shown || joint < 0) return newest;
  return { ...newest, items: [...shown.items.slice(0, joint), ...newest.items], hasMore: shown.hasMore };
}

export function withOlder(shown: Timeline, older: Timeline): Timeline {
  return { ...shown, items: [...older.items, ...shown.items], hasMore: older.hasMore };
}

export type MessageLine = ItemOf<'message'> & { trace?: Trace; email?: ItemOf<'email'> };

export type Line = MessageLine | Exclude<TimelineItem, { type: 'message' }>;

/** Folds each turn into the reply that it explains, and each email's latest state into its message. */
export function toLines(items: TimelineItem[]): Line[] {
  const lines: Line[] = [];
  const lastMessage = (matches: (line: MessageLine) => boolean) =>
    lines.findLast((line): line is MessageLine => line.type === 'message' && matches(line));

  for (const item of items) {
    const reply = item.type === 'turn' ? lastMessage(() => true) : undefined;
    const emailed =
      item.type === 'email' ? lastMessage(({ message }) => message.id === item.messageId) : undefined;

    if (item.type === 'turn' && reply && explains(item.trace, reply)) reply.trace = item.trace;
    else if (item.type === 'email' && emailed) emailed.email = item;
    else lines.push({ ...item });
  }
  return lines;
}

function explains({ outcome, replyTo }: Trace, { message, trace }: MessageLine): boolean {
  const isAutomatic = message.author === 'bot' || message.author === 'system';
  return isAutomatic && !trace && outcome !== 'cancelled' && (message.replyTo ?? replyTo) === replyTo;
}

/** The id of the action that a line is about, if any. */
export function actionIdOf(line: Line): string | undefined {
  if (line.type === 'action') return line.actionId;
  return line.type === 'message' ? line.message.action?.id : undefined;
}
