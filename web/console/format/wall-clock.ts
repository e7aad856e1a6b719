/** Converts between instants and what a `datetime-local` field holds, in a zone other than the browser's. */
import { MINUTE_MS } from './time.ts';

function offsetMs(atMs: number, timeZone: string): number {
  const named = new Date(atMs).toLocaleString('en-US', { timeZone, timeZoneName: 'longOffset' });
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

export function toWallClock(atMs: number, timeZone: string): string {
  return new Date(atMs + offsetMs(atMs, timeZone)).toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

export function fromWallClock(wallClock: string, timeZone: string): string {
  const asIfUtc = Date.parse(`${wallClock}Z`);
  // The first guess can land on the wrong side of a change of the clocks.
  const guess = asIfUtc - offsetMs(asIfUtc, timeZone);
  return new Date(asIfUtc - offsetMs(guess, timeZone)).toISOString();
}
