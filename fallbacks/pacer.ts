import { setImmediate as nextRound } from 'node:timers/promises';

/** How long a run of small jobs may keep the event loop before it gets to its sockets and timers again. */
export const SLICE_MS = 10;

/** Resolves once all pending promise jobs have run: a tick queued from a promise job comes after them all. */
const promisesSettled = () => new Promise((resolve) => process.nextTick(resolve));

/**
 * Lets callers go on one at a time, in order, with a round of the event loop between them. A burst then waits here,
 * where it can be counted, and sockets and timers are served meanwhile.
 */
export class Pacer {
  readonly #waiting: (() => void)[] = [];
  readonly #sliceMs: number;
  #isRunning = false;

  /** With `sliceMs`, callers share a round until they have used that much of it. */
  constructor(sliceMs = 0) {
    this.#sliceMs = sliceMs;
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  next(): Promise<void> {
    if (!this.#isRunning) void this.#run();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    do {
      await nextRound();
      const endMs = performance.now() + this.#sliceMs;
      do {
        this.#waiting.shift()?.();
        await promisesSettled();
      } while (this.#waiting.length > 0 && performance.now() < endMs);
    } while (this.#waiting.length > 0);
    this.#isRunning = false;
  }
}
