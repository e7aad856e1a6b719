/** The service's clock, and guards against jumps of the wall clock. */

export const DAY_MS = 86_400_000;

/** The time and the timers of cards, workflows, the desk, mail and leases. Tests pass one that they can move on. */
export interface Clock {
  /** The wall time, as `Date.now` gives it. */
  now(): number;
  /** Milliseconds that only grow, whatever the wall clock is set to. */
  monotonic(): number;
  /** Repeats `work` until the returned function is called. */
  every(everyMs: number, work: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  every(everyMs, work) {
    const timer = setInterval(work, everyMs);
    return () => clearInterval(timer);
  },
};

/** The smallest change of the wall clock that counts as a jump and not as drift. */
export const JUMP_MS = 2_000;

const DOUBT_MS = 2 * DAY_MS;

/** The wall clock minus the monotonic clock. It changes only when the clock is set, or the machine wakes from sleep. */
const clockOffsetMs = () => Date.now() - performance.now();

interface ClockReading {
  nowMs: number;
  /** For how long the wall clock has been ahead of `nowMs`. */
  doubtedForMs: number;
}

/**
 * A clock for work that must not run early, such as erasing old data. It follows the wall clock back at once, but
 * forward only when a jump has stood for two days of running.
 */
export class CautiousClock {
  readonly #smallJumpMs: number;
  #reading: ClockReading;
  #readAt = performance.now();

  /** A jump forward of less than `smallJumpMs` is believed. `from` is where an earlier run left off. */
  constructor(smallJumpMs: number, from: ClockReading = { nowMs: Date.now(), doubtedForMs: 0 }) {
    this.#smallJumpMs = smallJumpMs;
    this.#reading = from;
  }

  read(): ClockReading {
    const elapsedMs = Math.floor(performance.now() - this.#readAt);
    const nowMs = this.#reading.nowMs + elapsedMs;
    const doubtedForMs = this.#reading.doubtedForMs + elapsedMs;
    const isDoubted = Date.now() - nowMs >= this.#smallJumpMs && doubtedForMs < DOUBT_MS;

    this.#readAt += elapsedMs;
    this.#reading = isDoubted ? { nowMs, doubtedForMs } : { nowMs: Date.now(), doubtedForMs: 0 };
    return this.#reading;
  }
}

/** Gives a function that says whether the wall clock has jumped since it was last asked. */
export function watchForJumps(): () => boolean {
  let lastOffsetMs = clockOffsetMs();

  return () => {
    const hasJumped = Math.abs(clockOffsetMs() - lastOffsetMs) >= JUMP_MS;
    if (hasJumped) lastOffsetMs = clockOffsetMs();
    return hasJumped;
  };
}
