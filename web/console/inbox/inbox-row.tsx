import type { Filter } from '../../../server/protocol/inbox.ts';
import type { Author } from '../../../server/protocol/message.ts';
import { Link } from '../browser/router.tsx';
import { useNow } from '../browser/timers.ts';
import { customerName, HANDOFF_NAMES } from '../format/names.ts';
import { ago, dateAndTime, MINUTE_MS } from '../format/time.ts';
import { paths } from '../paths.ts';
import { TroubleBadges } from '../shell/trouble-badges.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Icon } from '../ui/icon.tsx';
import { Badge, Stars } from '../ui/marks.tsx';
import { AssigneeBadge, SnoozeBadge, WaitBadge } from './badges.tsx';
import { queryOf, tabOf } from './filter.ts';
import { PriorityBadge, TagBadges } from './triage-badges.tsx';
import type { Row } from './use-rows.ts';
import type { Selection } from './use-selection.ts';

interface InboxRowProps {
  row: Row;
  filter: Filter;
  selection: Selection;
  search: string;
  isOpen: boolean;
  isTyping: boolean;
}

const SPEAKERS: Record<Author, string> = { customer: '', bot: 'Bot: ', human: 'Staff: ', system: '' };

export function InboxRow({ row, filter, selection, search, isOpen, isTyping }: InboxRowProps) {
  const { customer, latest, unread, handoff } = row;
  const isTicked = selection.chosen.includes(row);
  const showsHolder = search || ['assigned', 'snoozed', 'all'].includes(tabOf(filter));
  const now = useNow(MINUTE_MS / 2);

  return (
    <li>
      {selection.isOn && (
        <label class="tick">
          <input
            type="checkbox"
            aria-label={`Select ${customerName(row)}`}
            checked={isTicked}
            disabled={selection.isFull && !isTicked}
            onClick={(event) => selection.toggle(row.id, event.shiftKey)}
          />
        </label>
      )}
      <Link
        class={unread > 0 ? 'row unread' : 'row'}
        href={paths.conversation(row.id, queryOf(filter))}
        isCurrent={isOpen}
      >
        <Avatar name={customer.name} presence={customer.isOnline ? 'online' : undefined} />
        <div>
          <div class="line">
            <b dir="auto">
              {customerName(row)}
              {row.channel === 'email' && customer.name && <small> {customer.email}</small>}
            </b>
            {latest && (
              <time dateTime={latest.at} title={dateAndTime(latest.at)}>
                {ago(latest.at, now)}
              </time>
            )}
          </div>
          {row.channel === 'email' && (
            <div class="line">
              <span class="subject">
                <Icon name="mail" />
                <span class="unseen">Email: </span>
                <bdi>{row.subject || 'No subject'}</bdi>
              </span>
            </div>
          )}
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
            <PriorityBadge entry={row} />
            <WaitBadge entry={row} />
            <SnoozeBadge entry={row} />
            <TroubleBadges entry={row} />
            {showsHolder ? (
              <AssigneeBadge entry={row} />
            ) : (
              row.list === 'waiting' && handoff && <Badge>{HANDOFF_NAMES[handoff.kind]}</Badge>
            )}
            <TagBadges entry={row} />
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
