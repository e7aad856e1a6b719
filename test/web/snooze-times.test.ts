import { expect, onTestFinished, test, vi } from 'vitest';
import { snoozeTimes } from '../../web/console/conversation/snooze-times.ts';

test.each([
  [
    'the night that the clocks change',
    '2027-03-27T22:00+01:00',
    '2027-03-28T09:00+02:00',
    '2027-03-29T09:00+02:00',
  ],
  ['a Monday', '2027-05-31T08:00+02:00', '2027-06-01T09:00+02:00', '2027-06-07T09:00+02:00'],
])('on %s, a snooze offers mornings at nine', (_name, now, ...mornings) => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(() => void vi.unstubAllEnvs());

  const offered = snoozeTimes(new Date(now)).map(({ atMs }) => atMs);
  expect(offered.slice(-2)).toEqual(mornings.map(Date.parse));
});
