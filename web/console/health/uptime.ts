import type { SourceHistory } from '../../../server/protocol/status.ts';
import { sum } from '../format/numbers.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../format/time.ts';

const WEEK_MS = 7 * DAY_MS;
const SLOT_MS = 3 * HOUR_MS;
const LONGEST_BLIP_MS = MINUTE_MS;

export function downMs({ outages }: SourceHistory, fromMs: number, untilMs: number): number {
  return sum(
    outages.map(({ from, until }) => {
      const end = until === null ? untilMs : Math.min(untilMs, Date.parse(until));
      return Math.max(0, end - Math.max(fromMs, Date.parse(from)));
    }),
  );
}

export interface Slot {
  fromMs: number;
  downMs: number;
  state: 'unknown' | 'up' | 'blip' | 'down';
}

/** The week up to `now` in equal slots, oldest first. */
export function weekOf(history: SourceHistory, now: number): Slot[] {
  return Array.from({ length: WEEK_MS / SLOT_MS }, (_, index) => {
    const fromMs = now - WEEK_MS + index * SLOT_MS;
    const down = downMs(history, fromMs, fromMs + SLOT_MS);
    if (down > 0) return { fromMs, downMs: down, state: down > LONGEST_BLIP_MS ? 'down' : 'blip' };
    return { fromMs, downMs: 0, state: fromMs + SLOT_MS > Date.parse(history.since) ? 'up' : 'unknown' };
  });
}
