/** Parses dates as people and programs write them. Date libraries pick one reading, and a table needs them all. */
import { lazy } from '../../fallbacks/lazy.ts';
import { foldCase } from '../unicode.ts';
import type { Alternatives, Readings } from './convention.ts';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

export const DATE_ORDER: Alternatives<DateOrder> = {
  subject: 'Dates',
  choices: { dmy: 'day first', mdy: 'month first', ymd: 'year first' },
};

interface ParsedDate {
  /** The clock time, as if in UTC. If the order of day, month and year is open, there is one for each order. */
  wallMs: number | Readings<DateOrder, number>;
  offsetMs?: number;
}

const DAY_MS = 86_400_000;
const MAX_LENGTH = 80;

/** The day from which spreadsheets count their serial dates. */
export const SERIAL_EPOCH_MS = Date.UTC(1899, 11, 30);

const TIME =
  /(?:(?<=\d)t|\s|(?<=日))\s*(?<early>上午|下午)?\s*(?<hour>\d\d?)[:时時](?<minute>\d\d?)分?(?::?(?<second>\d\d(?:[.,]\d+)?)秒?)?\s*(?<late>[ap]\.?m\.?)?\s*(?<zone>.*)$/;
const ZONE = /^(?:z|(?:utc|gmt)?\s*(?:([+-])(\d\d?):?([0-5]\d)?)?)(?: \(.*\))?$/;
const NUMBERS = /^(\d{1,4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d{1,4})[日号.]?$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const DAY_THEN_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?<name>\p{L}+)\.?,?[-/ ]?(?<year>\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(?<name>\p{L}+)\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?,?[-/ ](?<year>\d{4}|\d\d)$/u;

const MONTH_AND_YEAR = /^(?<name>\p{L}+)\.?(?: de |,? |[-/])(?<year>\d{4})$/u;

const LANGUAGES = 'en en-GB de de-AT es fr it nl pt da sv nb fi pl cs ro tr ru uk el id'.split(' ');

/** Each month's names in a language: alone and, as some decline it, after a day. */
function monthNamesIn(locale: string) {
  const styles = (['long', 'short'] as const).flatMap((month) => [
    { month },
    { month, day: 'numeric' as const },
  ]);
  return styles.flatMap((style) => {
    const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index) => {
      const name = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month');
      return [foldCase(name?.value ?? '').replace('.', ''), index + 1] as const;
    });
  });
}

/** Where two languages share a name, the earlier one wins. German Excel has its own name for March. */
const monthsByName = lazy(() => new Map([['mrz', 3], ...LANGUAGES.toReversed().flatMap(monthNamesIn)]));

/** The year for two or four digits. Two that give a year after the next are NaN, which often rules out a reading. */
function fullYear(digits: string): number {
  if (digits.length === 4) return Number(digits);
  const year = Number(digits) + (Number(digits) < 90 ? 2000 : 1900);
  return digits.length === 2 && year <= new Date().getUTCFullYear() + 1 ? year : Number.NaN;
}

function dayMs(yearDigits = '', month: unknown, day: unknown): number | undefined {
  const year = fullYear(yearDigits);
  const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists && year >= 1970 ? date.getTime() : undefined;
}

function wallMsOf(date: string, timeMs: number): ParsedDate['wallMs'] | undefined {
  const at = (...day: Parameters<typeof dayMs>) => {
    const midnightMs = dayMs(...day);
    return midnightMs === undefined ? undefined : midnightMs + timeMs;
  };

  const [, first, second, third] = NUMBERS.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date) ?? [];
  if (first?.length === 4) return at(first, second, third);
  if (first)
    return { dmy: at(third, second, first), mdy: at(third, first, second), ymd: at(first, second, third) };

  const { year, name = '', day } = (DAY_THEN_NAME.exec(date) ?? NAME_THEN_DAY.exec(date))?.groups ?? {};
  return year ? at(year, monthsByName().get(name), day) : undefined;
}

function timeMsOf({
  early,
  hour = '0',
  minute = '0',
  second = '0',
  late,
}: Record<string, string | undefined>) {
  const half = early ?? late;
  const seconds = Number(second.replace(',', '.'));
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || seconds >= 60) return undefined;

  const hours = half ? (Number(hour) % 12) + (/^(p|下)/.test(half) ? 12 : 0) : Number(hour);
  return (hours * 60 + Number(minute)) * 60_000 + Math.floor(seconds * 1_000 + 1e-6);
}

/** The time of a serial date, rounded to the second because a fraction of a day is rarely exact. */
export function serialMs(days: number, epochMs: number): number {
  return epochMs + Math.round((days * DAY_MS) / 1_000) * 1_000;
}

/** Reads a count of days since a spreadsheet's epoch, or of seconds or milliseconds since 1970, by its size. */
function countedDate(text: string, serialEpochMs: number): ParsedDate | undefined {
  const count = Number(text.replace(',', '.'));
  if (count > 30_000 && count < 60_000) return { wallMs: serialMs(count, serialEpochMs) };
  if (count > 6e8 && count < 4e9) return { wallMs: count * 1_000, offsetMs: 0 };
  return count > 6e11 && count < 4e12 ? { wallMs: count, offsetMs: 0 } : undefined;
}

/** The start of a month that is written with its name and year, such as `März 2026`. */
export function parseMonth(written: string | number): number | undefined {
  const { name, year } = MONTH_AND_YEAR.exec(String(written))?.groups ?? {};
  return name ? dayMs(year, monthsByName().get(foldCase(name)), 1) : undefined;
}

export function parseDate(written: string | number, serialEpochMs = SERIAL_EPOCH_MS): ParsedDate | undefined {
  if (String(written).length > MAX_LENGTH) return undefined;
  const text = foldCase(String(written)).replace(/\s+/g, ' ').trim();
  if (/^(\d{5}|\d{9,13})([.,]\d+)?$/.test(text)) return countedDate(text, serialEpochMs);

  const time = TIME.exec(text);
  const zone = time ? time.groups?.zone : /(?<=\d)z$/.exec(text)?.[0];
  const date = text.slice(0, time?.index ?? text.length - (zone?.length ?? 0));
  const timeMs = timeMsOf(time?.groups ?? {});
  const offset = ZONE.exec(zone ?? '');
  if (timeMs === undefined || !offset) return undefined;

  const wallMs = wallMsOf(
    date
      .replace(WEEKDAY, '')
      .replaceAll(' de ', ' ')
      .replace(/(,| at| @| -)$/, ''),
    timeMs,
  );
  if (wallMs === undefined) return undefined;

  const [, sign, hours = 0, minutes = 0] = offset;
  const offsetMs = (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -60_000 : 60_000);
  return { wallMs, offsetMs: zone ? offsetMs : undefined };
}
