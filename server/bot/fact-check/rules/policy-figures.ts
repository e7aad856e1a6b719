import { dayOf } from '../../../../tools/calendar.ts';
import type { TimeUnit } from '../../../language/packs/claim-words.ts';
import type { Duration } from '../figures.ts';
import type { Reading } from '../reader.ts';
import { problem, type Rule, type Statement } from '../statement.ts';
import { instantsOf, type Occasion, occasionsIn } from './occasions.ts';

const DAY_MS = 86_400_000;

/** A year is twelve of these months, so that a policy's "12 months" is a reply's "one year". */
const UNIT_MS: Record<TimeUnit, number> = {
  minute: 60_000,
  hour: 3_600_000,
  day: DAY_MS,
  businessDay: DAY_MS,
  week: 7 * DAY_MS,
  fortnight: 14 * DAY_MS,
  month: 30 * DAY_MS,
  year: 360 * DAY_MS,
};

export const percentages: Rule = (statement) =>
  statement.percentages
    .filter(({ value }) => !statement.reports.hasNumbers([value]))
    .filter(
      ({ value }) => !statement.documents.some((line) => line.percentages.some((one) => one.value === value)),
    )
    .map((percentage) => problem('policy_figure', statement, percentage));

export const durations: Rule = (statement) => {
  if (statement.durations.length === 0) return [];
  const { clauses, words } = statement;
  const occasionOf = occasionsIn(statement);

  return statement.durations.flatMap((duration) => {
    if (statement.reports.hasNumbers(duration.counts)) return [];
    const occasion = occasionOf(duration);
    if (words.ago.startsAt(clauses.text, duration.end)) {
      return hasElapsed(statement, duration, occasion) ? [] : [problem('date', statement, duration)];
    }
    const isWait = occasion === 'forecast' || clauses.has(words.waits, duration);
    const sources = isWait ? linesOnTopic(statement) : statement.documents;
    if (isIn(sources, duration) || clauses.follows(words.negations, duration)) return [];
    if (occasion === 'forecast') return [problem('delivery_promise', statement, duration)];

    const isSupported =
      isFigureOfSpeech(duration) ||
      clauses.follows(words.windows, duration) ||
      clauses.has(words.retries, duration) ||
      clauses.has(words.doubts, duration) ||
      (clauses.has(words.elapsed, duration) && hasElapsed(statement, duration, 'unspecified'));
    return isSupported ? [] : [problem('policy_figure', statement, duration)];
  });
};

/** "A few days", "give me a minute". */
function isFigureOfSpeech({ counts, unit }: Duration): boolean {
  return counts.length === 0 || (unit === 'minute' && counts[0] === 1);
}

/** How long a parcel takes says nothing of how long a refund takes, nor the other way round. */
function linesOnTopic({ documents, words: { refunds, deliveries }, text, soFar }: Statement): Reading[] {
  const isOfRefundsOnly = (line: string) => refunds.isIn(line) && !deliveries.isIn(line);
  const isOfDeliveriesOnly = (line: string) => deliveries.isIn(line) && !refunds.isIn(line);

  if (isOfRefundsOnly(text)) return documents.filter((line) => !isOfDeliveriesOnly(line.text));
  if (isOfDeliveriesOnly(soFar)) return documents.filter((line) => !isOfRefundsOnly(line.text));
  return documents;
}

function isIn(documents: Reading[], duration: Duration): boolean {
  const lengthsOf = ({ counts, unit }: Duration) => counts.map((count) => count * UNIT_MS[unit]);
  const claimed = lengthsOf(duration);

  // One end of "5-7 business days" is no ground for a policy of "7 days".
  const supports = (stated: Duration) =>
    stated.unit === duration.unit
      ? duration.counts.every((count) => stated.counts.includes(count))
      : claimed.length > 0 && claimed.join() === lengthsOf(stated).join();

  return documents.some((line) => line.durations.some(supports));
}

/** People round an age either way, and count days by the calendar. */
function hasElapsed(statement: Statement, duration: Duration, occasion: Occasion): boolean {
  const { nowMs, timeZone } = statement.evidence;
  const midnightOf = (instant: string | number) => Date.parse(dayOf(instant, timeZone));

  return instantsOf(statement, duration, occasion).some((instant) => {
    const age = (nowMs - Date.parse(instant)) / UNIT_MS[duration.unit];
    const ages = [Math.floor(age), Math.round(age)];
    if (duration.unit === 'day') ages.push((midnightOf(nowMs) - midnightOf(instant)) / DAY_MS);
    return duration.counts.length === 0 ? age < 10 : duration.counts.some((count) => ages.includes(count));
  });
}
