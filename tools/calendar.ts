type Instant = string | number | Date;

/** Building one costs far more than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatInstant(instant: Instant, locale: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format.format(new Date(instant));
}

/** The day, as `2026-09-15`, on which an instant falls in a time zone. Such days sort as text. */
export function dayOf(instant: Instant, timeZone: string): string {
  return formatInstant(instant, 'sv-SE', { timeZone, dateStyle: 'short' });
}

/** What a 24-hour clock in a time zone shows at an instant. */
export function clockOf(instant: Instant, timeZone: string): { hour: number; minute: number } {
  const [hour, minute] = formatInstant(instant, 'en-GB', { timeZone, timeStyle: 'short' }).split(':');
  return { hour: Number(hour), minute: Number(minute) };
}
