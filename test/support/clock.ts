import { onTestFinished, vi } from 'vitest';

/** Moves the clock and no timer. A socket takes a jump of over 45 s for a lost heartbeat, so connect again. */
export function skipAhead(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
