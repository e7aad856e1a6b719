import { useDesk } from '../service/desk.ts';
import type { Resource } from '../service/resource.ts';
import { useEvent } from '../service/use-event.ts';
import { useResource } from '../service/use-resource.ts';
import { type Timeline, withNewest, withOlder } from './timeline.ts';

/** A live conversation with its earlier pages. */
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

  return timeline;
}
