import { Cron } from 'croner';
import { DAY_MS } from '../../fallbacks/clock.ts';
import { clockOf, dayOf, offsetMs } from '../../tools/calendar.ts';
import type { Span } from '../settings/hours.ts';

export interface Calendar {
  /** The opening hours. Without them, the desk is open around the clock. */
  hours?: Span[];
  closedOn: string[];
  timeZone: string;
}

interface Stretch {
  fromMs: number;
  untilMs: number;
}

const MINUTE_MS = 60_000;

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

/** The stretches in which the desk is open, in order and apart, between two instants that are at most a day apart. */
export function openStretches(calendar: Calendar, startMs: number, endMs: number): Stretch[] {
  const { hours = ALWAYS, closedOn, timeZone } = calendar;
  const aheadMs = offsetMs(startMs, timeZone);
  const changeMs = clockChange(timeZone, startMs, endMs);
  const stretches: Stretch[] = [];

  for (let day = Math.floor((startMs + aheadMs) / DAY_MS); day * DAY_MS - aheadMs < changeMs; day++) {
    const date = new Date(day * DAY_MS);
    if (closedOn.includes(date.toISOString().slice(0, 'yyyy-mm-dd'.length))) continue;

    const midnightMs = day * DAY_MS - aheadMs;
    const spans = hours.filter(({ weekday }) => weekday === date.getUTCDay());
    for (const { from, until } of spans.sort((left, right) => left.from - right.from)) {
      // Spans can overlap, as when one night's hours run into the next morning's.
      const fromMs = Math.max(midnightMs + from * MINUTE_MS, stretches.at(-1)?.untilMs ?? startMs);
      const untilMs = Math.min(midnightMs + until * MINUTE_MS, changeMs);
      if (fromMs < untilMs) stretches.push({ fromMs, untilMs });
    }
  }
  return changeMs < endMs ? [...stretches, ...openStretches(calendar, changeMs, endMs)] : stretches;
}

/** The instant at which a zone's clocks are changed between two others; `endMs` if they are not. */
function clockChange(timeZone: string, startMs: number, endMs: number): number {
  const aheadMs = offsetMs(startMs, timeZone);
  if (offsetMs(endMs, timeZone) === aheadMs) return endMs;

  let [beforeMs, afterMs] = [startMs, endMs];
  while (afterMs - beforeMs > 1) {
    const middleMs = Math.floor((beforeMs + afterMs) / 2);
    if (offsetMs(middleMs, timeZone) === aheadMs) beforeMs = middleMs;
    else afterMs = middleMs;
  }
  return afterMs;
}
