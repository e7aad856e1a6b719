import { Cron } from 'croner';
import { dayOf } from '../../tools/calendar.ts';
import type { Span } from '../config/hours.ts';

interface Calendar {
  /** Without any, the desk is open around the clock. */
  hours?: Span[];
  closedOn: string[];
  timeZone: string;
}

const ALWAYS: Span[] = Array.from({ length: 7 }, (_, weekday) => ({ weekday, from: 0, until: 24 * 60 }));

/** When the desk next opens, or nothing while it is open. */
export function closedUntil(
  { hours = ALWAYS, closedOn, timeZone }: Calendar,
  nowMs: number,
): number | undefined {
  const isHoliday = (instant: number | Date) => closedOn.includes(dayOf(instant, timeZone));

  const today = new Date(dayOf(nowMs, timeZone)).getUTCDay();
  const [hour, minute] = new Date(nowMs).toLocaleTimeString('en-GB', { timeZone }).split(':');
  const now = Number(hour) * 60 + Number(minute);
  const isInHours = hours.some(({ weekday, from, until }) => weekday === today && from <= now && now < until);
  if (isInHours && !isHoliday(nowMs)) return undefined;

  const openings = hours.map(({ weekday, from }) => {
    const weekly = new Cron(`${from % 60} ${Math.floor(from / 60)} * * ${weekday}`, { timezone: timeZone });
    let next = weekly.nextRun(new Date(nowMs));
    while (next && isHoliday(next)) next = weekly.nextRun(next);
    return next?.getTime() ?? Number.POSITIVE_INFINITY;
  });
  return Math.min(...openings);
}
