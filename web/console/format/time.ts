export const SECOND_MS = 1_000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const UNITS = [
  { ms: DAY_MS, mark: 'd' },
  { ms: HOUR_MS, mark: 'h' },
  { ms: MINUTE_MS, mark: 'm' },
  { ms: SECOND_MS, mark: 's' },
];

/** A length of time, as `4m 12s` or with one part `4m`. A negative one, from a clock that runs behind, is `0s`. */
export function span(ms: number, parts = 2): string {
  const largest = UNITS.findIndex((unit) => ms >= unit.ms);
  if (largest < 0) return '0s';

  return UNITS.slice(largest, largest + parts)
    .flatMap((unit, index, units) => {
      const count = Math.floor((ms % (units[index - 1]?.ms ?? Number.POSITIVE_INFINITY)) / unit.ms);
      return count > 0 ? `${count}${unit.mark}` : [];
    })
    .join(' ');
}

/** How long something took, down to the millisecond. */
export function duration(ms: number): string {
  if (ms < SECOND_MS) return `${Math.round(ms) || '<1'} ms`;
  return ms < 10 * SECOND_MS ? `${(ms / SECOND_MS).toFixed(1)}s` : span(ms);
}

const written = (options: Intl.DateTimeFormatOptions) => (at: string | number, timeZone?: string) =>
  new Date(at).toLocaleString(undefined, { ...options, timeZone });

export const clock = written({ timeStyle: 'short' });
export const date = written({ dateStyle: 'medium' });
export const shortDate = written({ month: 'short', day: 'numeric' });
export const dateAndTime = written({ dateStyle: 'medium', timeStyle: 'short' });

const dayAndClock = written({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** A time within a year of now, with its day unless that is today. */
export const nearTime = (at: string) => (date(at) === date(Date.now()) ? clock(at) : dayAndClock(at));

export function dayName(at: string, now = Date.now()): string {
  const yesterday = new Date(now).setDate(new Date(now).getDate() - 1);
  if (date(at) === date(now)) return 'Today';
  return date(at) === date(yesterday) ? 'Yesterday' : date(at);
}

export function ago(at: string, now: number): string {
  const elapsedMs = now - Date.parse(at);
  if (elapsedMs < MINUTE_MS) return 'now';
  return elapsedMs < 7 * DAY_MS ? span(elapsedMs, 1) : shortDate(at);
}
