import { useEffect, useState } from 'preact/hooks';
import type { Person } from '../../../server/protocol/desk.ts';
import { useInSight } from '../browser/use-in-sight.ts';
import { useListener } from '../browser/use-listener.ts';
import { useDesk } from '../service/desk.ts';
import { Badge } from '../ui/marks.tsx';
import { useMarkRead } from './use-mark-read.ts';

/** Names those whom a note mentions. A mention of the reader counts as read once this is on screen, in a tab in view. */
export function Mentioned({ noteId, people }: { noteId: string; people: Person[] }) {
  const { me } = useDesk();
  const markRead = useMarkRead();
  const [isInSight, setInSight] = useState(false);
  const [isHidden, setHidden] = useState(document.hidden);
  const ref = useInSight(setInSight);
  useListener('visibilitychange', () => setHidden(document.hidden));

  const isRead = isInSight && !isHidden && people.some(({ id }) => id === me.id);
  useEffect(() => {
    if (isRead) markRead(noteId);
  }, [isRead]);

  return (
    <div class="footnote" ref={ref}>
      {people.map(({ id, name }) => (
        <Badge key={id} tone={id === me.id ? 'info' : 'neutral'} icon="at">
          <span class="unseen">Mentions </span>
          {id === me.id ? 'You' : name}
        </Badge>
      ))}
    </div>
  );
}
