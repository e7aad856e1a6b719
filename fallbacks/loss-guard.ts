import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Tally } from './backup-scan.ts';
import type { BackupStore, Loss } from './backup-store.ts';
import { withDeadline } from './deadline.ts';
import { tryOr } from './try-or.ts';

/** Fewer missing records than this are ordinary deletions, unless they are half of a very small shop's. */
const FEW = 5;

const SAMPLE_ROUND = 16;
const SAMPLE_SIZE = 6 * SAMPLE_ROUND;
const GENTLE_LOOK_UPS = 4;

/** An admin's confirmation that the primary is right to lack this many records. */
export interface Acceptance extends Pick<Tally, 'lacking' | 'isEmpty'> {
  id: string;
}

export interface Acceptances {
  /** The acceptances that this backup has yet to apply. */
  due(): Acceptance[];
  markApplied(acceptances: Acceptance[]): void;
}

interface Options<T> {
  store: BackupStore<T>;
  /** The primary's name, with which the identity of its feed starts. */
  name: string;
  /** The identity of the primary's feed; undefined if it cannot be mirrored. */
  feedIdentity: string | undefined;
  /** Whether the primary has a record; undefined if it cannot say. */
  isInPrimary(record: T, signal: AbortSignal): Promise<boolean | undefined>;
  /** The deadline of each `isInPrimary` call. */
  deadlineMs: number;
  /** Whether to run only a few of those calls at once, to spare an API. */
  isGentle?: boolean;
  acceptances: Acceptances;
  /** Words a loss for the operator. */
  describe(loss: Loss): string;
}

/** Whether a primary lacks too much of what the backup holds to be believed. */
export function isLarge({ lacking, held, isEmpty }: Tally): boolean {
  if (isEmpty) return lacking > 0;
  return (lacking >= 2 && lacking >= held / 2) || (lacking >= FEW && lacking >= held / 5);
}

/** Whether a loss is the one that was accepted, give or take ordinary deletions. */
function covers(accepted: Acceptance, { held, lacking, isEmpty }: Tally): boolean {
  const rest = { held: held - accepted.lacking, lacking: lacking - accepted.lacking };
  return !isLarge({ ...rest, isEmpty: isEmpty && !accepted.isEmpty });
}

/**
 * Compares the primary with the backup. One that has lost too many records is not believed: it counts as down.
 * A damaged backup is passed over, so that the primary still answers. The verifier reports the damage.
 */
export class LossGuard<T> extends EventEmitter<{ lost: [cause: string] }> {
  readonly acceptances: Acceptances;
  readonly #options: Options<T>;
  readonly #identity: string;
  #loss: Loss | undefined;
  /** Whether the loss rests only on a narrow sample, so that a full count may yet show ordinary deletions. */
  #isInDoubt = false;
  #lackedBefore: number | undefined;
  #auditing: Promise<unknown> = Promise.resolve();
  #nextAudit: Promise<void> | undefined;
  #recheckAt = 0;

  constructor(options: Options<T>) {
    super();
    const { name, feedIdentity = name, acceptances } = options;
    this.acceptances = acceptances;
    this.#options = options;
    this.#identity = feedIdentity;
  }

  /** Restores the loss that the last run recorded. Only the service calls it: a command would never see it end. */
  resume(): void {
    const loss = tryOr(() => this.#options.store.losses().get(this.#identity), undefined);
    if (loss) this.#disbelieve(loss);
  }

  get loss(): Loss | undefined {
    return this.#loss;
  }

  /** Throws while the primary is not believed. */
  requireSound(): void {
    if (this.#loss) throw new Error(this.#options.describe(this.#loss));
  }

  /** The records with any of these terms that the primary should have. */
  expected(terms: string[]): T[] {
    const { store, name } = this.#options;
    return tryOr(() => (store.isSameShop(name) ? store.findShown(terms) : []), []);
  }

  /**
   * Looks a sample of the backup up in the primary, and rejects if too much of it is missing. Callers share a sample,
   * but only one that starts after their call.
   */
  audit(): Promise<void> {
    this.#nextAudit ??= this.#auditing.then(async () => {
      this.#nextAudit = undefined;
      this.requireSound();
      const sample = await this.#sample();
      if (sample.lacking === 0) return;
      const loss = this.#scaled(sample);
      // Without a mirror there will be no count to correct it, so a few misses are not scaled up into many.
      if (!isLarge(this.#options.feedIdentity ? loss : sample)) return;
      this.#isInDoubt = loss.isEstimate && loss.lacking <= loss.held / 2;
      this.#declare(loss);
    });
    this.#auditing = this.#nextAudit.catch(() => {});
    return this.#nextAudit;
  }

  /** Throws if the primary's recent deletions add up to a large loss. */
  judgeDeletions(): void {
    const { store } = this.#options;
    const [held, lacking] = [store.countShown(), store.countRemoved()];
    const tally = { held, lacking, isEmpty: store.count() === 0 };
    if (isLarge(tally)) this.#declare({ ...tally, isEstimate: false });
  }

  /** Throws unless a scan shows the primary to be sound, to have mended, or to lack no more than was accepted. */
  judgeScan(tally: Tally, accepted: Acceptance[]): void {
    const { store, name } = this.#options;
    const counted = tally.isEmpty || store.isSameShop(name) ? tally : { ...tally, lacking: 0 };
    if (accepted.some((one) => covers(one, counted))) return;

    // The loss has grown since, so an admin has to see it again.
    if (accepted.length > 0) this.acceptances.markApplied(accepted);
    if (!this.#isBelievable(counted)) this.#declare({ ...counted, isEstimate: false });
  }

  /** Ends the loss, so that the primary is believed again, and marks `accepted` as applied. */
  endLoss(accepted: Acceptance[]): void {
    const { store } = this.#options;
    store.clearLosses();
    if (accepted.length > 0) this.acceptances.markApplied(accepted);
    store.showsRemoved = false;
    this.#loss = undefined;
    this.#isInDoubt = false;
    this.#lackedBefore = undefined;
  }

  /** Rejects while the primary is not believed. A primary with no mirror is sampled here, to see if it has mended. */
  async recheck(): Promise<void> {
    const { store, feedIdentity } = this.#options;
    const accepted = feedIdentity ? [] : this.acceptances.due();

    if (accepted.length > 0) {
      if (this.#loss) await store.removeSeen();
      this.endLoss(accepted);
    } else if (!feedIdentity && this.#loss && performance.now() >= this.#recheckAt) {
      const startedAt = performance.now();
      const sample = await this.#sample();
      // Samples take at most a tenth of the primary's time.
      this.#recheckAt = startedAt + (performance.now() - startedAt) * 10;
      if (this.#isBelievable(sample)) this.endLoss([]);
      else this.#declare(this.#scaled(sample));
    }
    this.requireSound();
  }

  /** Whether a tally clears the primary. After a loss, the missing records must be few and their count steady. */
  #isBelievable(now: Tally): boolean {
    const isSteady = now.lacking === this.#lackedBefore;
    this.#lackedBefore = now.lacking;
    this.#isInDoubt &&= !isLarge(now);
    if (isLarge(now)) return false;
    return !this.#loss || now.lacking === 0 || (isSteady && (now.lacking < FEW || this.#isInDoubt));
  }

  #declare(loss: Loss): void {
    if (!isDeepStrictEqual(loss, this.#loss))
      tryOr(() => this.#options.store.setLoss(this.#identity, loss), undefined);
    this.#disbelieve(loss);
    this.requireSound();
  }

  #disbelieve(loss: Loss): void {
    this.#loss = loss;
    this.#options.store.showsRemoved = true;
    this.emit('lost', this.#options.describe(loss));
  }

  /** Looks sampled records up in the primary in rounds, and stops as soon as none is missing, or most are. */
  async #sample(): Promise<Tally> {
    const { store, name, feedIdentity, isInPrimary, deadlineMs, isGentle } = this.#options;
    // A primary that is not mirrored may have let old records go long ago, so it is asked for those it showed last.
    const draw = () => (feedIdentity ? store.sampleShown(SAMPLE_SIZE) : store.latestShown(SAMPLE_SIZE));
    const records = tryOr(() => (store.isSameShop(name) ? draw() : []), []);
    const inTurn = pLimit(isGentle ? GENTLE_LOOK_UPS : SAMPLE_ROUND);
    const ask = (record: T) =>
      inTurn(() => withDeadline((signal) => isInPrimary(record, signal), deadlineMs));

    const answers: boolean[] = [];
    let lacking = 0;
    for (let from = 0; from < records.length; from += SAMPLE_ROUND) {
      const round = Promise.all(records.slice(from, from + SAMPLE_ROUND).map(ask));
      answers.push(...(await round.finally(() => inTurn.clearQueue())).filter((is) => is !== undefined));
      lacking = answers.filter((isThere) => !isThere).length;
      if (lacking === 0 || lacking > answers.length / 2) break;
    }
    return { held: answers.length, lacking, isEmpty: false };
  }

  /** Scales a sample with misses up to the whole backup. Deletions that the mirror followed are counted exactly. */
  #scaled(sample: Tally): Loss {
    const { store, feedIdentity } = this.#options;
    const [held, removed] = tryOr<[number, number]>(
      () => [store.countShown(), store.countRemoved()],
      [sample.held, 0],
    );
    const lacking = removed + Math.round((sample.lacking / sample.held) * (held - removed));
    // A shop's only order is too few for a share, so it is taken for empty until the mirror's scan says otherwise.
    const isEmpty = feedIdentity !== undefined && held === 1 && lacking === 1;
    return { held, lacking, isEmpty, isEstimate: sample.held !== held - removed };
  }
}
