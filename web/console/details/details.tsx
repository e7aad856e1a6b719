import { useEffect, useRef } from 'preact/hooks';
import type { Brief, Handoff } from '../../../server/protocol/desk.ts';
import type { Timeline } from '../conversation/timeline.ts';
import { HANDOFF_NAMES } from '../format/names.ts';
import { Triage } from '../inbox/triage.tsx';
import { useDesk } from '../service/desk.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/marks.tsx';
import { Loaded } from '../ui/states.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import { Customer } from './customer.tsx';
import { OrderPanel } from './orders.tsx';

/** Loads a conversation's brief, again after every new item, and asks for a model's summary on a handoff. */
function useBrief({ conversation: { id, handoff }, items }: Timeline) {
  const { call, hasModel } = useDesk();
  const brief = useQuery('GET /conversations/:id/brief', { params: { id } });
  const newestId = items.at(-1)?.id;
  const briefedOn = useRef(newestId);

  useEffect(() => {
    if (briefedOn.current !== newestId) void brief.reload();
    briefedOn.current = newestId;
  }, [newestId]);

  useEffect(() => {
    // Without the model's summary there is still the one on screen, so a failure needs no notice.
    if (hasModel && handoff)
      call('POST /conversations/:id/brief', { params: { id } }).then(brief.reload, () => {});
  }, [hasModel, handoff?.reason]);

  return brief;
}

export function Details({ timeline, onClose }: { timeline: Timeline; onClose(): void }) {
  const { conversation, items } = timeline;
  const revision = items.findLast(
    (item) => item.type === 'verified' || (item.type === 'action' && item.stage !== 'proposed'),
  )?.id;
  const brief = useBrief(timeline);

  return (
    <aside class="details" aria-label="Details">
      <div class="dismiss">
        <Button kind="quiet" icon="close" label="Close the details" onClick={onClose} />
      </div>
      <Customer entry={conversation} />
      <section>
        {conversation.handoff && <Reason handoff={conversation.handoff} />}
        <Loaded resource={brief} what="the summary">
          {(loaded) => <Summary brief={loaded} />}
        </Loaded>
      </section>
      <Triage entry={conversation} />
      <section>
        <h3 class="eyebrow">Orders</h3>
        <OrderPanel entry={conversation} discussed={brief.data?.orderIds ?? []} revision={revision} />
      </section>
    </aside>
  );
}

function Reason({ handoff: { kind, reason } }: { handoff: Handoff }) {
  return (
    <Callout icon="inbox">
      <b>{HANDOFF_NAMES[kind]}</b>
      <WrittenText text={reason} />
    </Callout>
  );
}

function Summary({ brief: { summary, tried } }: { brief: Brief }) {
  return (
    <>
      <h3 class="eyebrow">{summary.writtenBy === 'model' ? 'Summary, by the model' : 'Summary'}</h3>
      <WrittenText text={summary.text} />
      {tried.length > 0 && (
        <>
          <h3 class="eyebrow">What the bot tried</h3>
          <ol class="tried">
            {tried.map((attempt) => (
              <li>{attempt}</li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
