import type { ComponentChildren } from 'preact';
import type { SafeLink } from '../markdown/links.ts';

/** A link that opens in a new tab, so that the chat stays where it is. */
export function OutwardLink({ link, children }: { link: SafeLink; children?: ComponentChildren }) {
  return (
    <a href={link.href} title={link.host} target="_blank" rel="noopener noreferrer">
      <bdi>{link.label}</bdi>
      {children}
    </a>
  );
}
