import type { Page, Sitemap } from './parsing.ts';

/** Why an address gave no article. One that `isGone` is known to have none; any other may have one again soon. */
export interface Miss {
  kind: 'miss';
  cause: string;
  isGone: boolean;
  /** The address turns visitors away, as a page does that has been made private. */
  isLocked?: boolean;
}

/** What became of one address. `url` is where its redirects ended. */
export interface Visit {
  asked: string;
  url: string;
  isTemporary: boolean;
  status?: number;
  found: Page | Sitemap | Miss;
}

export const gone = (cause: string): Miss => ({ kind: 'miss', cause, isGone: true });
export const failed = (cause: string): Miss => ({ kind: 'miss', cause, isGone: false });
export const locked = (cause: string): Miss => ({ ...failed(cause), isLocked: true });

export const DISALLOWED = 'robots.txt does not allow it';

export const isPage = (found: Visit['found']): found is Page => 'document' in found;
export const isSitemap = (found: Visit['found']): found is Sitemap => 'entries' in found;

export interface Crawled {
  /** The start comes first, unless it is a sitemap. */
  visits: Visit[];
  /** What the site gave for an address that cannot exist. */
  probe: Visit;
  /** The addresses that are links of an endless chain, such as a calendar's months. */
  endless: Set<string>;
  /** The limits that were reached, and the sitemaps that could not be read, as sentences. */
  notes: string[];
}
