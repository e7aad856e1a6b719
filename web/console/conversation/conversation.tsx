import { useRef, useState } from 'preact/hooks';
import { Link } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { Composer } from '../composer/composer.tsx';
import { useDraft } from '../composer/use-draft.ts';
import { Details } from '../details/details.tsx';
import type { Typists } from '../inbox/use-typists.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { ConversationHeader } from './conversation-header.tsx';
import { OutgoingLine } from './message-lines.tsx';
import { Thread } from './thread.tsx';
import { TypingSign } from './typing-sign.tsx';
import { type Outgoing, useOutgoing } from './use-outgoing.ts';
import { useReading } from './use-reading.ts';
import { useTimeline } from './use-timeline.ts';

interface ConversationProps {
  id: string;
  typists: Typists | undefined;
  /** The address of the list, for screens too narrow to show both. */
  backTo: string;
}

export function Conversation({ id, typists, backTo }: ConversationProps) {
  const timeline = useTimeline(id);
  const reading = useReading(id, timeline.data);
  const outgoing = useOutgoing(id, timeline.reload);
  const draft = useDraft(id);
  const box = useRef<HTMLTextAreaElement>(null);

  // The details start open where there is room for them and closed where there is not, which CSS decides.
  const [isDetailsToggled, setDetailsToggled] = useState(false);
  const toggleDetails = () => setDetailsToggled(!isDetailsToggled);
  useShortcuts({ details: toggleDetails });

  function takeBack(unsent: Outgoing): void {
    draft.takeBack(unsent);
    outgoing.discard(unsent);
    box.current?.focus();
  }

  if (timeline.error?.code === 'not_found') {
    return (
      <Empty icon="question" title="There is no such conversation">
        <Link href={backTo}>Back to the inbox</Link>
      </Empty>
    );
  }

  const isShown = ({ delivery }: Outgoing) =>
    delivery.kind === 'stored' && timeline.data?.items.some((item) => item.id === delivery.id);

  return (
    <Loaded resource={timeline} what="the conversation">
      {(shown) => (
        <div class="conversation" data-details-toggled={isDetailsToggled}>
          <section class="talk" aria-label="Conversation">
            <ConversationHeader
              entry={shown.conversation}
              seenId={reading.seenId}
              backTo={backTo}
              isUnwritten={
                shown.conversation.channel === 'email' &&
                shown.conversation.list === 'bot' &&
                !shown.hasMore &&
                !shown.items.some(({ type }) => type === 'message')
              }
              onChanged={timeline.reload}
              onTaken={() => box.current?.focus()}
              onDetails={toggleDetails}
            />
            <Thread
              timeline={shown}
              reading={reading}
              followKey={outgoing.all.at(-1)?.clientId}
              onOlder={timeline.loadMore}
            >
              {outgoing.all
                .filter((one) => !isShown(one))
                .map((one) => (
                  <OutgoingLine
                    key={one.clientId}
                    outgoing={one}
                    onRetry={outgoing.retry}
                    onEdit={takeBack}
                  />
                ))}
            </Thread>
            <TypingSign entry={shown.conversation} typists={typists} />
            <Composer
              entry={shown.conversation}
              draft={draft}
              box={box}
              onSend={(composed) => outgoing.send(composed, reading.seenId)}
            />
          </section>
          <Details timeline={shown} onClose={toggleDetails} />
        </div>
      )}
    </Loaded>
  );
}
