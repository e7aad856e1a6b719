import { useEffect, useRef } from 'preact/hooks';
import { useLatest } from './use-latest.ts';

/** Returns a ref, and calls `onChange` whenever its element scrolls into or out of view. */
export function useInSight(onChange: (isInSight: boolean) => void) {
  const ref = useRef<HTMLDivElement>(null);
  const latest = useLatest(onChange);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      latest.current(entries.at(-1)?.isIntersecting ?? false),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);

  return ref;
}
