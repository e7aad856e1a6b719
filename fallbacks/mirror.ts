import { setImmediate as nextTick } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { BackupStore, Checkpoint } from './backup-store.ts';
import { causeOf } from './cause.ts';
import type { Feed } from './feed.ts';
import { persist } from './persist.ts';

/** However large the shop, scans take at most one part in this many of the primary's time. */
const REST_PER_SCAN = 20;

interface MirrorOptions<T> {
  feed: Feed<T>;
  store: BackupStore<T>;
  /** How often to scan everything, for the deletions and edits that following cannot see. */
  reconcileEveryMs: number;
  /** The longest wait after a failure. */
  retryEveryMs?: number;
  /** A shop need not have any of these records, so their absence is not worth a warning. */
  isOptional?: boolean;
  log: Logger;
}

/** Keeps a backup store current: scan, follow until another scan is due, and again. */
export class Mirror<T> {
  readonly #options: MirrorOptions<T>;
  readonly #stopping = new AbortController();
  #mustScan = false;
  #restUntilMs = 0;
  #primaryCount: number | undefined;
  #unreadable = 0;
  #countsDiffer = false;
  #failing = false;

  constructor(options: MirrorOptions<T>) {
    this.#options = options;
  }

  start(): void {
    const { signal } = this.#stopping;
    const onFailure = (error: Error) => this.#report(error);
    const run = async () => {
      while (!signal.aborted) await this.#cycle(signal);
    };
    void persist(run, { signal, maxWaitMs: this.#options.retryEveryMs, onFailure });
  }

  /** One full copy, for a caller that does not `start`. Rejects if the primary fails. */
  copyOnce(): Promise<void> {
    return this.#scan(this.#stopping.signal);
  }

  /** The store is not written to after this returns. */
  stop(): void {
    this.#stopping.abort();
  }

  async #cycle(signal: AbortSignal): Promise<void> {
    const { feed, store } = this.#options;
    const checkpoint = store.checkpoint();
    if (this.#mustScan || checkpoint?.feed !== feed.identity || this.#isScanDue(checkpoint)) {
      return this.#scan(signal);
    }

    for await (const progress of feed.follow(checkpoint.position, signal)) {
      signal.throwIfAborted();
      store.advance(progress);
      this.#report();
      this.#compareCounts(progress.count);
      if (this.#isScanDue(checkpoint)) return;
      await nextTick();
    }
    this.#mustScan = true;
    throw new Error("the position among the primary's changes was lost, so it is scanned again");
  }

  async #scan(signal: AbortSignal): Promise<void> {
    const { feed, store } = this.#options;
    const startedAtMs = Date.now();
    // Taken first, so that whatever changes during the scan is followed afterwards.
    const position = await feed.position();
    signal.throwIfAborted();

    const scan = store.beginScan(startedAtMs);
    let busyMs = 0;
    let seen = 0;
    let unreadable = 0;
    let batchStartedAt = performance.now();
    for await (const batch of feed.scan(signal)) {
      signal.throwIfAborted();
      scan.add(batch);
      seen += batch.length;
      unreadable += batch.filter(({ record }) => record === undefined).length;
      // A batch that sat out an outage says nothing about what scanning costs.
      busyMs += Math.min(performance.now() - batchStartedAt, 1_000);
      await nextTick();
      batchStartedAt = performance.now();
    }
    signal.throwIfAborted();

    // An empty primary is far more often a wrong database or a restore under way than a shop with no records.
    if (seen === 0 && !feed.covers && store.count() > 0)
      throw new Error('the primary is empty, so the backup is kept as it is');

    if (store.checkpoint()?.feed !== feed.identity) {
      if (seen > 0) this.#options.log.info({ records: seen }, 'the first copy of the primary is complete');
      else if (!this.#options.isOptional)
        this.#options.log.warn('the primary is empty: import into it, or check which database it names');
    }

    const covers = seen === 0 && feed.covers ? () => false : feed.covers;
    scan.complete(feed.identity, position, { covers, maySkip: feed.maySkip });
    this.#unreadable = unreadable;
    this.#mustScan = false;
    this.#countsDiffer = false;
    this.#restUntilMs = Date.now() + busyMs * REST_PER_SCAN;
    this.#report();
  }

  #isScanDue({ scannedAtMs }: Checkpoint): boolean {
    const now = Date.now();
    if (now < this.#restUntilMs) return false;
    return this.#countsDiffer || now >= scannedAtMs + this.#options.reconcileEveryMs;
  }

  /** Compared only when the primary's count moves: an estimate may stay wrong after a scan. */
  #compareCounts(count: number | undefined): void {
    if (count === this.#primaryCount) return;
    this.#primaryCount = count;
    if (count !== undefined && count !== this.#options.store.count() + this.#unreadable)
      this.#countsDiffer = true;
  }

  #report(error?: Error): void {
    const { log } = this.#options;
    if (error && !this.#failing) log.warn({ cause: causeOf(error) }, 'the backup is not being updated');
    if (!error && this.#failing) log.info('the backup is being updated again');
    this.#failing = error !== undefined;
  }
}
