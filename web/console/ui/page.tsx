import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface HeadedProps {
  title: string;
  about?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, about, actions, children }: HeadedProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the page scrolls, and may hold nothing else that takes the keyboard
    <div class="page" tabIndex={0}>
      <header class="heading">
        <div>
          <h1>{title}</h1>
          {about && <p>{about}</p>}
        </div>
        {actions}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, about, actions, children }: HeadedProps) {
  const titleId = useId();

  return (
    <section class="card" aria-labelledby={titleId}>
      <header class="heading">
        <div>
          <h2 id={titleId}>{title}</h2>
          {about && <p>{about}</p>}
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** One headline figure, in a `<dl class="figures">`. */
export function Figure({
  name,
  value,
  children,
}: {
  name: string;
  value: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="card">
      <dt>{name}</dt>
      <dd class="value">{value}</dd>
      <dd>{children}</dd>
    </div>
  );
}
