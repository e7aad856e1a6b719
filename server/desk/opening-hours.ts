import { Cron } from 'croner';
import { clockOf, dayOf } from '../../tools/calendar.ts';
import type { Span } from '../settings/hours.ts';

interface Calendar {
  /** The opening hours. Without them, the desk is open around the clock. */
  hours?: Span[];
  closedOn: string[];
  timeZone: string;
}

const ALWAYS: Span[] = Array.from({ length: 7 }, (_, weekday) => ({ weekday, from: 0, until: 24 * 60 }));

export function isOpen({ hours = ALWAYS, closedOn, timeZone }: Calendar, nowMs: number): boolean {
  const day = dayOf(nowMs, timeZone);
  const today = new Date(day).getUTCDay();
  const { hour, minute } = clockOf(nowMs, timeZone);
  const now = hour * 60 + minute;
  return (
    !closedOn.includes(day) &&
    hours.some(({ weekday, from, until }) => weekday === today && from <= now && now < until)
  );
}

/** When the desk next opens; undefined while it is open. */
export function closedUntil(calendar: Calendar, nowMs: number): number | undefined {
  if (isOpen(calendar, nowMs)) return undefined;

  const { hours = ALWAYS, closedOn, timeZone } = calendar;
  const openings = hours.map(({ weekday, from }) => {
    const weekly = new Cron(`${from % 60} ${Math.floor(from / 60)} * * ${weekday}`, { timezone: timeZone });
    let next = weekly.nextRun(new Date(nowMs));
    while (next && closedOn.includes(dayOf(next, timeZone))) next = weekly.nextRun(next);
    return next?.getTime() ?? Number.POSITIVE_INFINITY;
  });
  return Math.min(...openings);
}
