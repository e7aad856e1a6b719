import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Grows and shrinks a text box with its text. */
export function useFittedHeight(box: RefObject<HTMLTextAreaElement | null>, text: string): void {
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = 'auto';
    box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);
}
