import type { Entry } from '../../../server/protocol/desk.ts';
import { useNow } from '../browser/timers.ts';
import { holderName } from '../format/names.ts';
import { dateAndTime, MINUTE_MS, nearTime, SECOND_MS, span } from '../format/time.ts';
import { useDesk } from '../service/desk.ts';
import { Badge } from '../ui/marks.tsx';

const LONG_WAIT_MS = 5 * MINUTE_MS;

/** A badge that says who has a conversation. */
export function AssigneeBadge({ entry }: { entry: Entry }) {
  const { me } = useDesk();

  switch (entry.list) {
    case 'waiting':
      return (
        <Badge tone="wary">{entry.owner === 'bot' ? 'In the queue, with the bot' : 'In the queue'}</Badge>
      );
    case 'assigned':
    case 'snoozed':
      return (
        <Badge tone="info" icon="person">
          {entry.assignee?.id === me.id ? 'You' : holderName(entry)}
        </Badge>
      );
    case 'bot':
      return <Badge icon="bot">With the bot</Badge>;
    case 'resolved':
      return (
        <Badge tone="good" icon="check">
          Resolved
        </Badge>
      );
  }
}

/** How long the customer has been owed a reply, if they are, and whether it is overdue. */
export function WaitBadge({ entry }: { entry: Entry }) {
  return entry.waitingSince ? <Ticking entry={entry} sinceMs={Date.parse(entry.waitingSince)} /> : null;
}

function Ticking({ entry: { dueAt, customer }, sinceMs }: { entry: Entry; sinceMs: number }) {
  const nowMs = useNow(SECOND_MS);
  const isOverdue = dueAt !== null && Date.parse(dueAt) <= nowMs;
  const isLongLive = customer.isOnline && nowMs - sinceMs >= LONG_WAIT_MS;

  return (
    <Badge tone={isOverdue || isLongLive ? 'bad' : 'wary'} icon={isOverdue ? 'alert' : 'clock'}>
      <span title={dueAt ? `Reply due ${dateAndTime(dueAt)}` : undefined}>
        {isOverdue && 'Overdue · '}
        <span class="unseen">Waiting for </span>
        {span(nowMs - sinceMs)}
      </span>
    </Badge>
  );
}

/** Until when a conversation is snoozed, or that it has woken and staff have not acted on it yet. */
export function SnoozeBadge({ entry: { snoozedUntil, wokenBy } }: { entry: Entry }) {
  if (snoozedUntil) {
    return (
      <Badge icon="moon">
        <span class="unseen">Snoozed </span>Until {nearTime(snoozedUntil)}
      </Badge>
    );
  }
  return wokenBy && <Badge tone="wary">{wokenBy === 'time' ? 'Snooze ended' : 'Woken by a reply'}</Badge>;
}
