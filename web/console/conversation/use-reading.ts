import { useEffect, useRef, useState } from 'preact/hooks';
import { useListener } from '../browser/use-listener.ts';
import { useDesk } from '../service/desk.ts';
import type { Timeline } from './timeline.ts';

export type Reading = ReturnType<typeof useReading>;

/** How far a thread has been read. A message counts once the thread's end is on screen, in a tab in view. */
export function useReading(id: string, timeline: Timeline | undefined) {
  const { call } = useDesk();
  const [isAtEnd, setAtEnd] = useState(true);
  const [isHidden, setHidden] = useState(document.hidden);
  useListener('visibilitychange', () => setHidden(document.hidden));

  const messages = timeline?.items.flatMap((item) => (item.type === 'message' ? item.message : [])) ?? [];
  const seen = useRef('');
  const last = timeline?.items.findLast(({ type }) => type === 'message' || type === 'woke');
  if (isAtEnd && !isHidden) seen.current = last?.id ?? '';
  const seenId = seen.current;

  const upTo = timeline?.conversation.unread ? seenId : '';
  useEffect(() => {
    // If this fails the count stays, which is all the notice that it needs.
    if (upTo) call('POST /conversations/:id/read', { params: { id }, body: { upTo } }).catch(() => {});
  }, [id, upTo]);

  const unseen = messages.filter((message) => message.author === 'customer' && message.id > seenId).length;
  return { seenId, unseen, setAtEnd };
}
