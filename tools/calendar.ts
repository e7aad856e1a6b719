type Instant = string | number | Date;

/** A cache, since building a format costs far more than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatInstant(instant: Instant, locale: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format.format(new Date(instant));
}

/** The latest answer of `dayOf`, which a turn asks for today several times. No day ends within a second. */
let latest = { second: Number.NaN, timeZone: '', day: '' };

/** The day, as `2026-09-15`, on which an instant falls in a time zone. Such days sort as text. */
export function dayOf(instant: Instant, timeZone: string): string {
  const second = Math.floor(new Date(instant).getTime() / 1_000);
  if (second !== latest.second || timeZone !== latest.timeZone)
    latest = { second, timeZone, day: formatInstant(instant, 'sv-SE', { timeZone, dateStyle: 'short' }) };
  return latest.day;
}

/** An instant as `2026-09-15 08:30:00` in a time zone. That sorts as text, and SQLite's date functions read it. */
export function wallClockOf(instant: Instant, timeZone: string): string {
  return formatInstant(instant, 'sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
}

/** What a 24-hour clock in a time zone shows at an instant. */
export function clockOf(instant: Instant, timeZone: string): { hour: number; minute: number } {
  const [hour, minute] = formatInstant(instant, 'en-GB', { timeZone, timeStyle: 'short' }).split(':');
  return { hour: Number(hour), minute: Number(minute) };
}

/** How far a time zone's clocks are ahead of UTC at an instant. */
export function offsetMs(atMs: number, timeZone: string): number {
  const named = formatInstant(atMs, 'en', { timeZone, year: 'numeric', timeZoneName: 'longOffset' });
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
  return (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -60_000 : 60_000);
}

/** The instant at which clocks in a time zone show what those in UTC show at `wallMs`. */
export function fromWallClock(wallMs: number, timeZone: string): Date {
  if (timeZone === 'UTC') return new Date(wallMs);
  // Twice, because the offset at the first guess may be from the other side of a change to summer time.
  return new Date(wallMs - offsetMs(wallMs - offsetMs(wallMs, timeZone), timeZone));
}
