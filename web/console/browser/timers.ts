import { useEffect, useState } from 'preact/hooks';
import { useLatest } from './use-latest.ts';

export function useInterval(tick: () => void, everyMs: number): void {
  const latest = useLatest(tick);

  useEffect(() => {
    const timer = setInterval(() => latest.current(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** The time, with a render every so often to keep it true. */
export function useNow(everyMs: number): number {
  const [, redraw] = useState({});
  useInterval(() => redraw({}), everyMs);
  return Date.now();
}

const TYPING_PAUSE_MS = 200;

/** The text of a search box, once its writer has paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);

  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return text === '' ? '' : settled;
}
