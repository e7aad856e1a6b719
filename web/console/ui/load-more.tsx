import { useEffect, useRef } from 'preact/hooks';
import { useLatest } from '../browser/use-latest.ts';
import { Button } from './button.tsx';

/** The edge of a paged list. It presses itself on scrolling into view. */
export function LoadMore({ onLoad, children }: { onLoad(): void; children: string }) {
  const edge = useRef<HTMLDivElement>(null);
  const latest = useLatest(onLoad);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) latest.current();
    });
    if (edge.current) observer.observe(edge.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="load-more" ref={edge}>
      <Button kind="quiet" onClick={onLoad}>
        {children}
      </Button>
    </div>
  );
}
