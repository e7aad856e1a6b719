import type { Entry } from '../../../server/protocol/desk.ts';
import { useNow } from '../browser/timers.ts';
import { holderName } from '../format/names.ts';
import { MINUTE_MS, SECOND_MS, span } from '../format/time.ts';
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

/** How long the customer has been owed a reply, if they are. */
export function WaitBadge({ entry: { waitingSince } }: { entry: Entry }) {
  return waitingSince ? <Ticking sinceMs={Date.parse(waitingSince)} /> : null;
}

function Ticking({ sinceMs }: { sinceMs: number }) {
  const waitedMs = useNow(SECOND_MS) - sinceMs;

  return (
    <Badge tone={waitedMs < LONG_WAIT_MS ? 'wary' : 'bad'} icon="clock">
      <span class="unseen">Waiting for </span>
      {span(waitedMs)}
    </Badge>
  );
}
