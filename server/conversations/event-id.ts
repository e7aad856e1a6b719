import { randomUUID } from 'node:crypto';

/** Sorts after every event id, and every position in a list. */
export const END = '~';

const TICK_DIGITS = 11;
const TICKS_PER_MS = 1_000;

/**
 * An id that sorts after `latest`, the greatest id seen in the conversation, even if the clock stands still
 * or steps back. Its random tail keeps it unique among nodes that chose the same tick.
 */
export function nextEventId(latest: string, nowMs: number): string {
  const latestTick = Number.parseInt(latest.slice(0, TICK_DIGITS), 36) || 0;
  const tick = Math.max(nowMs * TICKS_PER_MS, latestTick + 1);
  return tick.toString(36).padStart(TICK_DIGITS, '0') + randomUUID().slice(-12);
}

const byId = (left: { id: string }, right: { id: string }) => (left.id < right.id ? -1 : 1);

/** Sorts events by id and drops repeats. Of two copies, the later in the list is kept. */
export const inOrder = <Event extends { id: string }>(events: Event[]) =>
  [...new Map(events.map((event) => [event.id, event])).values()].sort(byId);
