import { HOUR_MS } from '../format/time.ts';

const MORNING_HOUR = 9;
const MONDAY = 1;

/** The times that a snooze offers, in the browser's zone. A morning is at nine also when the clocks change before it. */
export function snoozeTimes(now: Date): { name: string; atMs: number }[] {
  const morningIn = (days: number) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, MORNING_HOUR).getTime();

  return [
    { name: 'In an hour', atMs: now.getTime() + HOUR_MS },
    { name: 'In three hours', atMs: now.getTime() + 3 * HOUR_MS },
    { name: 'Tomorrow', atMs: morningIn(1) },
    { name: 'Next week', atMs: morningIn((MONDAY - now.getDay() + 7) % 7 || 7) },
  ];
}
