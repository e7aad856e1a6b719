import { useInSight } from '../browser/use-in-sight.ts';
import { Button } from './button.tsx';

/** The button at the edge of a paged list. It also loads when it scrolls into view. */
export function LoadMore({ onLoad, children }: { onLoad(): void; children: string }) {
  const edge = useInSight((isInSight) => isInSight && onLoad());

  return (
    <div class="load-more" ref={edge}>
      <Button kind="quiet" onClick={onLoad}>
        {children}
      </Button>
    </div>
  );
}
