import { useEffect, useState } from 'preact/hooks';
import { useLatest } from './use-latest.ts';

export function useInterval(tick: () => void, everyMs: number): void {
  const latest = useLatest(tick);

  useEffect(() => {
    const timer = setInterval(() => latest.current(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** The current time. The component renders again every `everyMs`. */
export function useNow(everyMs: number): number {
  const [, redraw] = useState({});
  useInterval(() => redraw({}), everyMs);
  return Date.now();
}

const TYPING_PAUSE_MS = 200;

/** A search box's text, updated once typing pauses, or at once when it is cleared. */
export function useDebounced(text: string): string {
  const [debounced, setDebounced] = useState(text);

  useEffect(() => {
    const timer = setTimeout(() => setDebounced(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return text === '' ? '' : debounced;
}
