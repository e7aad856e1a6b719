import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { Clock } from '../../../fallbacks/clock.ts';
import { logFailure } from '../../../fallbacks/log-failure.ts';
import type { StoredArticles } from '../stored-articles.ts';
import { articleNameOf } from './address.ts';
import { SITE_LIMITS } from './limits.ts';
import { DISALLOWED } from './outcome.ts';
import { type LeftOut, readSite, type SiteReading } from './read-site.ts';

const LOOK_EVERY_MS = 5_000;
const RETRY_AFTER_MS = 15 * 60_000;

/** How long the copy of a site outlives its line in the settings, which another node may still have. */
const KEEP_UNLISTED_MS = 30 * 86_400_000;

const SITES_AT_ONCE = 2;
const MAX_LEFT_OUT = 100;

export interface SiteSettings {
  sites: string[];
  readEveryMs: number;
  allowPrivateSites: boolean;
}

interface Report {
  /** When the reading that is under way began, on any node. */
  startedAtMs?: number;
  triedAtMs?: number;
  /** When a reading last gave articles. */
  readAtMs?: number;
  trouble?: string;
  notes?: string[];
  /** `isKept` says that the page's last good copy is still served. */
  leftOut?: (LeftOut & { isKept: boolean })[];
  leftOutCount?: number;
  unreadCount?: number;
  /** The pages of the copy that turned visitors away, while others could be read. */
  locked?: string[];
}

interface Parts {
  stored: StoredArticles;
  settings: SiteSettings;
  clock: Clock;
  log: Logger;
  /** Called with the old and the new name of an article whose page has moved, before the new one is stored. */
  onMove(from: string, to: string): void;
  /** Brings the index up to date. */
  sync(): Promise<void>;
  signal: AbortSignal;
}

/** The pages that turn visitors away. If no page can be read, it is more likely Holdline that is shut out. */
const lockedIn = ({ leftOut, trouble }: SiteReading) =>
  trouble ? [] : leftOut.filter(({ isLocked }) => isLocked).map(({ url }) => url);

/** Each page of the copy that is now at a new address: one that it redirects to, or that has its title while it is gone. */
function movesIn({ pages, leftOut }: SiteReading, known: Map<string, string | undefined>) {
  const added = pages.filter(({ url }) => !known.has(url));
  return leftOut
    .filter(({ url }) => known.has(url))
    .flatMap(({ url: from, isGone, movedTo }) =>
      added
        .filter(
          ({ url, document: { title } }) => url === movedTo || (isGone && title && title === known.get(from)),
        )
        .map(({ url: to }) => ({ from, to })),
    );
}

/**
 * The addresses that a reading shows to be gone. A site that gives no article at all may be broken and not empty, so
 * it is believed only when it says the same twice running. Its robots.txt is always believed. A page that is
 * locked twice running has been made private.
 */
function goneIn(reading: SiteReading, before: Report): string[] {
  const { leftOut, trouble } = reading;
  const isBelieved = !trouble || (trouble === before.trouble && leftOut.every(({ isGone }) => isGone));
  return leftOut
    .filter(({ isGone, cause }) => isGone && (isBelieved || cause === DISALLOWED))
    .map(({ url }) => url)
    .concat(lockedIn(reading).filter((url) => before.locked?.includes(url)));
}

const instantOf = (ms: number | undefined) => (ms === undefined ? null : new Date(ms).toISOString());

/** Keeps the copy of each help centre current. */
export class Sites {
  readonly #parts: Parts;
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #inTurn = pLimit(SITES_AT_ONCE);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Whether a site may be on a private network. Whoever can write the settings file is trusted with that. */
  mayBePrivate(address: string): boolean {
    const { sites, allowPrivateSites } = this.#parts.settings;
    return allowPrivateSites || sites.includes(address);
  }

  statuses() {
    const { stored, settings, clock } = this.#parts;
    const reports = stored.reports<Report>();

    return stored.sites().map((address) => {
      const { startedAtMs, triedAtMs, readAtMs, trouble, ...report } = reports.get(address) ?? {};
      const isReadElsewhere = startedAtMs !== undefined && clock.now() - startedAtMs < SITE_LIMITS.totalMs;
      return {
        address,
        isInSettings: settings.sites.includes(address),
        articles: stored.titlesOf(address).size,
        isReading: this.#underWay.has(address) || isReadElsewhere,
        triedAt: instantOf(triedAtMs),
        readAt: instantOf(readAtMs),
        trouble,
        notes: report.notes ?? [],
        leftOut: (report.leftOut ?? []).map(({ url, cause, isKept }) => ({ url, cause, isKept })),
        leftOutCount: report.leftOutCount ?? 0,
        unreadCount: report.unreadCount ?? 0,
      };
    });
  }

  /** Reads a site now, or joins the reading that is under way. It never rejects. */
  read(address: string): Promise<void> {
    const { log, signal } = this.#parts;
    const reading =
      this.#underWay.get(address) ??
      this.#inTurn(() => this.#read(address))
        .catch((error) => {
          if (!signal.aborted) log.warn({ address, cause: causeOf(error) }, 'cannot store a help site');
        })
        .finally(() => this.#underWay.delete(address));
    this.#underWay.set(address, reading);
    return reading;
  }

  /** Reads the sites that have no copy yet, for a command that answers without the service. */
  async readNew(): Promise<void> {
    const unread = this.statuses().filter(({ readAt }) => readAt === null);
    await Promise.all(unread.map(({ address }) => this.read(address)));
  }

  /** Reads each site whenever it is due and this node leads, until the signal fires. */
  watch(isLeader: () => boolean): void {
    const { clock, log, signal } = this.#parts;
    const look = () => logFailure(log, 'cannot look at the help sites', () => isLeader() && this.#readDue());
    signal.addEventListener('abort', clock.every(LOOK_EVERY_MS, look));
    void look();
  }

  /** Resolves once no reading is under way. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay.values());
  }

  #readDue(): void {
    const { stored, settings, clock } = this.#parts;
    const [sites, reports] = [stored.sites(), stored.reports<Report>()];

    for (const address of sites) {
      const { triedAtMs = Number.NEGATIVE_INFINITY, trouble, leftOut } = reports.get(address) ?? {};
      const hasFailed = trouble !== undefined || leftOut?.some(({ isKept }) => isKept);
      const waitMs = hasFailed ? Math.min(RETRY_AFTER_MS, settings.readEveryMs) : settings.readEveryMs;
      if (clock.now() - triedAtMs >= waitMs) void this.read(address);
    }
    for (const [address, { triedAtMs = clock.now() }] of reports)
      if (!sites.includes(address) && clock.now() - triedAtMs > KEEP_UNLISTED_MS) stored.removeSite(address);
  }

  async #read(address: string): Promise<void> {
    const { stored, clock, log, sync, onMove, signal } = this.#parts;
    const isListed = () => stored.sites().includes(address);
    if (signal.aborted || !isListed()) return;

    const { startedAtMs: _interrupted, ...before } = stored.reports<Report>().get(address) ?? {};
    stored.putReport(address, { ...before, startedAtMs: clock.now() });
    let report: Report = before;
    try {
      const known = stored.titlesOf(address);
      const reading = await readSite(address, { known, mayBePrivate: this.mayBePrivate(address), signal });
      if (!isListed()) return;

      for (const { from, to } of movesIn(reading, known)) onMove(articleNameOf(from), articleNameOf(to));
      stored.updatePages(address, reading.pages, goneIn(reading, before));
      report = this.#reportOf(reading, before, stored.titlesOf(address));
      await sync();
    } finally {
      if (isListed()) stored.putReport(address, report);
    }

    if (report.trouble && !before.trouble)
      log.warn({ address, cause: report.trouble }, 'cannot read a help site; keeping its last copy');
    if (!report.trouble && before.trouble) log.info({ address }, 'a help site can be read again');
  }

  #reportOf(reading: SiteReading, before: Report, copy: Map<string, unknown>): Report {
    const { leftOut, notes, trouble } = reading;
    const now = this.#parts.clock.now();
    const marked = leftOut.map((page) => ({ ...page, isKept: copy.has(page.url) }));
    const urgency = ({ isKept, isGone }: (typeof marked)[number]) => Number(isKept) * 2 + Number(!isGone);
    return {
      triedAtMs: now,
      readAtMs: trouble ? before.readAtMs : now,
      trouble,
      notes,
      leftOut: marked.sort((one, other) => urgency(other) - urgency(one)).slice(0, MAX_LEFT_OUT),
      locked: lockedIn(reading).filter((url) => copy.has(url)),
      leftOutCount: leftOut.length,
      unreadCount: leftOut.filter(({ isGone }) => !isGone).length,
    };
  }
}
