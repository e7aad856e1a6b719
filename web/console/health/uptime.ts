import type { SourceHistory } from '../../../server/protocol/status.ts';
import { sum } from '../format/numbers.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../format/time.ts';

const WEEK_MS = 7 * DAY_MS;
const SLOT_MS = 3 * HOUR_MS;
const LONGEST_BLIP_MS = MINUTE_MS;

type Period = { from: string; until: string | null };

const endOf = ({ until }: Period) => (until === null ? Number.POSITIVE_INFINITY : Date.parse(until));

/** How much of the time from `fromMs` to `untilMs` the periods cover. They must not overlap. */
function coveredMs(periods: Period[], fromMs: number, untilMs: number): number {
  return sum(
    periods.map((period) =>
      Math.max(0, Math.min(untilMs, endOf(period)) - Math.max(fromMs, Date.parse(period.from))),
    ),
  );
}

/** How long Holdline itself was off between two times. */
export const offMs = ({ unknown }: SourceHistory, fromMs: number, untilMs: number) =>
  coveredMs(unknown, fromMs, untilMs);

/** How long the source was seen to be down between two times. */
export function downMs(history: SourceHistory, fromMs: number, untilMs: number): number {
  return sum(
    history.outages.map((outage) => {
      const [start, end] = [Math.max(fromMs, Date.parse(outage.from)), Math.min(untilMs, endOf(outage))];
      return end > start ? end - start - offMs(history, start, end) : 0;
    }),
  );
}

export interface Slot {
  fromMs: number;
  downMs: number;
  /** How much of the slot nobody measured. */
  unknownMs: number;
  state: 'unknown' | 'up' | 'blip' | 'down';
}

/** The week up to `now` in equal slots, oldest first. */
export function weekOf(history: SourceHistory, now: number): Slot[] {
  return Array.from({ length: WEEK_MS / SLOT_MS }, (_, index) => {
    const fromMs = now - WEEK_MS + index * SLOT_MS;
    const untilMs = fromMs + SLOT_MS;
    const beforeMs = Math.min(SLOT_MS, Math.max(0, Date.parse(history.since) - fromMs));
    const slot = {
      fromMs,
      downMs: downMs(history, fromMs, untilMs),
      unknownMs: beforeMs + offMs(history, fromMs, untilMs),
    };
    if (slot.downMs > 0) return { ...slot, state: slot.downMs > LONGEST_BLIP_MS ? 'down' : 'blip' };
    return { ...slot, state: slot.unknownMs < SLOT_MS ? 'up' : 'unknown' };
  });
}
