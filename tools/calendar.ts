const formats = new Map<string, Intl.DateTimeFormat>();

/** The day, as `2026-09-15`, on which an instant falls in a time zone. Such days sort as text. */
export function dayOf(instant: string | number | Date, timeZone: string): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(new Date(instant));
}
