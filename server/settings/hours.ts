/** Opening hours as people write them, such as `mon-fri: 9am-5pm`. */
import { z } from 'zod';
import { causeOf } from '../../fallbacks/cause.ts';
import { foldCase } from '../../tools/unicode.ts';

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const GROUPS: Record<string, string> = { daily: 'mon-sun', weekdays: 'mon-fri', weekends: 'sat-sun' };
const DAY_MINUTES = 24 * 60;
const EARLIEST_USUAL_OPENING = 6 * 60;

const DASH = /\s*(?:[-–—~]|\bto\b)\s*/;
const TIME = /^(\d{1,2})(?:[:.]([0-5]\d))?\s*([ap]m)?$/;

/** Opening hours within one day. Sunday is 0, and the times are minutes since midnight. */
export interface Span {
  weekday: number;
  from: number;
  until: number;
}

const partsOf = (list: string) =>
  foldCase(list)
    .trim()
    .split(/\s*[,;]\s*/);

function weekdayOf(name: string): number {
  const weekday = name.length < 3 ? -1 : WEEKDAYS.findIndex((full) => full.startsWith(name));
  if (weekday === -1) throw new Error(`"${name}" is not a day of the week, such as mon or mon-fri`);
  return weekday;
}

function weekdaysOf(range: string): number[] {
  const [first = 0, last = first, ...rest] = (GROUPS[range] ?? range).split(DASH).map(weekdayOf);
  if (rest.length > 0) throw new Error(`"${range}" has more than two ends. Put commas between single days`);
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, offset) => (first + offset) % 7);
}

function minutesOf(time: string): number {
  const [, hour, minute = 0, half] = TIME.exec(time) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const minutes = hours * 60 + Number(minute);
  if (!(minutes <= DAY_MINUTES) || (half && Number(hour) > 12))
    throw new Error(`"${time}" is not a time, such as 09:00 or 5:30pm`);
  return minutes;
}

/** Parses one range of hours. A range that passes midnight becomes two spans. */
function spansOf(weekday: number, range: string): Span[] {
  if (range === 'closed') return [];
  const [opens = '', closes = '', ...rest] = range.split(DASH);
  if (!closes || rest.length > 0) throw new Error(`"${range}" is not a range of hours, such as 09:00-17:00`);

  const [from, until] = [minutesOf(opens), minutesOf(closes) || DAY_MINUTES];
  const hasHalf = (time: string) => time.endsWith('m');
  const mayBeAfternoon = (time: string) => !hasHalf(time) && /^([1-9]|1[0-2])\b/.test(time);
  const opensOddly = from < EARLIEST_USUAL_OPENING || (hasHalf(closes) && until - from > DAY_MINUTES / 2);
  if ((mayBeAfternoon(opens) && opensOddly) || (mayBeAfternoon(closes) && until <= from))
    throw new Error(
      `"${range}" could mean two things. Use am and pm at both ends, or the 24-hour clock as in 05:30`,
    );

  if (from < until) return [{ weekday, from, until }];
  return [
    { weekday, from, until: DAY_MINUTES },
    { weekday: (weekday + 1) % 7, from: 0, until },
  ].filter((span) => span.from < span.until);
}

const ranges = z.union([z.string(), z.array(z.string())], 'expected hours, such as 09:00-17:00, or closed');

export const hoursSchema = z
  .record(z.string(), ranges, 'expected days with their hours, such as "mon-fri: 09:00-17:00"')
  .transform((table, context) => {
    // A later line replaces an earlier one, so that "fri" can differ from "mon-fri".
    const byWeekday = new Map<number, Span[]>();
    for (const [days, hours] of Object.entries(table)) {
      try {
        const written = [hours].flat().flatMap(partsOf);
        for (const weekday of partsOf(days).flatMap(weekdaysOf))
          byWeekday.set(
            weekday,
            written.flatMap((range) => spansOf(weekday, range)),
          );
      } catch (error) {
        context.addIssue({ code: 'custom', path: [days], message: causeOf(error) });
      }
    }
    return [...byWeekday.values()].flat();
  })
  .refine((spans) => spans.length > 0, 'the desk is never open. Leave `hours` out if it always is');

const timeOf = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** Opening hours as `hoursSchema` reads them, such as `{ mon: ['09:00-17:00'] }`. Closed days are left out. */
export function writtenHours(spans: Span[]): Record<string, string[]> {
  const days = WEEKDAYS.map((name, day): [string, string[]] => [
    name.slice(0, 3),
    spans
      .filter(({ weekday }) => weekday === day)
      .sort((left, right) => left.from - right.from)
      .map(({ from, until }) => `${timeOf(from)}-${timeOf(until)}`),
  ]);
  return Object.fromEntries(days.filter(([, ranges]) => ranges.length > 0));
}
