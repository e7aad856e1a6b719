import type { Knowledge } from '../../../tools/knowledge/knowledge.ts';
import { SITE_LIMITS } from '../../../tools/knowledge/sites/limits.ts';
import { readSite } from '../../../tools/knowledge/sites/read-site.ts';
import { check, type Finding } from './check.ts';

const MAX_NAMED = 10;

/** The time for what follows the last request of a reading. */
const AFTER_READING_MS = 60_000;

/** Reads each help site once, and stores nothing. */
export function checkSites({ sites, overlay }: Knowledge): Promise<Finding>[] {
  return sites.statuses().map(({ address, isInSettings, articles, readAt }) => {
    async function read(signal: AbortSignal) {
      const options = {
        known: overlay.stored.titlesOf(address),
        mayBePrivate: sites.mayBePrivate(address),
        signal,
      };
      const { pages, leftOut, notes, trouble } = await readSite(address, options);
      if (trouble)
        throw new Error(articles > 0 ? `${trouble}. Its copy of ${readAt} is still served` : trouble);

      const unread = leftOut.filter(({ isGone }) => !isGone);
      const named = unread.slice(0, MAX_NAMED).map(({ url, cause }) => `${url} cannot be read: ${cause}`);
      const more =
        unread.length > MAX_NAMED ? [`${unread.length - MAX_NAMED} more pages cannot be read.`] : [];
      return {
        detail: `${pages.length} article${pages.length === 1 ? '' : 's'}`,
        advice: [...notes, ...named, ...more],
      };
    }

    const where = isInSettings ? 'knowledge.sites' : 'Knowledge in the console';
    return check(`Help site (${address})`, where, read, SITE_LIMITS.totalMs + AFTER_READING_MS);
  });
}
