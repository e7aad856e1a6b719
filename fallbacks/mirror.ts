import { setImmediate as nextTick } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { BackupStore } from './backup-store.ts';
import { causeOf } from './cause.ts';
import type { Feed, FeedChange } from './feed.ts';
import { type Acceptance, isLarge, type LossGuard } from './loss-guard.ts';
import { retryForever } from './retry-forever.ts';

/** The pause after a scan, as a multiple of its duration, which bounds the load that a large shop's primary gets. */
const REST_PER_SCAN = 20;

/** The shorter multiple for a primary that is not believed, since customers are waiting for it to mend. */
const REST_PER_COMPARISON = 4;

interface MirrorOptions<T> {
  feed: Feed<T>;
  store: BackupStore<T>;
  /** Keeps a large loss from reaching the backup. Without a guard, only an empty scan is refused. */
  guard?: LossGuard<T>;
  /** Throws while another mirror's guard does not believe the primary. */
  requireSound?: () => void;
  /** How often to scan everything, for the deletions and edits that following cannot see. */
  reconcileEveryMs: number;
  /** The longest wait after a failure. */
  retryEveryMs?: number;
  /** Whether a shop may have no such records, so that an empty primary is not worth a warning. */
  isOptional?: boolean;
  log: Logger;
}

/** Keeps a backup store current: scan, follow until another scan is due, and again. Its schedule reads no wall clock. */
export class Mirror<T> {
  readonly #options: MirrorOptions<T>;
  readonly #stopping = new AbortController();
  #mustScan = false;
  #scanAt: number | undefined;
  #restUntil = 0;
  #compareAt = 0;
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
    void retryForever(run, { signal, maxWaitMs: this.#options.retryEveryMs, onFailure });
  }

  /** Makes one full copy, for a caller that does not `start`. Rejects if the primary fails. */
  copyOnce(): Promise<void> {
    return this.#scan(this.#stopping.signal);
  }

  /** Stops the mirror. The store is not written to after this returns. */
  stop(): void {
    this.#stopping.abort();
  }

  async #cycle(signal: AbortSignal): Promise<void> {
    const { feed, store, guard } = this.#options;
    const position = store.checkpoint()?.position;
    if (position === undefined || this.#isScanDue()) return this.#scan(signal);

    for await (const progress of feed.follow(position, signal)) {
      signal.throwIfAborted();
      this.#requireSound();
      if (store.advance(progress)) guard?.judgeDeletions();
      this.#report();
      this.#compareCounts(progress.count);
      await store.purgeRemoved();
      if (this.#isScanDue()) return;
      await nextTick();
    }
    this.#mustScan = true;
    throw new Error("the position among the primary's changes was lost, so it is scanned again");
  }

  async #scan(signal: AbortSignal): Promise<void> {
    const { feed, store, guard, reconcileEveryMs } = this.#options;
    const accepted = guard?.acceptances.due() ?? [];
    const endsLoss = accepted.length > 0 || guard?.loss !== undefined;
    const requireSound = () => endsLoss || this.#requireSound();

    // Before anything is stored, so that a wrong or half-restored database leaves no mark on the backup.
    requireSound();
    if (guard) await (endsLoss ? this.#compare(guard, accepted, signal) : guard.audit());

    const [startedAtMs, startedAt] = [Date.now(), performance.now()];
    // Taken first, so that whatever changes during the scan is followed afterwards.
    const position = await feed.position();
    signal.throwIfAborted();

    const scan = store.beginScan(startedAtMs);
    const { seen, unreadable, busyMs } = await this.#readAll(signal, (batch) => {
      requireSound();
      scan.add(batch);
    });
    const tally = await scan.tally(feed);
    signal.throwIfAborted();

    requireSound();
    guard?.judgeScan(tally, accepted);
    if (!guard && tally.isEmpty && tally.lacking > 0)
      throw new Error('the primary is empty, so the backup is kept as it is');

    if (store.checkpoint()?.feed !== feed.identity) this.#reportFirstCopy(seen);
    await scan.complete(feed.identity, position, feed, accepted.length > 0);
    requireSound();
    guard?.endLoss(accepted);

    this.#unreadable = unreadable;
    this.#mustScan = false;
    this.#countsDiffer = false;
    this.#scanAt = startedAt + reconcileEveryMs;
    this.#restUntil = performance.now() + busyMs * REST_PER_SCAN;
    this.#report();
  }

  /** Reads a primary that is not believed, and stores none of it. Rejects unless it has mended, or its loss is accepted. */
  async #compare(guard: LossGuard<T>, accepted: Acceptance[], signal: AbortSignal): Promise<void> {
    const { feed, store } = this.#options;
    if (accepted.length === 0 && performance.now() < this.#compareAt) guard.requireSound();

    const scan = store.beginScan(Date.now());
    const { busyMs } = await this.#readAll(signal, (batch) => scan.markSeen(batch));
    const tallyingFrom = performance.now();
    const tally = await scan.tally(feed);
    signal.throwIfAborted();

    this.#compareAt = performance.now() + (busyMs + performance.now() - tallyingFrom) * REST_PER_COMPARISON;
    guard.judgeScan(tally, accepted);
  }

  async #readAll(signal: AbortSignal, take: (batch: FeedChange<T>[]) => void) {
    const read = { seen: 0, unreadable: 0, busyMs: 0 };
    let batchStartedAt = performance.now();

    for await (const batch of this.#options.feed.scan(signal)) {
      signal.throwIfAborted();
      take(batch);
      read.seen += batch.length;
      read.unreadable += batch.filter(({ record }) => record === undefined).length;
      // A batch that sat out an outage says nothing about what scanning costs.
      read.busyMs += Math.min(performance.now() - batchStartedAt, 1_000);
      await nextTick();
      batchStartedAt = performance.now();
    }
    signal.throwIfAborted();
    return read;
  }

  #requireSound(): void {
    this.#options.guard?.requireSound();
    this.#options.requireSound?.();
  }

  #isScanDue(): boolean {
    const { feed, store, guard, reconcileEveryMs } = this.#options;
    const checkpoint = store.checkpoint();
    if (this.#mustScan || checkpoint?.feed !== feed.identity || checkpoint.mustScan) return true;
    if (guard && (guard.loss || guard.acceptances.due().length > 0)) return true;

    const now = performance.now();
    this.#scanAt ??= now + reconcileEveryMs - Math.max(0, Date.now() - checkpoint.scannedAtMs);
    return now >= this.#restUntil && (this.#countsDiffer || now >= this.#scanAt);
  }

  /** Schedules a scan if the primary's count has moved and differs from ours. An estimate may stay wrong for good. */
  #compareCounts(count: number | undefined): void {
    if (count === this.#primaryCount) return;
    this.#primaryCount = count;
    if (count === undefined) return;

    const { store } = this.#options;
    const held = store.countShown() - store.countRemoved();
    this.#countsDiffer ||= count !== store.count() + this.#unreadable;
    // A sharp drop does not wait for the rest after the last scan.
    this.#mustScan ||= isLarge({ held, lacking: held - count, isEmpty: count === 0 });
  }

  #reportFirstCopy(records: number): void {
    const { log, isOptional } = this.#options;
    if (records > 0) log.info({ records }, 'the first copy of the primary is complete');
    else if (!isOptional) log.warn('the primary is empty: import into it, or check which database it names');
  }

  #report(error?: Error): void {
    const { log } = this.#options;
    if (error && !this.#failing) log.warn({ cause: causeOf(error) }, 'the backup is not being updated');
    if (!error && this.#failing) log.info('the backup is being updated again');
    this.#failing = error !== undefined;
  }
}
