import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from './use-latest.ts';

type Events = WindowEventMap & DocumentEventMap;

/** Listens on the window, which the document's events also reach, while the component is shown. */
export function useListener<Name extends keyof Events>(
  name: Name,
  listener: (event: Events[Name]) => void,
): void {
  const latest = useLatest(listener);

  useLayoutEffect(() => {
    const relay = (event: Event) => latest.current(event as Events[Name]);
    addEventListener(name, relay);
    return () => removeEventListener(name, relay);
  }, [name]);
}
