import { useId } from 'preact/hooks';
import type { ByStaff, ChangeEntry } from '../../../server/protocol/changes.ts';
import { Link } from '../browser/router.tsx';
import { useNow } from '../browser/timers.ts';
import { customerName } from '../format/names.ts';
import { ago, dateAndTime, MINUTE_MS } from '../format/time.ts';
import { paths } from '../paths.ts';
import { Badge, Callout } from '../ui/marks.tsx';
import { Decisions } from './decisions.tsx';
import { SummaryFacts } from './summary.tsx';
import { Trail } from './trail.tsx';
import { describeOverride, leftToDo, STAGES, titleOf } from './wording.ts';

interface ChangeCardProps {
  entry: ChangeEntry;
  /** Leaves out the customer and the audit trail, which the conversation already shows. */
  isInConversation?: boolean;
  onDecided(): void;
}

export function ChangeCard({ entry, isInConversation = false, onDecided }: ChangeCardProps) {
  const { stage, summary, cause, needsFollowUp, updatedAt } = entry;
  const titleId = useId();
  const now = useNow(MINUTE_MS / 2);
  const [tone, stageName] = STAGES[stage];
  const Heading = isInConversation ? 'h3' : 'h2';

  return (
    <fieldset class="card change" aria-labelledby={titleId}>
      <div class="change-head">
        <Heading id={titleId} dir="auto">
          {titleOf(entry)}
        </Heading>
        <Badge tone={tone}>{stageName}</Badge>
        <time dateTime={updatedAt} title={`Latest step: ${dateAndTime(updatedAt)}`}>
          {ago(updatedAt, now)}
        </time>
      </div>
      {!isInConversation && <Requester entry={entry} />}
      <SummaryFacts summary={summary} />
      {entry.staff && <Maker staff={entry.staff} />}
      {cause && stage !== 'done' && (
        <p class="muted" dir="auto">
          Why: {cause}
        </p>
      )}
      {needsFollowUp && (
        <Callout icon="person">
          <b>Left to do</b>
          {leftToDo(entry).map((task) => (
            <p key={task}>{task}</p>
          ))}
        </Callout>
      )}
      <div class="change-foot">
        {!isInConversation && <Trail entry={entry} />}
        <Decisions key={`${stage} ${needsFollowUp}`} entry={entry} onDecided={onDecided} />
      </div>
    </fieldset>
  );
}

function Maker({ staff: { by, told, askedIn, override } }: { staff: ByStaff }) {
  const notes = [
    `By ${by.name}${askedIn ? ', for someone who was not verified' : ''}.`,
    told === 'nobody' && 'Holdline cannot tell the customer.',
    override && describeOverride(override),
  ];
  return <p class="muted">{notes.filter(Boolean).join(' ')}</p>;
}

function Requester({ entry: { conversationId, customer, staff } }: { entry: ChangeEntry }) {
  const name = customerName({ id: conversationId, customer });
  // The conversation of a change that nobody asked for or is told of holds no message.
  const link =
    staff?.told === 'nobody' && !staff.askedIn && (customer.id || customer.email) ? (
      <Link href={paths.customer(customer)}>Customer page</Link>
    ) : (
      <Link href={paths.conversation(staff?.askedIn ?? conversationId)}>Open the conversation</Link>
    );

  return (
    <p class="muted">
      <bdi>{name}</bdi>
      {customer.email && customer.email !== name && ` · ${customer.email}`} · {link}
    </p>
  );
}
