import { expect, onTestFinished, test } from 'vitest';
import { Breaker } from '../../../fallbacks/breaker.ts';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Outages } from '../../../server/desk/outages.ts';
import { movableClock } from '../../support/clock.ts';
import { quietLog } from '../../support/scratch.ts';

const HOUR_MS = 3_600_000;
const hoursOf = ({ from, until }) => Math.round((Date.parse(until) - Date.parse(from)) / HOUR_MS);

function run(database, clock, isUnprepared = undefined) {
  const source = { isWorking: false };
  const probe = async () => expect(source.isWorking).toBe(true);
  const breaker = new Breaker({ name: 'store', deadlineMs: 1_000, probe, probeWaitMs: [1, 5] });
  const outages = new Outages(database, clock, quietLog);
  outages.watch(breaker, isUnprepared);
  onTestFinished(() => {
    breaker.stop();
    outages.stop();
  });
  return { source, breaker, outages, history: () => outages.histories()[0] };
}

test('two days after a kill are unknown, and no part of the outage that was under way', () => {
  const [database, clock, later] = [openDatabase(':memory:'), movableClock(), movableClock()];
  run(database, clock).breaker.trip('no route');
  for (let minute = 0; minute < 60; minute++) clock.advance(60_000);

  later.advance(49 * HOUR_MS);
  const { outages, unknown } = run(database, later).history();

  expect(outages.map(hoursOf)).toEqual([1]);
  expect(unknown.map(hoursOf)).toEqual([48]);
});

test('the time that a machine slept is unknown', () => {
  const clock = movableClock();
  const { history } = run(openDatabase(':memory:'), clock);
  expect(history().unknown).toEqual([]);

  clock.advance(9 * HOUR_MS);
  expect(history().unknown.map(hoursOf)).toEqual([9]);
});

test('the wait for a first copy is no outage, and losing the copy later is one', async () => {
  const [database, clock] = [openDatabase(':memory:'), movableClock()];
  const first = run(database, clock, () => true);
  first.breaker.trip('no copy');
  expect(first.outages.isStarting('store')).toBe(true);

  first.source.isWorking = true;
  await first.breaker.untilUp(AbortSignal.timeout(5_000));
  expect(first.history().outages).toEqual([]);

  const second = run(database, clock, () => true);
  second.breaker.trip('no copy');
  expect(second.history().outages).toMatchObject([{ until: null, cause: 'no copy' }]);
});
