/** How much one network may hold of something that all visitors draw on. */

/** The network of a program on this host that forwards for nobody. */
export const THIS_HOST = 'this-host';

/** An office may have most of what is given back within moments, since the rest is enough for the others. */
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

  /** Unless `isShared`, one network may take it all. */
  constructor(capacity: number, isShared: boolean) {
    this.#capacity = capacity;
    this.#isShared = isShared;
  }

  get total(): number {
    return this.#total;
  }

  /** This host has no share: it is the shop's own program, or a proxy behind which nobody can be told apart. */
  hasRoomFor(network: string): boolean {
    const free = this.#capacity - this.#total;
    if (!this.#isShared || network === THIS_HOST) return free > 0;
    return isWithinShare(this.#held.get(network) ?? 0, free, MOST);
  }

  /** Gives the function that gives it back, which is safe to call twice. */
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
