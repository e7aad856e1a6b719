import { dayAt, daysBack, OPEN_START, type Period, partsOf, type Unit, unitAround } from './days.ts';

/** What a phrase says about time. It gives no period when it names a day that does not exist. */
export interface When {
  on(today: string): Period | undefined;
  /** The period in a given year. Only a date typed without its year has this. */
  inYear?(year: number): Period | undefined;
}

interface DateParts {
  year?: (today: string) => number;
  quarter?: number;
  month?: number;
  day?: number;
  lastMonth?: number;
  lastDay?: number;
}

/** How many years away to look for a date typed without its year: far enough to reach a 29 February. */
const YEAR_STEPS = [0, 1, 2, 3, 4];

export const NEVER: When = { on: () => undefined };

/** Words that only look like a period, as opposed to a time that cannot be read. */
export const LOOKALIKE: When = { on: () => undefined };

export function ago(count: number, unit: Unit): When {
  // "Half a year ago" means a month, not the whole year that holds it.
  const precision = Number.isInteger(count) ? unit : unit === 'year' ? 'month' : 'week';
  return { on: (today) => unitAround(daysBack(today, count, unit), precision) };
}

/** The last `count` units up to today. The first day counts whole, so that an order placed late on it is found. */
export function recent(count: number, unit: Unit): When {
  return { on: (today) => ({ from: daysBack(today, count, unit), to: today }) };
}

export function date(parts: DateParts): When {
  const { year } = parts;
  const inYear = (number: number) => periodIn(number, parts);
  if (year) return { on: (today) => inYear(year(today)) };
  return { on: (today) => latest(inYear, today), inYear };
}

/** Reads a month as one before the present month: in December, "last December" is a year ago. */
export function beforeThisMonth(when: When): When {
  return { on: (today) => when.on(daysBack(today, 1, 'month')) };
}

export function since(start: When): When {
  return { on: (today) => spanning(start.on(today), unitAround(today, 'day')) };
}

export function before(end: When): When {
  return bounded(end, ({ from }) => ({ from: OPEN_START, to: daysBack(from, 1, 'day') }));
}

export function until(end: When): When {
  return bounded(end, ({ to }) => ({ from: OPEN_START, to }));
}

export function after(start: When): When {
  return bounded(start, ({ to }, today) => ({ from: daysBack(to, -1, 'day'), to: today }));
}

function bounded(edge: When, beside: (edge: Period, today: string) => Period): When {
  return {
    on(today) {
      const named = edge.on(today);
      const period = named && beside(named, today);
      return period && period.from <= period.to ? period : undefined;
    },
  };
}

/** The period from `start` to `end`. If one of them has no year, it takes its year from the other. */
export function between(start: When, end: When): When {
  return {
    on(today) {
      if (end.inYear) {
        const first = start.on(today);
        return spanning(first, first && earliest(end.inYear, first.from));
      }
      const last = end.on(today);
      return spanning(last && start.inYear ? latest(start.inYear, last.to) : start.on(today), last);
    },
  };
}

function periodIn(year: number, { quarter, month, day, lastMonth, lastDay }: DateParts): Period | undefined {
  if (quarter) return unitAround(dayAt(year, quarter * 3, 1), 'quarter');
  if (!month) return unitAround(dayAt(year, 1, 1), 'year');
  if (!day) {
    const monthsLater = ((lastMonth ?? month) - month + 12) % 12;
    return { from: dayAt(year, month, 1), to: dayAt(year, month + monthsLater + 1, 0) };
  }

  const from = dayAt(year, month, day);
  const to = dayAt(year, month, lastDay ?? day);
  return from <= to && partsOf(to).month === month ? { from, to } : undefined;
}

function latest(inYear: (year: number) => Period | undefined, notAfter: string): Period | undefined {
  const { year } = partsOf(notAfter);
  return YEAR_STEPS.map((step) => inYear(year - step)).find((period) => period && period.from <= notAfter);
}

function earliest(inYear: (year: number) => Period | undefined, notBefore: string): Period | undefined {
  const { year } = partsOf(notBefore);
  return YEAR_STEPS.map((step) => inYear(year + step)).find((period) => period && period.to >= notBefore);
}

function spanning(one: Period | undefined, other: Period | undefined): Period | undefined {
  if (!one || !other) return undefined;
  return one.from <= other.to ? { from: one.from, to: other.to } : { from: other.from, to: one.to };
}
