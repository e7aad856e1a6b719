/** Converts between instants and what a `datetime-local` field holds, in a zone other than the browser's. */
import { Refusal } from '../service/client.ts';
import { MINUTE_MS } from './time.ts';

/** The `max` of a `datetime-local` field. Without one, browsers let a year run to six digits. */
export const LAST_WALL_CLOCK = '9999-12-30T00:00';

function offsetMs(atMs: number, timeZone: string): number {
  const named = new Date(atMs).toLocaleString('en-US', { timeZone, timeZoneName: 'longOffset' });
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

export function toWallClock(atMs: number, timeZone: string): string {
  return new Date(atMs + offsetMs(atMs, timeZone)).toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

/** The instant of a field's value. Throws a `Refusal` if it holds no time that can be sent. */
export function fromWallClock(wallClock: string, timeZone: string): string {
  const asIfUtc = Date.parse(`${wallClock}Z`);
  if (!/^\d{4}-/.test(wallClock) || wallClock > LAST_WALL_CLOCK || Number.isNaN(asIfUtc))
    throw new Refusal({
      code: 'invalid_payload',
      message: 'Give a date and time, with a year of four digits.',
    });

  // The first guess can land on the wrong side of a change of the clocks.
  const guess = asIfUtc - offsetMs(asIfUtc, timeZone);
  return new Date(asIfUtc - offsetMs(guess, timeZone)).toISOString();
}
