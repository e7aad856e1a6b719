import { type ComponentChildren, Fragment } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Trace } from '../../../server/protocol/trace.ts';
import { useScrollAnchor } from '../../messaging/use-scroll-anchor.ts';
import { useInSight } from '../browser/use-in-sight.ts';
import { useKeptFocus } from '../browser/use-kept-focus.ts';
import { ChangeCard } from '../changes/change-card.tsx';
import { titleOf } from '../changes/wording.ts';
import { customerName } from '../format/names.ts';
import { counted } from '../format/numbers.ts';
import { dayName } from '../format/time.ts';
import { type Explained, TraceSheet } from '../trace/trace-sheet.tsx';
import { Button } from '../ui/button.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { EmailLine, EventLine, RatingLine, TurnLine } from './event-lines.tsx';
import { MailLine } from './mail-line.tsx';
import { NoteLine, SpokenLine } from './message-lines.tsx';
import { actionIdOf, type Line, type Timeline, toLines } from './timeline.ts';
import { TriageLine } from './triage-line.tsx';
import type { Reading } from './use-reading.ts';
import { useWaitingChanges } from './use-waiting-changes.ts';

interface ThreadProps {
  timeline: Timeline;
  reading: Reading;
  /** When this changes, the thread scrolls to its end. */
  followKey: string | undefined;
  onOlder(): void;
  /** The messages that are still being sent. */
  children: ComponentChildren;
}

export function Thread({
  timeline: { conversation, items, hasMore },
  reading,
  followKey,
  onOlder,
  children,
}: ThreadProps) {
  const scroller = useScrollAnchor(items[0]?.id, followKey);
  const end = useInSight(reading.setAtEnd);
  const [explained, setExplained] = useState<Explained>();
  const customer = customerName(conversation);
  const waiting = useWaitingChanges(items);
  useKeptFocus(scroller);

  const messages = () => items.flatMap((item) => (item.type === 'message' ? item.message : []));

  function explain(trace: Trace, reply?: string): void {
    setExplained({ trace, reply, question: messages().find(({ id }) => id === trace.replyTo)?.text });
  }

  function titleOfChange(id: string): string | undefined {
    const card = messages().find(({ action }) => action?.id === id)?.action;
    return card && titleOf(card);
  }

  function draw(line: Line) {
    switch (line.type) {
      case 'message':
        if (line.mail) return <MailLine message={line.message} mail={line.mail} />;
        return <SpokenLine line={line} customer={customer} onExplain={explain} />;
      case 'note':
        return <NoteLine note={line} />;
      case 'move':
      case 'snoozed':
      case 'woke':
      case 'verified':
        return <EventLine item={line} />;
      case 'turn':
        return <TurnLine item={line} onExplain={explain} />;
      case 'tags':
      case 'priority':
        return <TriageLine item={line} />;
      case 'rating':
        return <RatingLine item={line} />;
      case 'action':
        // The title is unknown while the change's card is on an earlier page.
        return <EventLine item={line} subject={titleOfChange(line.actionId) ?? 'A change'} />;

      case 'email':
        return <EmailLine item={line} />;
    }
  }

  // The parent renders on every key pressed in the composer, and a thread can be long.
  const lines = useMemo(
    () =>
      toLines(items).map((line, index, all) => {
        const day = dayName(line.at);
        const previous = all[index - 1];
        const change = waiting.data?.find(
          ({ id }) => line === all.findLast((other) => actionIdOf(other) === id),
        );
        return (
          <Fragment key={line.id}>
            {(!previous || dayName(previous.at) !== day) && <p class="day">{day}</p>}
            {draw(line)}
            {change && <ChangeCard entry={change} isInConversation onDecided={waiting.reload} />}
          </Fragment>
        );
      }),
    [items, customer, waiting.data],
  );

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="thread" ref={scroller} role="log" aria-label="Messages" tabIndex={0}>
        {hasMore && <LoadMore onLoad={onOlder}>Show earlier messages</LoadMore>}
        {items.length === 0 && <Empty icon="chat" title="Nothing has been said yet" />}
        {lines}
        {waiting.error && (
          <Loaded resource={waiting} what="the changes that wait for staff">
            {() => null}
          </Loaded>
        )}
        {children}
        <div class="thread-end" ref={end} />
      </div>
      {reading.unseen > 0 && (
        <div class="news">
          <Button kind="primary" icon="down" onClick={() => end.current?.scrollIntoView({ block: 'end' })}>
            {counted(reading.unseen, 'new message')}
          </Button>
        </div>
      )}
      {explained && <TraceSheet {...explained} onClose={() => setExplained(undefined)} />}
    </>
  );
}
