import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { useListener } from './use-listener.ts';

export function navigate(address: string): void {
  if (address === location.pathname + location.search) return;
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useAddress(): URL {
  const [href, setHref] = useState(location.href);
  useListener('popstate', () => setHref(location.href));
  return new URL(href);
}

type LinkProps = Pick<ComponentProps<'a'>, 'children' | 'class' | 'title' | 'aria-label'> & {
  href: string;
  isCurrent?: boolean;
};

/** A link within the console. A click that asks for a new tab or window is left to the browser. */
export function Link({ isCurrent, ...anchor }: LinkProps) {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(anchor.href);
  }

  return <a {...anchor} href={anchor.href} aria-current={isCurrent ? 'page' : undefined} onClick={follow} />;
}
