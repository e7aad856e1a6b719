import { useEffect, useState } from 'preact/hooks';
import { useListener } from '../browser/use-listener.ts';
import { useDesk } from '../service/desk.ts';
import type { Resource } from '../service/resource.ts';
import { useEvent } from '../service/use-event.ts';
import { useResource } from '../service/use-resource.ts';
import { type Timeline, withNewest, withOlder } from './timeline.ts';

/** A live conversation, which is marked read while its tab is in view. */
export function useTimeline(id: string): Resource<Timeline> {
  const { call } = useDesk();
  const readPage = (before?: string) =>
    call('GET /conversations/:id/timeline', { params: { id }, query: { before } });

  const timeline = useResource<Timeline>([id], {
    read: async (shown) => withNewest(shown, await readPage()),
    readMore: async (shown) => (shown.hasMore ? withOlder(shown, await readPage(shown.items[0]?.id)) : shown),
  });

  useEvent('inbox:changed', ({ changed }) => {
    if (changed.some(({ conversation }) => conversation.id === id)) void timeline.reload();
  });

  useMarkRead(id, timeline.data);
  return timeline;
}

function useMarkRead(id: string, timeline: Timeline | undefined): void {
  const { call } = useDesk();
  const [isHidden, setHidden] = useState(document.hidden);
  useListener('visibilitychange', () => setHidden(document.hidden));

  const newest = timeline?.items.findLast((item) => item.type === 'message');
  const upTo = !isHidden && timeline?.conversation.unread ? newest?.message.id : undefined;

  useEffect(() => {
    // If this fails the count stays, which is all the notice that it needs.
    if (upTo) call('POST /conversations/:id/read', { params: { id }, body: { upTo } }).catch(() => {});
  }, [id, upTo]);
}
