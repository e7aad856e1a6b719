import robotsModule from 'robots-parser';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import { isSameHost, pageAddress } from './address.ts';
import { type Download, download, USER_AGENT } from './download.ts';
import type { SiteLimits } from './limits.ts';

// The package's types describe a default export, but it assigns the function to `module.exports`.
const parseRobots = robotsModule as unknown as typeof robotsModule.default;
type Robots = ReturnType<typeof parseRobots>;

/** RFC 9309 asks a crawler to follow five redirects and to read 500 KiB of robots.txt. */
const MAX_REDIRECTS = 5;
const MAX_ROBOTS_BYTES = 512_000;

const REDIRECTS = [301, 302, 303, 307, 308];
const PERMANENT = [301, 308];

/** How a request ended. `url` is the last address on its way, and `isTemporary` says that a redirect to it was. */
type Fetched = { url: string; isTemporary: boolean } & (
  | ({ kind: 'answered' } & Download)
  | { kind: 'elsewhere' }
  | { kind: 'disallowed' }
);

export interface ClientOptions {
  mayBePrivate: boolean;
  limits: SiteLimits;
  signal: AbortSignal;
}

export const redirectedElsewhere = (address: string) =>
  new Error(`it redirects to another host. If that is your help centre, use ${address}`);

/** Asks one host for what its robots.txt allows. No request leaves that host, whatever it redirects to. */
export class SiteClient {
  bytesRead = 0;
  readonly #start: string;
  readonly #options: ClientOptions;
  readonly #robots = new Map<string, Promise<Robots>>();

  constructor(start: string, options: ClientOptions) {
    this.#start = start;
    this.#options = options;
  }

  /** Rejects if the address or robots.txt cannot be reached. */
  get(address: string, maxBytes: number): Promise<Fetched> {
    return this.#follow(address, maxBytes, async (url) =>
      Boolean((await this.#robotsOf(url)).isAllowed(url, USER_AGENT)),
    );
  }

  /** The sitemaps that robots.txt names, on any host. */
  async sitemapsFor(address: string): Promise<string[]> {
    return (await this.#robotsOf(address)).getSitemaps().flatMap((link) => pageAddress(link, address) ?? []);
  }

  async #follow(
    address: string,
    maxBytes: number,
    isAllowed: (url: string) => Promise<boolean>,
  ): Promise<Fetched> {
    const { mayBePrivate, limits, signal: reading } = this.#options;
    let url = address;
    let isTemporary = false;

    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
      if (!isSameHost(url, this.#start)) return { kind: 'elsewhere', url, isTemporary };
      if (!(await isAllowed(url))) return { kind: 'disallowed', url, isTemporary };

      const reply = await withDeadline(
        (signal) => download(url, { maxBytes, mayBePrivate, signal }),
        limits.requestMs,
        reading,
      );
      this.bytesRead += reply.bytes.length;
      const [location] = reply.headers.location ?? [];
      const target = REDIRECTS.includes(reply.status) && location && pageAddress(location, url);
      if (!target) return { kind: 'answered', url, isTemporary, ...reply };

      url = target;
      isTemporary ||= !PERMANENT.includes(reply.status);
    }
    throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
  }

  #robotsOf(address: string): Promise<Robots> {
    const { href } = new URL('/robots.txt', address);
    const robots = this.#robots.get(href) ?? this.#readRobots(href);
    this.#robots.set(href, robots);
    return robots;
  }

  /** As RFC 9309 says, a missing file allows everything, and one that cannot be reached allows nothing. */
  async #readRobots(address: string): Promise<Robots> {
    const fetched = await this.#follow(address, MAX_ROBOTS_BYTES, async () => true);
    if (fetched.kind !== 'answered') {
      const { pathname, search } = new URL(this.#start);
      const keepsPaths = new URL(fetched.url).pathname === '/robots.txt';
      throw redirectedElsewhere(keepsPaths ? new URL(fetched.url).origin + pathname + search : fetched.url);
    }
    if (fetched.status >= 500 || fetched.status === 429)
      throw new Error(`its robots.txt answered ${fetched.status}, so no page may be read`);
    return parseRobots(address, new TextDecoder().decode(fetched.bytes));
  }
}
