import { setTimeout as wait } from 'node:timers/promises';
import { Breaker } from '../../../../fallbacks/breaker.ts';
import { causeOf } from '../../../../fallbacks/cause.ts';
import { Imap } from '../../../../fallbacks/clients/imap.ts';
import type { MailServer } from '../../../../fallbacks/clients/mail-server.ts';
import { Collector, type CollectorParts } from './collector.ts';
import { MailReader } from './mail-reader.ts';
import type { Shop } from './read-mail.ts';

/** How often to look for mail that the server has not announced. It also shows up a connection that has died. */
const POLL_EVERY_MS = 30_000;
const ASK_WHO_LEADS_EVERY_MS = 250;
const WATCH_EVERY_MS = 300_000;
const PROBE_MS = 60_000;
const RETRY_MS = { min: 100, max: 30_000 };

/** Servers end sessions as a matter of routine, so one failure is no outage. */
const FAILURES_TO_REPORT = 2;

interface Parts extends Omit<CollectorParts, 'imap' | 'reader'> {
  pollEveryMs?: number;
}

/** The support mailbox. While this node leads, it stays connected and collects new mail. It changes nothing there. */
export class Mailbox {
  readonly breaker: Breaker;
  readonly #parts: Parts;
  readonly #imap: Imap;
  readonly #reader: MailReader;
  readonly #collector: Collector;
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;
  #trouble: { error: unknown; failures: number } | undefined;

  constructor(settings: MailServer & Shop, parts: Parts) {
    this.#parts = parts;
    this.#imap = new Imap(settings);
    this.#reader = new MailReader(settings);
    this.#collector = new Collector(
      { ...parts, imap: this.#imap, reader: this.#reader },
      this.#stopping.signal,
      () => this.#noteProgress(),
    );
    this.breaker = new Breaker({
      name: 'mailbox',
      deadlineMs: PROBE_MS,
      probe: (signal) => this.#probe(signal),
      probeWaitMs: [RETRY_MS.min, RETRY_MS.max],
      watchEveryMs: WATCH_EVERY_MS,
    });
  }

  start(): void {
    this.#running = this.#run();
    void this.breaker.check();
  }

  /** Lets the mail that is being stored finish. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.breaker.stop();
    await this.#running;
    await this.#reader.close();
  }

  /** On the node that reads, the mailbox is up while reading works. Another node tries whether it could take over. */
  async #probe(signal: AbortSignal): Promise<void> {
    if (!this.#parts.isLeader()) return this.#imap.check(signal);
    if (this.#trouble && this.#trouble.failures >= FAILURES_TO_REPORT) throw this.#trouble.error;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    const rest = (waitMs: number) => wait(waitMs, undefined, { signal }).catch(() => {});
    let retryMs = RETRY_MS.min;

    while (!signal.aborted) {
      if (!this.#parts.isLeader()) {
        await rest(ASK_WHO_LEADS_EVERY_MS);
        continue;
      }

      const startedAtMs = performance.now();
      await this.#readWhileLeading().catch((error) => this.#noteFailure(error));
      const hasLasted = performance.now() - startedAtMs > RETRY_MS.max;
      retryMs = hasLasted ? RETRY_MS.min : Math.min(2 * retryMs, RETRY_MS.max);
      await rest(retryMs);
    }
  }

  async #readWhileLeading(): Promise<void> {
    const { isLeader, pollEveryMs = POLL_EVERY_MS } = this.#parts;
    const { signal } = this.#stopping;
    this.#collector.cursor();
    const folder = await this.#imap.open(signal);

    try {
      let lookAtMs = 0;
      while (!signal.aborted && isLeader()) {
        if (!(await folder.hasNews(ASK_WHO_LEADS_EVERY_MS)) && performance.now() < lookAtMs) continue;
        await this.#collector.collect(folder);
        this.#noteProgress();
        lookAtMs = performance.now() + pollEveryMs;
      }
    } finally {
      folder.close();
    }
  }

  #noteProgress(): void {
    this.#trouble = undefined;
  }

  #noteFailure(error: unknown): void {
    this.#trouble = { error, failures: (this.#trouble?.failures ?? 0) + 1 };
    if (this.#trouble.failures >= FAILURES_TO_REPORT) this.breaker.trip(causeOf(error));
  }
}
