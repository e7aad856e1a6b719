import { useEffect, useRef } from 'preact/hooks';

/** Calls `onSight` whenever the element scrolls into sight, and if it is in sight when `renewal` changes. */
export function useInSight<Target extends Element>(onSight: () => void, renewal: unknown[]) {
  const ref = useRef<Target>(null);

  useEffect(() => {
    const watch = new IntersectionObserver((sightings) => sightings.at(-1)?.isIntersecting && onSight());
    if (ref.current) watch.observe(ref.current);
    return () => watch.disconnect();
  }, renewal);

  return ref;
}
