import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen } from '../../../server/desk/opening-hours.ts';
import { dueAtMs, overdueIfOwedSince } from '../../../server/desk/reply-target.ts';
import { hoursSchema } from '../../../server/settings/hours.ts';

const QUARTER_MS = 15 * 60_000;
const HOUR_MS = 3_600_000;
const DAY_MS = 86_400_000;
const OFFICE = { 'mon-fri': '09:00-17:00' };
const NIGHT = { sun: '01:00-04:00' };

test.each([
  ['with no hours', undefined, 4, '2027-01-08T22:00+01:00', '2027-01-09T02:00+01:00'],
  ['within a day', OFFICE, 4, '2027-01-04T10:10+01:00', '2027-01-04T14:10+01:00'],
  ['at closing time', OFFICE, 4, '2027-01-04T13:00+01:00', '2027-01-04T17:00+01:00'],
  ['over a weekend', OFFICE, 4, '2027-01-08T16:00+01:00', '2027-01-11T12:00+01:00'],
  ['over a holiday', OFFICE, 4, '2026-12-31T20:00+01:00', '2027-01-04T13:00+01:00'],
  ['over a change of the clocks', OFFICE, 4, '2027-03-26T16:00+01:00', '2027-03-29T12:00+02:00'],
  ['without the hour that is skipped', NIGHT, 2.5, '2027-03-28T00:00+01:00', '2027-04-04T01:30+02:00'],
  ['with the hour that comes twice', NIGHT, 4, '2027-10-31T00:00+02:00', '2027-10-31T04:00+01:00'],
])('a reply is due %s', (_name, table, hours, since, due) => {
  const target = {
    hours: table && hoursSchema.parse(table),
    closedOn: ['2027-01-01'],
    timeZone: 'Europe/Berlin',
    replyWithinMs: hours * HOUR_MS,
  };
  expect(new Date(dueAtMs(target, Date.parse(since)))).toEqual(new Date(due));
});

test('a target that a year of opening hours does not reach makes nothing due', () => {
  const hours = hoursSchema.parse({ mon: '09:00-09:01' });
  const target = { hours, closedOn: [], timeZone: 'UTC', replyWithinMs: DAY_MS };
  expect([dueAtMs(target, Date.now()), overdueIfOwedSince(target, Date.now())]).toEqual([undefined, 0]);
});

/** Changes of the clocks: by an hour, by half an hour, at midnight, and by a whole day. */
const CHANGES = [
  ['Europe/Berlin', '2027-03-28'],
  ['America/New_York', '2027-11-07'],
  ['Australia/Lord_Howe', '2027-04-04'],
  ['America/Santiago', '2027-09-05'],
  ['America/Havana', '2027-11-07'],
  ['Pacific/Apia', '2011-12-30'],
  ['Asia/Kathmandu', '2027-01-01'],
];

const quarters = (min, max) => fc.integer({ min, max });
const span = fc
  .tuple(fc.nat(6), quarters(0, 88), quarters(8, 96))
  .map(([weekday, from, length]) => ({ weekday, from: from * 15, until: Math.min(from + length, 96) * 15 }));

/** A desk whose spans may overlap, and a start near a change of its clocks. All falls on quarters of an hour. */
const situations = fc
  .record({
    change: fc.constantFrom(...CHANGES),
    hours: fc.array(span, { minLength: 6, maxLength: 16 }),
    holidays: fc.array(fc.integer({ min: -2, max: 5 }), { maxLength: 2 }),
    length: quarters(1, 96),
    start: quarters(-192, 96),
  })
  .map(({ change: [timeZone, day], hours, holidays, length, start }) => {
    const closedOn = holidays.map((days) => new Date(Date.parse(day) + days * DAY_MS).toJSON().slice(0, 10));
    return {
      target: { hours, closedOn, timeZone, replyWithinMs: length * QUARTER_MS },
      sinceMs: Date.parse(day) + start * QUARTER_MS,
    };
  });

test('the due time is what counting each open quarter of an hour gives', () => {
  fc.assert(
    fc.property(situations, ({ target, sinceMs }) => {
      let atMs = sinceMs;
      for (let leftMs = target.replyWithinMs; leftMs > 0; atMs += QUARTER_MS)
        if (isOpen(target, atMs)) leftMs -= QUARTER_MS;

      expect(dueAtMs(target, sinceMs)).toBe(atMs);
    }),
    { numRuns: 150 },
  );
});

test('a case is listed as overdue from the millisecond at which it is due', () => {
  fc.assert(
    fc.property(situations, fc.nat(QUARTER_MS), fc.nat(3 * DAY_MS), ({ target, sinceMs }, oddMs, awayMs) => {
      const owedSinceMs = sinceMs + oddMs;
      const dueMs = dueAtMs(target, owedSinceMs);
      const isListed = (nowMs) => owedSinceMs <= overdueIfOwedSince(target, nowMs);

      expect([dueMs - 1 - awayMs, dueMs - 1, dueMs, dueMs + awayMs].map(isListed)).toEqual([
        false,
        false,
        true,
        true,
      ]);
    }),
    { numRuns: 150 },
  );
});
