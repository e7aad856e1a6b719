import type { ActionCard } from '../../../server/protocol/chat.ts';
import type { Trace } from '../../../server/protocol/trace.ts';
import { SummaryFacts } from '../changes/summary.tsx';
import { titleOf } from '../changes/wording.ts';
import { OrderStatus } from '../details/order-card.tsx';
import { Citations } from '../knowledge/citations.tsx';
import { Mentioned } from '../mentions/mentioned.tsx';
import { Icon } from '../ui/icon.tsx';
import { Badge } from '../ui/marks.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import { Attachments } from './attachments.tsx';
import { EmailState, Time } from './event-lines.tsx';
import type { ItemOf, MessageLine } from './timeline.ts';
import type { Outgoing } from './use-outgoing.ts';

interface SpokenLineProps {
  line: MessageLine;
  customer: string;
  onExplain(trace: Trace, reply: string): void;
}

export function SpokenLine({ line: { message, trace, email }, customer, onExplain }: SpokenLineProps) {
  const { author, text, files = [], orders = [], citations = [], sources = [], choices = [] } = message;
  const name = { customer, bot: 'Bot', human: message.name ?? 'Staff', system: 'Automatic notice' }[author];

  return (
    <article class={`message ${author}`}>
      <p class="byline">
        {author === 'bot' && <Icon name="bot" />}
        <b dir="auto">{name}</b> <Time at={message.at} />
      </p>
      <div class="bubble">
        {text && <WrittenText text={text} />}
        {message.action?.state === 'proposed' && <ShownCard card={message.action} />}
        {files.length > 0 && <Attachments files={files} />}
        {orders.map((order) => (
          <p key={order.id} class="attached">
            <Icon name="box" /> <b>{order.id}</b> <OrderStatus order={order} />
          </p>
        ))}
        <Citations citations={citations} />
        {choices.length > 0 && <small>Offered: {choices.map(({ label }) => label).join(' · ')}</small>}
      </div>
      <p class="footnote">
        {sources.some(({ backup }) => backup) && <Badge tone="wary">From the backup</Badge>}
        {email && <EmailState email={email} />}
        {trace && (
          <button type="button" class="link" onClick={() => onExplain(trace, text)}>
            Why did the bot say that?
          </button>
        )}
      </p>
    </article>
  );
}

/** A proposed card as the customer saw it. Later states need no card, because their event lines name the change. */
function ShownCard({ card }: { card: ActionCard }) {
  return (
    <div class="shown-card">
      <b dir="auto">{titleOf(card)}</b>
      <SummaryFacts summary={card.summary} />
    </div>
  );
}

export function NoteLine({ note }: { note: ItemOf<'note'> }) {
  return (
    <article class="message note">
      <p class="byline">
        <Icon name="lock" />
        <b>{note.by?.name ?? 'Another system'}</b> Private note <Time at={note.at} />
      </p>
      <div class="bubble">
        {note.text && <WrittenText text={note.text} />}
        {note.files && <Attachments files={note.files} />}
      </div>
      {note.mentions && <Mentioned noteId={note.id} people={note.mentions} />}
    </article>
  );
}

interface OutgoingLineProps {
  outgoing: Outgoing;
  onRetry(outgoing: Outgoing): void;
  onEdit(outgoing: Outgoing): void;
}

export function OutgoingLine({ outgoing, onRetry, onEdit }: OutgoingLineProps) {
  const { mode, text, files, delivery } = outgoing;

  return (
    <div class={`message outgoing ${mode === 'note' ? 'note' : 'human'}`}>
      <p class="byline">{delivery.kind === 'failed' ? <Badge tone="bad">Not sent</Badge> : 'Sending…'}</p>
      <div class="bubble">
        {text && <WrittenText text={text} />}
        {files && <Attachments files={files} />}
      </div>
      {delivery.kind === 'failed' && (
        <p class="footnote">
          {delivery.reason}
          <button type="button" class="link" onClick={() => onRetry(outgoing)}>
            Send again
          </button>
          <button type="button" class="link" onClick={() => onEdit(outgoing)}>
            Edit
          </button>
        </p>
      )}
    </div>
  );
}
