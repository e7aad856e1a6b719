import { useLayoutEffect, useRef } from 'preact/hooks';

export function Problem({ id, text }: { id?: string; text: string }) {
  const line = useRef<HTMLParagraphElement>(null);

  // At the foot of the transcript it would otherwise appear just out of sight.
  useLayoutEffect(() => {
    line.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <p ref={line} id={id} class="problem" role="alert">
      {text}
    </p>
  );
}
