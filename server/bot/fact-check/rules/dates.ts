import { clockOf, dayOf } from '../../../../tools/calendar.ts';
import { problem, type Rule, type Statement } from '../statement.ts';
import { onDial, type Time } from '../times.ts';
import { instantsOf, type Occasion, occasionsIn } from './occasions.ts';

export const dates: Rule = (statement) => {
  if (statement.times.length === 0) return [];
  const occasionOf = occasionsIn(statement);

  return statement.times.flatMap((time) => {
    if (isReported(statement, time)) return [];
    const occasion = occasionOf(time);
    if (occasion !== 'forecast')
      return isSupported(statement, time, occasion) ? [] : [problem('date', statement, time)];
    return isPromisedByShop(statement, time) ? [] : [problem('delivery_promise', statement, time)];
  });
};

function isReported({ reports, evidence }: Statement, time: Time): boolean {
  // A day without a time is that day everywhere.
  const zoneOf = (instant: string) => (instant.includes('T') ? evidence.timeZone : 'UTC');
  return (
    reports.instants.some(
      (instant) =>
        (time.kind !== 'clock' || instant.includes('T')) && fallsOn(time, instant, zoneOf(instant)),
    ) || reports.lines.some((line) => line.times.some((stated) => isSame(stated, time)))
  );
}

/** Opening hours that mention Friday do not promise a parcel on Friday. */
function isPromisedByShop({ documents, words }: Statement, time: Time): boolean {
  return documents.some(
    (line) => line.times.some((stated) => isSame(stated, time)) && words.deliveries.isIn(line.text),
  );
}

function isSupported(statement: Statement, time: Time, occasion: Occasion): boolean {
  const { evidence, documents, clauses, words } = statement;
  const instants = instantsOf(statement, time, occasion);
  if (occasion === 'unspecified') instants.push(new Date(evidence.nowMs).toISOString());

  const zones = [evidence.timeZone, 'UTC'];
  if (instants.some((instant) => zones.some((zone) => fallsOn(time, instant, zone)))) return true;

  const isLoose = time.kind === 'period' && time.readings.some(({ from, to }) => from !== to);
  if (isLoose && (clauses.isSupposed(time) || clauses.has(words.examples, time))) return true;
  if (clauses.follows(words.negations, time)) return true;
  if (clauses.has(words.retries, time) || clauses.has(words.doubts, time)) return true;

  const isAboutOrder = occasion !== 'unspecified' && statement.subjectOf(time).orders.length > 0;
  return !isAboutOrder && documents.some((line) => line.times.some((stated) => isSame(stated, time)));
}

function fallsOn(time: Time, instant: string, timeZone: string): boolean {
  switch (time.kind) {
    case 'period': {
      const day = dayOf(instant, timeZone);
      return time.readings.some(({ from, to }) => from <= day && day <= to);
    }
    case 'weekday':
      return new Date(dayOf(instant, timeZone)).toUTCString().startsWith(time.key);
    case 'dayOfMonth':
      return Number(dayOf(instant, timeZone).slice(8)) === Number(time.key);
    case 'clock': {
      const { hour, minute } = clockOf(instant, timeZone);
      return onDial(hour, minute) === time.key;
    }
    case 'coming':
      return false;
  }
}

function isSame(stated: Time, time: Time): boolean {
  if (stated.kind !== 'period' || time.kind !== 'period') {
    return 'key' in stated && 'key' in time && stated.key === time.key;
  }
  // Either may leave out the year, which is then guessed.
  const ends = stated.readings.flatMap(({ from, to }) => [from.slice(5), to.slice(5)]);
  return (
    stated.text === time.text ||
    time.readings.some(({ from, to }) => ends.includes(from.slice(5)) && ends.includes(to.slice(5)))
  );
}
