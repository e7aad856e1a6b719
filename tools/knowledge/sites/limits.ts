export const MEGABYTE = 2 ** 20;

/** The limits of one reading of one site. Sizes count after decompression. */
export const SITE_LIMITS = {
  /** How many pages are asked for. */
  pages: 500,
  pageBytes: 2 * MEGABYTE,
  totalBytes: 200 * MEGABYTE,
  sitemaps: 20,
  sitemapBytes: 10 * MEGABYTE,
  /** How many links lie between the start and a page. */
  depth: 10,
  requestMs: 15_000,
  totalMs: 300_000,
};

export type SiteLimits = typeof SITE_LIMITS;
