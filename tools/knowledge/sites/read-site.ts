import { causeOf } from '../../../fallbacks/cause.ts';
import { selectInBackground } from '../background.ts';
import { crawl } from './crawl.ts';
import { SITE_LIMITS, type SiteLimits } from './limits.ts';
import type { SitePage } from './select-articles.ts';

export interface LeftOut {
  url: string;
  cause: string;
  /** The address is known to have no article. Otherwise it may have one again soon. */
  isGone: boolean;
  /** It turns visitors away. */
  isLocked?: boolean;
  /** Where it redirects to. */
  movedTo?: string;
}

export interface SiteReading {
  pages: SitePage[];
  leftOut: LeftOut[];
  /** The limits that were reached, and the sitemaps that could not be read, as sentences. */
  notes: string[];
  /** Why the site gave no article at all, worded to follow its address. */
  trouble?: string;
}

export interface ReadOptions {
  /** Whether the host may be on a private or loopback network. True by default, as for the settings file's sites. */
  mayBePrivate?: boolean;
  /** The title of each page in the last copy, by its address. */
  known?: Map<string, string | undefined>;
  limits?: Partial<SiteLimits>;
  signal?: AbortSignal;
}

function troubleOf(leftOut: LeftOut[], [note]: string[]): string {
  // A start page that lists the articles is as it should be, so the cause is with the pages after it.
  const telling = leftOut.find(({ isGone }) => !isGone) ?? leftOut[1] ?? leftOut[0];
  if (!telling) return `it lists no page to read${note ? `. ${note.slice(0, -1)}` : ''}`;
  return telling === leftOut[0] ? telling.cause : `it gave no article. At ${telling.url}, ${telling.cause}`;
}

/** Reads a help centre once, from its address or its sitemap's, and stores nothing. Rejects only if `signal` fires. */
export async function readSite(address: string, options: ReadOptions = {}): Promise<SiteReading> {
  const { mayBePrivate = true, known = new Map() } = options;
  const limits = { ...SITE_LIMITS, ...options.limits };
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(new Error('the reading ran out of time')), limits.totalMs);
  const signal = AbortSignal.any([timeUp.signal, ...(options.signal ? [options.signal] : [])]);

  try {
    const crawled = await crawl(new URL(address).href, [...known.keys()], { mayBePrivate, limits, signal });
    options.signal?.throwIfAborted();
    const { pages, misses } = await selectInBackground({
      crawled,
      known,
    });
    const leftOut = crawled.visits.flatMap(({ asked: url, url: end }) => {
      const miss = misses.get(url);
      if (!miss) return [];
      const { cause, isGone, isLocked } = miss;
      return [{ url, cause, isGone, isLocked, movedTo: end === url ? undefined : end }];
    });
    const { notes } = crawled;
    return { pages, leftOut, notes, trouble: pages.length === 0 ? troubleOf(leftOut, notes) : undefined };
  } catch (error) {
    options.signal?.throwIfAborted();
    return { pages: [], leftOut: [], notes: [], trouble: causeOf(error) };
  } finally {
    clearTimeout(timer);
  }
}
