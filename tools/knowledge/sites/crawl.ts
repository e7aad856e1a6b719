/** Finds a help centre's pages, by its sitemaps or else by its links, and fetches each once. */
import { randomUUID } from 'node:crypto';
import { setImmediate as nextPass } from 'node:timers/promises';
import { isSameHost, isUnder, mayBePage, shapeOf } from './address.ts';
import { MEGABYTE } from './limits.ts';
import { type Crawled, DISALLOWED, gone, isPage, isSitemap, locked, type Visit } from './outcome.ts';
import { type ClientOptions, redirectedElsewhere, SiteClient } from './site-client.ts';
import { visit } from './visit.ts';

const PAGES_AT_ONCE = 4;

/** How many addresses may wait for each page of the limit. Those that robots.txt forbids use none of the limit. */
const ADDRESSES_PER_PAGE = 10;

/** The length at which a chain of pages, each linked only from another with the same shape of address, is endless. */
const ENDLESS_CHAIN = 5;

interface Lead {
  url: string;
  depth: number;
  /** How many pages in a row before this one have its shape of address. */
  chain: number;
  /** A chain goes on from this page. */
  hasNext?: boolean;
}

/** A visit, as a miss if a redirect took it off the site's path. A page that was beside that path may move for good. */
function confined(one: Visit, isWanted: (url: string) => boolean): Visit {
  const { asked, url, isTemporary, found } = one;
  if (url === asked || isWanted(url) || !['article', 'script'].includes(found.kind)) return one;
  if (isTemporary) return { ...one, found: locked(`it redirects to ${url}`) };
  return isWanted(asked) ? { ...one, found: gone(`it has moved off the site's path, to ${url}`) } : one;
}

class Crawler {
  readonly #address: string;
  readonly #options: ClientOptions;
  readonly #client: SiteClient;
  readonly #notes = new Set<string>();
  readonly #waiting: Lead[] = [];
  readonly #leads = new Map<string, Lead>();
  readonly #endlessShapes = new Set<string>();
  /** The addresses under which pages are wanted. A sitemap that is given as the start has none, and counts whole. */
  #tops: string[] | undefined;

  constructor(address: string, options: ClientOptions) {
    this.#address = address;
    this.#options = options;
    this.#client = new SiteClient(address, options);
  }

  async run(known: string[]): Promise<Crawled> {
    const { limits } = this.#options;
    // Read apart from the start, so that the cause is the whole site's if robots.txt cannot be had.
    const named = await this.#client.sitemapsFor(this.#address);
    const start = await this.#visit(this.#address, limits.sitemapBytes);
    if (!isSameHost(start.url, this.#address)) throw redirectedElsewhere(start.url);

    const probe = await this.#visit(new URL(`holdline-${randomUUID()}`, start.url).href, limits.pageBytes);
    this.#tops = isSitemap(start.found) ? undefined : [...new Set([this.#address, start.url])];
    const isWanted = (url: string) => this.#tops?.some((top) => isUnder(top, url)) ?? true;
    const visits = isSitemap(start.found) ? [] : [start];
    const first: Lead = { url: start.url, depth: 0, chain: 0 };
    for (const url of [start.asked, start.url]) this.#leads.set(url, first);

    const listed = await this.#entriesOf(
      isSitemap(start.found) ? [start] : await this.#sitemapsNear(start.url, named),
    );
    const followsLinks = !isSitemap(start.found) && listed.every((url) => this.#leads.has(url));
    const follow = ({ found }: Visit, from: Lead) => {
      if (followsLinks && isPage(found))
        this.#follow(
          [...found.contentLinks, ...found.links].filter((url) => !this.#leads.has(url) && isWanted(url)),
          from,
          found.kind === 'article',
        );
    };

    for (const url of listed) this.#add({ url, depth: 1, chain: 0 });
    follow(start, first);
    // A page such as /pages/help may only point at articles that are beside it, and not under it.
    if (this.#waiting.length === 0 && start.found.kind === 'list')
      this.#follow(start.found.contentLinks, first, false);

    // The last copy's pages are asked for even if nothing links to them now: only their answer shows them gone.
    const unlinked = [...known];
    let asked = visits.length;
    while (this.#waiting.length + unlinked.length > 0 && this.#isWithinLimits(asked)) {
      if (this.#waiting.length === 0)
        for (const url of unlinked.splice(0)) this.#add({ url, depth: 1, chain: 0 });
      const leads = this.#waiting.splice(0, Math.min(PAGES_AT_ONCE, limits.pages - asked));
      const done = await Promise.all(
        leads.map(async (lead) => ({ lead, one: await this.#visit(lead.url, limits.pageBytes) })),
      );

      for (const { lead, one } of done) {
        visits.push(confined(one, isWanted));
        if (one.found.kind !== 'miss' || one.found.cause !== DISALLOWED) asked += 1;
        follow(one, lead);
      }
      if (done.some(({ one }) => one.status === 429)) {
        this.#notes.add('Stopped early, because the site answered 429: too many requests.');
        break;
      }
      await nextPass();
    }

    const isEndless = ({ url, depth, chain, hasNext }: Lead) =>
      depth > 0 && (chain > 0 || hasNext) && this.#endlessShapes.has(shapeOf(url));
    const endless = new Set([...this.#leads.values()].filter(isEndless).map(({ url }) => url));
    return { visits, probe, endless, notes: [...this.#notes] };
  }

  #visit(url: string, maxBytes: number): Promise<Visit> {
    return visit(this.#client, url, maxBytes, this.#options.signal, this.#tops);
  }

  #add(lead: Lead): void {
    const { limits } = this.#options;
    if (this.#leads.has(lead.url) || !isSameHost(lead.url, this.#address) || !mayBePage(lead.url)) return;

    if (lead.depth > limits.depth) this.#reach(`${limits.depth} links from the start`);
    else if (this.#leads.size >= limits.pages * ADDRESSES_PER_PAGE) this.#reach(`${limits.pages} pages`);
    else {
      this.#leads.set(lead.url, lead);
      this.#waiting.push(lead);
    }
  }

  /** Queues a page's links. A list's next page has the list's shape, so only articles make a chain. */
  #follow(links: string[], from: Lead, isArticle: boolean): void {
    const shape = shapeOf(from.url);
    for (const url of links.filter((link) => !this.#leads.has(link))) {
      const chain = isArticle && shapeOf(url) === shape ? from.chain + 1 : 0;
      from.hasNext ||= chain > 0;
      if (chain >= ENDLESS_CHAIN) this.#endlessShapes.add(shape);
      else this.#add({ url, depth: from.depth + 1, chain });
    }
  }

  /** The sitemaps that robots.txt names, or else the usual one, if the site has it. */
  async #sitemapsNear(url: string, named: string[]): Promise<(string | Visit)[]> {
    if (named.length > 0) return named;
    const usual = await this.#visit(new URL('/sitemap.xml', url).href, this.#options.limits.sitemapBytes);
    return isSitemap(usual.found) ? [usual] : [];
  }

  /** The pages of this host in some sitemaps, and in those that they list. */
  async #entriesOf(sitemaps: (string | Visit)[]): Promise<string[]> {
    const { limits } = this.#options;
    const waiting = new Set(sitemaps);
    const entries: string[][] = [];

    for (const sitemap of waiting) {
      if (entries.length >= limits.sitemaps) this.#reach(`${limits.sitemaps} sitemaps`);
      if (entries.length >= limits.sitemaps || !this.#isWithinLimits(0)) break;

      const { asked, found } =
        typeof sitemap === 'string' ? await this.#visit(sitemap, limits.sitemapBytes) : sitemap;
      const own = isSitemap(found) ? found.entries : [];
      entries.push(found.kind === 'urlset' ? own : []);

      if (!isSameHost(asked, this.#address))
        this.#notes.add(`The sitemap ${asked} is on another host, and is not read.`);
      else if (found.kind === 'miss') this.#notes.add(`The sitemap ${asked} cannot be read: ${found.cause}.`);
      else if (isSitemap(found) && found.listsOtherHosts)
        this.#notes.add(`The sitemap ${asked} lists other hosts, which are not read.`);

      // A shop's sitemaps of products come first in its index, and would use up the limit.
      const isOfProducts = (url: string) => Number(/product/i.test(new URL(url).pathname));
      if (found.kind === 'sitemapindex')
        for (const url of own.sort((one, other) => isOfProducts(one) - isOfProducts(other))) waiting.add(url);
    }
    return entries.flat().slice(0, limits.pages * ADDRESSES_PER_PAGE);
  }

  #isWithinLimits(asked: number): boolean {
    const { limits, signal } = this.#options;
    const reached =
      (signal.aborted && `${limits.totalMs / 1_000} seconds`) ||
      (asked >= limits.pages && `${limits.pages} pages`) ||
      (this.#client.bytesRead >= limits.totalBytes && `${limits.totalBytes / MEGABYTE} MB`);
    if (reached) this.#reach(reached);
    return !reached;
  }

  #reach(limit: string): void {
    this.#notes.add(`Reached the limit of ${limit}, so some pages were not read.`);
  }
}

/** Crawls until `signal` fires. Rejects if robots.txt cannot be reached, or the start leads to another host. */
export const crawl = (address: string, known: string[], options: ClientOptions) =>
  new Crawler(address, options).run(known);
