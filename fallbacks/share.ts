/** Limits how much of a capacity, which all visitors draw on, one network may use. */

/** The network name for a request from this host that was not forwarded for anyone else. */
export const THIS_HOST = 'this-host';

/** One network's share. It is large, for an office: the capacity frees up within moments, so the rest is enough. */
const MOST = 3 / 4;

/**
 * Whether a network that has `held` may take more: while it has less than `share` of what the others leave.
 * So a network that holds nothing is served until nothing is free, and each that takes its fill leaves some.
 */
export function isWithinShare(held: number, free: number, share: number): boolean {
  return held < (held + free) * share;
}

/** Counts what each network holds of a capacity that is taken and given back, such as connections. */
export class SharedCapacity {
  readonly #capacity: number;
  readonly #isShared: boolean;
  readonly #held = new Map<string, number>();
  #total = 0;

  /** With `isShared` false, one network may take the whole capacity. */
  constructor(capacity: number, isShared: boolean) {
    this.#capacity = capacity;
    this.#isShared = isShared;
  }

  get total(): number {
    return this.#total;
  }

  /** Whether a network may take more. This host is not limited: it is the shop's program, or a proxy for everyone. */
  hasRoomFor(network: string): boolean {
    const free = this.#capacity - this.#total;
    if (!this.#isShared || network === THIS_HOST) return free > 0;
    return isWithinShare(this.#held.get(network) ?? 0, free, MOST);
  }

  /** Takes some capacity. Returns the function that releases it, which is safe to call twice. */
  take(network: string, amount = 1): () => void {
    let kept = amount;
    this.#add(network, kept);
    return () => {
      this.#add(network, -kept);
      kept = 0;
    };
  }

  #add(network: string, amount: number): void {
    const held = (this.#held.get(network) ?? 0) + amount;
    if (held > 0) this.#held.set(network, held);
    else this.#held.delete(network);
    this.#total += amount;
  }
}
