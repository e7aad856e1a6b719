import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Moves the focus to `region` when a render removes the focused control, so that it does not fall to the page. */
export function useKeptFocus(region: RefObject<HTMLElement | null>): void {
  const hadFocus = region.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) region.current?.focus({ preventScroll: true });
  });
}
