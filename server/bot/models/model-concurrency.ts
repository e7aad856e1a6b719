import type { Logger } from 'pino';
import { SharedCapacity, THIS_HOST } from '../../../fallbacks/share.ts';

/** A turn, or work for staff, which has no network. */
interface Holder {
  network?: string;
}

/** Bounds how many turns use a model at once. A turn over the limit is refused, never queued. */
export class ModelConcurrency {
  readonly #limit: number;
  readonly #slots: SharedCapacity;
  readonly #log: Logger;
  readonly #holds = new Map<Holder, { count: number; giveBack(): void }>();
  #isShedding = false;

  /** With `isShared`, one network cannot take every slot. */
  constructor(limit: number, isShared: boolean, log: Logger) {
    this.#limit = limit;
    this.#slots = new SharedCapacity(limit, isShared);
    this.#log = log;
  }

  /** Keeps a slot for the turn until `work` ends. Nested holds by one turn share one slot. */
  async hold<T>(turn: Holder, work: () => Promise<T>): Promise<T> {
    const hold = this.#holds.get(turn) ?? { count: 0, giveBack: this.#take(turn) };
    this.#holds.set(turn, hold);
    hold.count += 1;
    try {
      return await work();
    } finally {
      if (--hold.count === 0) this.#release(turn);
    }
  }

  #take({ network = THIS_HOST }: Holder): () => void {
    if (this.#slots.hasRoomFor(network)) return this.#slots.take(network);
    if (this.#slots.total < this.#limit)
      throw new Error(`this network has its share of capacity.modelTurns (${this.#limit})`);

    if (!this.#isShedding)
      this.#log.warn({ limit: this.#limit }, 'capacity.modelTurns is reached, so workflows answer the rest');
    this.#isShedding = true;
    throw new Error(`the turn would pass capacity.modelTurns (${this.#limit})`);
  }

  #release(turn: Holder): void {
    this.#holds.get(turn)?.giveBack();
    this.#holds.delete(turn);

    // Not at the first free slot, or a load that hovers at the limit would log every turn.
    if (!this.#isShedding || this.#holds.size > this.#limit / 2) return;
    this.#isShedding = false;
    this.#log.info('the models have room again');
  }
}
