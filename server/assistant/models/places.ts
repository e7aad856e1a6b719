import type { Logger } from 'pino';

/** Bounds how many turns use a model at once. One that finds no place is refused, never kept waiting. */
export class Places {
  readonly #limit: number;
  readonly #log: Logger;
  readonly #holds = new Map<object, number>();
  #isShedding = false;

  constructor(limit: number, log: Logger) {
    this.#limit = limit;
    this.#log = log;
  }

  /** Keeps a place for the turn until `work` ends. A turn has one place, however many holds it has on it. */
  async hold<T>(turn: object, work: () => Promise<T>): Promise<T> {
    if (!this.#holds.has(turn) && this.#holds.size >= this.#limit) this.#refuse();

    this.#holds.set(turn, (this.#holds.get(turn) ?? 0) + 1);
    try {
      return await work();
    } finally {
      this.#release(turn);
    }
  }

  #refuse(): never {
    if (!this.#isShedding)
      this.#log.warn({ limit: this.#limit }, 'capacity.modelTurns is reached, so workflows answer the rest');
    this.#isShedding = true;
    throw new Error(`the turn would pass capacity.modelTurns (${this.#limit})`);
  }

  #release(turn: object): void {
    const left = (this.#holds.get(turn) ?? 0) - 1;
    if (left > 0) this.#holds.set(turn, left);
    else this.#holds.delete(turn);

    // Not at the first free place, or a load that hovers at the limit would log every turn.
    if (!this.#isShedding || this.#holds.size > this.#limit / 2) return;
    this.#isShedding = false;
    this.#log.info('the models have room again');
  }
}
