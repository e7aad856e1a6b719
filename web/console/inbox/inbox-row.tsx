import type { Author } from '../../../server/protocol/message.ts';
import { Link } from '../browser/router.tsx';
import { useNow } from '../browser/timers.ts';
import { customerName, HANDOFF_NAMES } from '../format/names.ts';
import { ago, dateAndTime, MINUTE_MS } from '../format/time.ts';
import { paths } from '../paths.ts';
import { TroubleBadges } from '../shell/trouble-badges.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Badge, Stars } from '../ui/marks.tsx';
import { AssigneeBadge, SnoozeBadge, WaitBadge } from './badges.tsx';
import type { ListName } from './lists.ts';
import type { Row } from './use-rows.ts';

interface InboxRowProps {
  row: Row;
  list: ListName;
  search: string;
  isOpen: boolean;
  isTyping: boolean;
}

const SPEAKERS: Record<Author, string> = { customer: '', bot: 'Bot: ', human: 'Staff: ', system: '' };

export function InboxRow({ row, list, search, isOpen, isTyping }: InboxRowProps) {
  const { customer, latest, unread, handoff } = row;
  const now = useNow(MINUTE_MS / 2);

  return (
    <li>
      <Link
        class={unread > 0 ? 'row unread' : 'row'}
        href={paths.conversation(row.id, list)}
        isCurrent={isOpen}
      >
        <Avatar name={customer.name} presence={customer.isOnline ? 'online' : undefined} />
        <div>
          <div class="line">
            <b dir="auto">{customerName(row)}</b>
            {latest && (
              <time dateTime={latest.at} title={dateAndTime(latest.at)}>
                {ago(latest.at, now)}
              </time>
            )}
          </div>
          <div class="line">
            {row.match !== undefined ? (
              <Match text={row.match} search={search} />
            ) : (
              <p class={isTyping ? 'typing' : undefined}>
                {isTyping ? 'Typing…' : latest && SPEAKERS[latest.author] + (latest.text || 'Sent a file')}
              </p>
            )}
            {unread > 0 && (
              <span class="unread-count">
                {unread} <span class="unseen">unread</span>
              </span>
            )}
          </div>
          <div class="badges">
            <WaitBadge entry={row} />
            <SnoozeBadge entry={row} />
            <TroubleBadges entry={row} />
            {search || list === 'assigned' ? (
              <AssigneeBadge entry={row} />
            ) : (
              handoff && <Badge>{HANDOFF_NAMES[handoff.kind]}</Badge>
            )}
            {row.rating !== null && <Stars score={row.rating} />}
          </div>
        </div>
      </Link>
    </li>
  );
}

function Match({ text, search }: { text: string; search: string }) {
  const words = search.split(/\s+/).map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const parts = text.split(new RegExp(`(${words.join('|')})`, 'i'));
  return <p class="match">{parts.map((part, index) => (index % 2 ? <mark>{part}</mark> : part))}</p>;
}
