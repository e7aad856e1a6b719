import pLimit, { type LimitFunction } from 'p-limit';

const MAX_NETWORKS = 100;

/**
 * Runs one password hash at a time, and networks take turns. Hashes share Node's four threads with files and
 * customers' identity tokens, which a batch of guesses would otherwise hold up.
 */
export class HashQueue {
  readonly #thread = pLimit(1);
  readonly #lanes = new Map<string, { inTurn: LimitFunction; jobs: number }>();

  hasRoomFor(network: string): boolean {
    return this.#lanes.has(network) || this.#lanes.size < MAX_NETWORKS;
  }

  async run<T>(network: string, hash: () => Promise<T>): Promise<T> {
    const lane = this.#lanes.get(network) ?? { inTurn: pLimit(1), jobs: 0 };
    this.#lanes.set(network, lane);
    lane.jobs += 1;
    try {
      return await lane.inTurn(() => this.#thread(hash));
    } finally {
      if (--lane.jobs === 0) this.#lanes.delete(network);
    }
  }
}
