import type { Move } from '../../../server/protocol/desk.ts';
import type { Trace } from '../../../server/protocol/trace.ts';
import { describeStep } from '../changes/wording.ts';
import { clock, dateAndTime } from '../format/time.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Badge, Stars } from '../ui/marks.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import type { ItemOf } from './timeline.ts';

export function Time({ at }: { at: string }) {
  return (
    <time dateTime={at} title={dateAndTime(at)}>
      {clock(at)}
    </time>
  );
}

function describe({ move, by, to, handoff }: ItemOf<'move'>): [IconName, string] {
  const actor = by?.name ?? 'Another system';
  const recipient = to?.name ?? 'a colleague';

  const descriptions: Record<Move, [IconName, string]> = {
    handed_off: [
      'inbox',
      handoff ? `Joined the queue. ${handoff.reason.replace(/\.?(?:\n.*)?$/s, '')}` : 'Joined the queue',
    ],
    claimed: ['person', `${actor} took the conversation`],
    assigned: ['person', `Assigned to ${recipient} automatically`],
    transferred: ['transfer', `${actor} transferred it to ${recipient}`],
    requeued: ['inbox', `${actor} put it in the queue`],
    owner_left: ['inbox', 'Back in the queue, because its owner was away'],
    back_to_bot: ['bot', 'The customer went back to the bot, and keeps their place'],
    released: ['bot', `${actor} gave it back to the bot`],
    resolved: ['check', `${actor} resolved it`],
    reopened: [
      'undo',
      by ? `${by.name} reopened it` : to ? `Reopened, and back with ${to.name}` : 'Reopened',
    ],
  };
  return descriptions[move];
}

function describeSnooze(item: ItemOf<'snoozed' | 'woke'>): [IconName, string] {
  const actor = item.by?.name ?? 'Another system';
  if (item.type === 'snoozed') return ['moon', `${actor} snoozed it until ${dateAndTime(item.until)}`];
  return ['clock', item.cause === 'time' ? 'Its snooze ended' : `${actor} ended its snooze`];
}

function describeEvent(
  item: ItemOf<'move' | 'snoozed' | 'woke' | 'action' | 'verified'>,
): [IconName, string] {
  if (item.type === 'move') return describe(item);
  if (item.type === 'snoozed' || item.type === 'woke') return describeSnooze(item);
  if (item.type === 'action') return describeStep(item);
  return ['shield', `The guest entered the code that was emailed to ${item.email}`];
}

/** A move, a snooze, a guest's verification, or a step of the change that `subject` names. */
export function EventLine({
  item,
  subject,
}: {
  item: Parameters<typeof describeEvent>[0];
  subject?: string;
}) {
  const [icon, text] = describeEvent(item);
  return (
    <p class="event">
      <Icon name={icon} /> {subject !== undefined && [<bdi>{subject}</bdi>, ': ']}
      {text} <Time at={item.at} />
    </p>
  );
}

/** A turn whose reply is not on screen, or that gave none. */
export function TurnLine({
  item: { trace },
  onExplain,
}: {
  item: ItemOf<'turn'>;
  onExplain(trace: Trace): void;
}) {
  return (
    <p class="event">
      <Icon name="bot" />{' '}
      {trace.outcome === 'cancelled'
        ? 'The bot stopped, because a person took over.'
        : 'The bot took a turn.'}{' '}
      <button type="button" class="link" onClick={() => onExplain(trace)}>
        See its steps
      </button>
    </p>
  );
}

export function RatingLine({ item: { score, comment, at } }: { item: ItemOf<'rating'> }) {
  return (
    <div class="event rating">
      <p>
        The customer rated it <Stars score={score} /> <Time at={at} />
      </p>
      {comment && <WrittenText text={comment} />}
    </div>
  );
}

export function EmailState({ email: { state, to, cause } }: { email: ItemOf<'email'> }) {
  const text = {
    queued: `Email to ${to} is queued`,
    sent: `Emailed to ${to}`,
    refused: `Email to ${to} was refused`,
    bounced: `Email to ${to} bounced`,
  }[state];

  return (
    <>
      <Badge tone={state === 'refused' || state === 'bounced' ? 'bad' : 'neutral'} icon="mail">
        {text}
      </Badge>
      {cause}
    </>
  );
}

/** An email whose message is on an earlier page. */
export function EmailLine({ item }: { item: ItemOf<'email'> }) {
  return (
    <p class="event">
      <EmailState email={item} /> <Time at={item.at} />
    </p>
  );
}
