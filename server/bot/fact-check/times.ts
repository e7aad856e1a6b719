import { dayAt, type Period, partsOf } from '../../language/extract/days.ts';
import type { PeriodWords } from '../../language/extract/period-words.ts';
import { PeriodFinder } from '../../language/extract/periods.ts';
import { blank, type Token } from '../../language/extract/text.ts';
import type { Draft } from './draft.ts';
import type { Lexicon } from './lexicon.ts';
import { EDGE, Phrases, sourceOf } from './phrases.ts';

export type Time = Token &
  (
    | { kind: 'period'; readings: Period[] }
    /** `key` is a day of the week or month, a day to come such as "tomorrow", or a time on a twelve-hour dial. */
    | { kind: 'weekday' | 'dayOfMonth' | 'coming' | 'clock'; key: string }
  );

/** With the year first, last or left out. Only a slash may stand without a year, since 3-5 is a range. */
const NUMERIC_DATE =
  /(?<![a-z\d/-]|\d\.)(?:\d{4}[-/.]\d\d?[-/.]\d\d?(?:t(?=\d))?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)(?![\d-])|\d\d?\/\d\d?(?![\d/]))/g;

/** The grammar would try each of these characters as the start of a date. */
const REPEATED_COVER = /(?<=[\x80-\x82])[\x80-\x82]+/g;

/** Reads dates, days of the week and times of day. */
export class TimeReader {
  readonly #words: Lexicon;
  readonly #periods: PeriodFinder;
  readonly #periodWords: Phrases;
  readonly #clock: RegExp;

  constructor(words: Lexicon, periods: PeriodWords[]) {
    this.#words = words;
    this.#periods = new PeriodFinder(periods);
    this.#periodWords = new Phrases([sourceOf(periods.flatMap(tellingWords))]);

    const mark = `${words.clock.source}${EDGE}`;
    this.#clock = new RegExp(
      String.raw`(?<![a-z\d])(?<hour>\d\d?)(?::(?<minute>\d\d)(?::\d\d(?:\.\d{3})?)?z?(?: ?${mark})?|` +
        String.raw` ?${mark}(?<past>\d\d?)?)`,
      'g',
    );
  }

  read(draft: Draft, today: string): Time[] {
    const { weekdays, comingDays, daysOfMonth } = this.#words;

    const numeric = draft
      .take(NUMERIC_DATE)
      .map((date) => ({ ...date, readings: readingsOf(date.text, today) }));
    const clocks = draft.take(this.#clock).map(({ groups: { hour, minute, past }, ...token }) => ({
      ...token,
      key: onDial(Number(hour), Number(minute ?? past ?? 0)),
    }));
    const coming = draft.cover(comingDays.find(draft.rest));
    const days = draft.cover(weekdays.find(draft.rest));
    const spelled = this.#takePeriods(draft, today);
    const ordinals = draft.cover(daysOfMonth.find(draft.rest));

    return [
      ...[...numeric, ...spelled].map((date): Time => ({ ...date, kind: 'period' })),
      ...clocks.map((clock): Time => ({ ...clock, kind: 'clock' })),
      ...coming.map((day): Time => ({ ...day, kind: 'coming' })),
      ...ordinals.map((day): Time => ({ ...day, kind: 'dayOfMonth', key: day.text.replace(/\D/g, '') })),
      ...days.map((day): Time => ({ ...day, kind: 'weekday' })),
    ];
  }

  #takePeriods(draft: Draft, today: string): (Token & { readings: Period[] })[] {
    const { rest, text } = draft;
    if (!/\d/.test(rest) && !this.#periodWords.isIn(rest)) return [];

    // Without a period, words only looked like one, but digits name a day that does not exist.
    const mentions = this.#periods
      .find(rest.replace(REPEATED_COVER, blank), today)
      .filter(({ start, end, period }) => period || /\d/.test(rest.slice(start, end)));

    return draft.cover(mentions).map(({ start, end, period }) => ({
      start,
      end,
      text: text.slice(start, end),
      readings: period ? [period] : [],
    }));
  }
}

/** A period has a digit or one of these, so most sentences can skip the grammar, which is the slowest step. */
function tellingWords({ months = [], units, dates, datesInWords }: PeriodWords): string[] {
  const unitWords = Object.values(units).flatMap((unit) => Object.values(unit).flat());
  const afterMonth = datesInWords
    ? dates.flatMap((date) => /\{monthNumber\}([^[({]+)/.exec(date)?.[1] ?? [])
    : [];
  return [...months, ...unitWords, ...afterMonth];
}

export function onDial(hour: number, minute: number): string {
  return `${hour % 12}:${minute}`;
}

/** Nothing says whether the day or the month comes first, so both are tried. */
function readingsOf(date: string, today: string): Period[] {
  const [first = 0, second = 0, third] = (date.match(/\d+/g) ?? []).map(Number);
  const thisYear = partsOf(today).year;
  if (first > 99) return dayIfReal(first, second, third ?? 0);

  const years = third === undefined ? [thisYear, thisYear - 1] : [third > 99 ? third : 2000 + third];
  return years.flatMap((year) => [...dayIfReal(year, first, second), ...dayIfReal(year, second, first)]);
}

function dayIfReal(year: number, month: number, dayOfMonth: number): Period[] {
  const day = dayAt(year, month, dayOfMonth);
  return partsOf(day).month === month ? [{ from: day, to: day }] : [];
}
