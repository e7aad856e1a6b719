/** Inclusive days, as `2026-09-15`, on the customer's calendar. */
export interface Period {
  from: string;
  to: string;
}

/** The `from` of a period that has no start, such as "before September". */
export const OPEN_START = '1970-01-01';

export const UNITS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type Unit = (typeof UNITS)[number];

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** Formats a day as `2026-09-15`, carrying any overflow. It works in UTC, where every day has the same length. */
export function dayAt(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

export function partsOf(day: string): { year: number; month: number; day: number } {
  return { year: Number(day.slice(0, 4)), month: Number(day.slice(5, 7)), day: Number(day.slice(8)) };
}

/** The day `count` units before `from`. A month before 31 March is the last day of February. */
export function daysBack(from: string, count: number, unit: Unit): string {
  const { year, month, day } = partsOf(from);
  if (unit === 'day') return dayAt(year, month, day - count);
  if (unit === 'week') return dayAt(year, month, day - Math.ceil(count * 7));

  const months = count * MONTHS_IN[unit];
  const target = month - Math.floor(months);
  const lastDay = partsOf(dayAt(year, target + 1, 0)).day;
  return dayAt(year, target, Math.min(day, lastDay) - (months % 1) * 30);
}

/** The week (from Monday), month, quarter or year that holds a day. */
export function unitAround(inside: string, unit: Unit): Period {
  const { year, month, day } = partsOf(inside);
  if (unit === 'day') return { from: inside, to: inside };
  if (unit === 'week') {
    const monday = day - ((new Date(inside).getUTCDay() + 6) % 7);
    return { from: dayAt(year, month, monday), to: dayAt(year, month, monday + 6) };
  }

  const first = month - ((month - 1) % MONTHS_IN[unit]);
  return { from: dayAt(year, first, 1), to: dayAt(year, first + MONTHS_IN[unit], 0) };
}
