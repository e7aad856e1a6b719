import { useEffect, useState } from 'preact/hooks';

const measure = () => ({
  '--visible-top': `${window.visualViewport?.offsetTop ?? 0}px`,
  '--visible-height': `${window.visualViewport?.height ?? window.innerHeight}px`,
});

/** The part of the screen above a phone's keyboard, as CSS variables. No CSS unit follows the keyboard. */
export function useVisibleArea(): Record<string, string> {
  const [area, setArea] = useState(measure);

  useEffect(() => {
    const listening = new AbortController();
    for (const event of ['resize', 'scroll']) {
      window.visualViewport?.addEventListener(event, () => setArea(measure()), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return area;
}
