import { useLayoutEffect, useRef } from 'preact/hooks';

const NEAR_END_PX = 40;

/**
 * Keeps a list at its end while the reader is there, and holds their place when they are not.
 * A new `firstId` means that entries were added above; a new `followKey` jumps to the end.
 */
export function useScrollAnchor(firstId: string | undefined, followKey: string | undefined) {
  const ref = useRef<HTMLDivElement>(null);
  const place = useRef({ following: true, top: 0, height: 0, firstId });

  function settle(list: HTMLElement, grewAbove: boolean): void {
    if (place.current.following) list.scrollTop = list.scrollHeight;
    else if (grewAbove) list.scrollTop += list.scrollHeight - place.current.height;
    place.current.top = list.scrollTop;
    place.current.height = list.scrollHeight;
  }

  useLayoutEffect(() => {
    if (followKey) place.current.following = true;
  }, [followKey]);

  useLayoutEffect(() => {
    if (ref.current) settle(ref.current, firstId !== place.current.firstId);
    place.current.firstId = firstId;
  });

  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return undefined;

    list.onscroll = () => {
      // Only moving up stops the following: a list that shrinks under the reader also leaves its end.
      const nearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
      if (nearEnd || list.scrollTop < place.current.top) place.current.following = nearEnd;
      place.current.top = list.scrollTop;
      place.current.height = list.scrollHeight;
    };
    const resizes = new ResizeObserver(() => settle(list, false));
    resizes.observe(list);
    return () => resizes.disconnect();
  }, []);

  return ref;
}
