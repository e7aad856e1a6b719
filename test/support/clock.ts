import { onTestFinished, vi } from 'vitest';
import { systemClock } from '../../fallbacks/clock.ts';

/** A clock for `openShop` or `openNodes`. It keeps real time, as sockets and databases do, until it is moved on. */
export function movableClock() {
  const timers = new Set();
  let aheadMs = 0;

  return {
    now: () => systemClock.now() + aheadMs,
    monotonic: () => systemClock.monotonic() + aheadMs,

    every(everyMs, work) {
      const timer = { everyMs, work };
      const stop = systemClock.every(everyMs, work);
      timers.add(timer);
      return () => timers.delete(timer) && stop();
    },

    /** Jumps ahead. Each timer whose period fits in the jump runs once, as after a machine's sleep. */
    advance(ms) {
      aheadMs += ms;
      for (const { everyMs, work } of timers) if (everyMs <= ms) work();
    },
  };
}

/** Moves `Date` for the whole process, and no timer. A socket takes a jump of over 45 s for a lost heartbeat, so connect again. */
export function skipAhead(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
