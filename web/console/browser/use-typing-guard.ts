import { useRef } from 'preact/hooks';
import { useListener } from './use-listener.ts';

/** The keys that show that someone has stopped typing, and is steering. */
const STEERS = /^(Tab|Escape|Arrow.*)$/;

/** AltGr, with which some keyboards type characters, is reported as Ctrl and Alt together. */
export const hasControl = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => (ctrlKey || metaKey) && !altKey;

/**
 * Keeps typing from pressing buttons. After a character, Space and Enter are part of the text until the user steers:
 * with the pointer, Tab, Escape or an arrow. So a sentence typed while a button has the focus presses nothing.
 */
export function useTypingGuard(): void {
  const isTyping = useRef(false);

  function guard(event: KeyboardEvent): void {
    const presses = event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
    if (presses && isTyping.current) event.preventDefault();
  }

  useListener('keydown', (event) => {
    if (STEERS.test(event.key)) isTyping.current = false;
    else if (/^(\S|Dead|Process)$/u.test(event.key) && !hasControl(event)) isTyping.current = true;
    guard(event);
  });
  // Firefox presses a button when Space is let go, whatever became of its `keydown`.
  useListener('keyup', guard);
  useListener('pointerdown', () => {
    isTyping.current = false;
  });
}
