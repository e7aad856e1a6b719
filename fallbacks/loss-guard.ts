import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Tally } from './backup-scan.ts';
import type { BackupStore, Loss } from './backup-store.ts';
import { withDeadline } from './deadline.ts';

/** Fewer missing records than this are ordinary deletions, unless they are half of a very small shop's. */
const FEW = 5;

const SAMPLE_ROUND = 16;
const SAMPLE_SIZE = 6 * SAMPLE_ROUND;
const GENTLE_LOOK_UPS = 4;

/** An admin's word that the primary is right, although it lacks that much. */
export interface Acceptance extends Pick<Tally, 'lacking' | 'isEmpty'> {
  id: string;
}

export interface Acceptances {
  /** Those that this backup has yet to obey. */
  due(): Acceptance[];
  markObeyed(acceptances: Acceptance[]): void;
}

interface Options<T> {
  store: BackupStore<T>;
  /** The primary's name, with which the identity of its feed starts. */
  name: string;
  /** Absent for a primary that cannot be mirrored. */
  feedIdentity: string | undefined;
  /** Looks one record up in the primary. Gives nothing if the primary cannot say. */
  isInPrimary(record: T, signal: AbortSignal): Promise<boolean | undefined>;
  /** For each of those look-ups. */
  deadlineMs: number;
  /** Makes only a few of them at once. */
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

/** Decides whether a primary that answers is believed, by holding it against the backup. */
export class LossGuard<T> extends EventEmitter<{ lost: [cause: string] }> {
  readonly acceptances: Acceptances;
  readonly #options: Options<T>;
  readonly #identity: string;
  #loss: Loss | undefined;
  /** Only a sample has spoken of the loss, and narrowly, so a count may yet show it to be ordinary. */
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

  /** Takes up a loss that the last run left. For a service: a command could not see it mend. */
  resume(): void {
    const loss = this.#fromBackup(() => this.#options.store.losses().get(this.#identity), undefined);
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
    return this.#fromBackup(() => (this.#isSameShop() ? this.#options.store.findShown(terms) : []), []);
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

  /** Throws if the deletions that the mirror has lately followed add up to a large loss. */
  judgeDeletions(): void {
    const { store } = this.#options;
    const [held, lacking] = [store.countShown(), store.countRemoved()];
    const tally = { held, lacking, isEmpty: store.count() === 0 };
    if (isLarge(tally)) this.#declare({ ...tally, isEstimate: false });
  }

  /** Throws unless a scan shows the primary to be sound, to have mended, or to lack no more than was accepted. */
  judgeScan(tally: Tally, accepted: Acceptance[]): void {
    const counted = tally.isEmpty || this.#isSameShop() ? tally : { ...tally, lacking: 0 };
    if (accepted.some((one) => covers(one, counted))) return;

    // The loss has grown since, so an admin has to see it again.
    if (accepted.length > 0) this.acceptances.markObeyed(accepted);
    if (!this.#isBelievable(counted)) this.#declare({ ...counted, isEstimate: false });
  }

  /** Believes the primary again. `accepted` are the acceptances by which it does, if any. */
  endLoss(accepted: Acceptance[]): void {
    const { store } = this.#options;
    store.clearLosses();
    if (accepted.length > 0) this.acceptances.markObeyed(accepted);
    store.showsRemoved = false;
    this.#loss = undefined;
    this.#isInDoubt = false;
    this.#lackedBefore = undefined;
  }

  /** Rejects while the primary is not believed. One that has no mirror to see it mend is sampled again here. */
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

  /** After a loss, a restore that is nearly done is not enough: what is missing must be few, and have stopped changing. */
  #isBelievable(now: Tally): boolean {
    const isSteady = now.lacking === this.#lackedBefore;
    this.#lackedBefore = now.lacking;
    this.#isInDoubt &&= !isLarge(now);
    if (isLarge(now)) return false;
    return !this.#loss || now.lacking === 0 || (isSteady && (now.lacking < FEW || this.#isInDoubt));
  }

  #declare(loss: Loss): void {
    if (!isDeepStrictEqual(loss, this.#loss))
      this.#fromBackup(() => this.#options.store.setLoss(this.#identity, loss), undefined);
    this.#disbelieve(loss);
    this.requireSound();
  }

  #disbelieve(loss: Loss): void {
    this.#loss = loss;
    this.#options.store.showsRemoved = true;
    this.emit('lost', this.#options.describe(loss));
  }

  /** Asks in rounds, and stops as soon as the answer is plain: none is missing, or most are. */
  async #sample(): Promise<Tally> {
    const { store, feedIdentity, isInPrimary, deadlineMs, isGentle } = this.#options;
    // A primary that is not mirrored may have let old records go long ago, so it is asked for those it showed last.
    const draw = () => (feedIdentity ? store.sampleShown(SAMPLE_SIZE) : store.latestShown(SAMPLE_SIZE));
    const records = this.#fromBackup(() => (this.#isSameShop() ? draw() : []), []);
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

  /** What a sample with misses says of the whole backup. The deletions that the mirror has followed are counted, not sampled. */
  #scaled(sample: Tally): Loss {
    const { store, feedIdentity } = this.#options;
    const [held, removed] = this.#fromBackup<[number, number]>(
      () => [store.countShown(), store.countRemoved()],
      [sample.held, 0],
    );
    const lacking = removed + Math.round((sample.lacking / sample.held) * (held - removed));
    // A shop's only order is too few for a share, so it is taken for empty until the mirror's scan says otherwise.
    const isEmpty = feedIdentity !== undefined && held === 1 && lacking === 1;
    return { held, lacking, isEmpty, isEstimate: sample.held !== held - removed };
  }

  /** A copy of another kind of primary, such as a trial import from before MongoDB, says nothing of this one. */
  #isSameShop(): boolean {
    return this.#options.store.checkpoint()?.feed.startsWith(this.#options.name) ?? true;
  }

  /** A damaged backup is no witness, and must not cost a customer the primary's answer. Its own check reports it. */
  #fromBackup<Value>(use: () => Value, otherwise: Value): Value {
    try {
      return use();
    } catch {
      return otherwise;
    }
  }
}
