import fc from 'fast-check';
import { expect, test } from 'vitest';
import { closedUntil } from '../../../server/desk/opening-hours.ts';
import { hoursSchema } from '../../../server/settings/hours.ts';
import { problemsOf } from '../../../tools/problems.ts';

const OFFICE = { 'mon-fri': '09:00-17:00' };

function opening(table, now, { timeZone = 'America/Chicago', closedOn = [] } = {}) {
  const opensAtMs = closedUntil(
    { hours: table && hoursSchema.parse(table), closedOn, timeZone },
    Date.parse(now),
  );
  return opensAtMs === undefined ? 'open' : new Date(opensAtMs).toISOString().slice(0, 16);
}

test.each([
  { 'Monday to Friday': '9am - 5pm' },
  { 'MON–FRI': '9.00–17.00' },
  { weekdays: '9-17', weekends: 'Closed' },
  { 'mon, tues, wed, thurs, fri': ['9:00 AM-5:00 PM'] },
  { daily: '9-5pm', 'sat-sun': 'closed' },
])('%j is the same as the plain form', (table) => {
  expect(hoursSchema.parse(table)).toEqual(hoursSchema.parse(OFFICE));
});

test.each([
  [{ mon: '9-5' }, 'mon: "9-5" could mean two things'],
  [{ mon: '1-5pm' }, 'could mean two things'],
  [{ mon: '1pm-5' }, 'could mean two things'],
  [{ mon: '13:00-5:30' }, 'could mean two things'],
  [{ mon: '9:00-12:00, 1:00-5:30' }, '"1:00-5:30" could mean two things'],
  [{ mon: '9:00' }, 'not a range'],
  [{ mon: '9:00-25:00' }, '"25:00" is not a time'],
  [{ someday: '9-17' }, '"someday" is not a day'],
  [{ mon: 'closed' }, 'never open'],
  ['9-17', 'expected days with their hours'],
])('%j is refused with its cause', (table, cause) => {
  expect(problemsOf(hoursSchema.safeParse(table).error)).toContain(cause);
});

test.each([
  ['the first minute', OFFICE, '2027-01-11T15:00Z', 'open'],
  ['closing time', OFFICE, '2027-01-11T23:00Z', '2027-01-12T15:00'],
  ['a weekend on which the clocks change', OFFICE, '2027-03-13T12:00Z', '2027-03-15T14:00'],
  ['a lunch break', { mon: '9:00-12:00, 13:00-17:00' }, '2027-01-11T18:30Z', '2027-01-11T19:00'],
  ['a night shift after midnight', { sat: '22:00-06:00' }, '2027-01-10T06:30Z', 'open'],
])('%s', (_case, table, now, expected) => {
  expect(opening(table, now)).toBe(expected);
});

test('a holiday closes the desk, with or without hours', () => {
  const closedOn = ['2027-01-11', '2027-01-12'];
  expect(opening(OFFICE, '2027-01-11T16:00Z', { closedOn })).toBe('2027-01-13T15:00');
  expect(opening(undefined, '2027-01-11T16:00Z', { closedOn })).toBe('2027-01-13T06:00');
});

test('the desk is open at the time that it names, and closed the minute before', () => {
  const zones = fc.constantFrom('UTC', 'Asia/Kolkata', 'Europe/Berlin', 'Pacific/Auckland');
  const hours = hoursSchema.parse({ 'tue-thu': '08:30-12:00, 21:00-01:15' });

  fc.assert(
    fc.property(zones, fc.integer({ min: 0, max: 600_000 }), (timeZone, minutes) => {
      const at = (ms) => closedUntil({ hours, closedOn: [], timeZone }, ms);
      const opensAtMs = at(Date.UTC(2027, 0, 1, 0, minutes));
      if (opensAtMs !== undefined)
        expect([at(opensAtMs - 60_000), at(opensAtMs)]).toEqual([opensAtMs, undefined]);
    }),
    { seed: 5, numRuns: 40 },
  );
});
