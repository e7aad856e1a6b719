import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** When a render removes the control that has the focus, `region` takes it, and not the top of the page. */
export function useKeptFocus(region: RefObject<HTMLElement | null>): void {
  const hadFocus = region.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) region.current?.focus({ preventScroll: true });
  });
}
