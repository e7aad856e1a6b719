import fc from 'fast-check';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Breaker } from '../../fallbacks/breaker.ts';
import { chain } from '../../fallbacks/chain.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (ms, answer) => () =>
  new Promise((resolve, reject) => setTimeout(answer instanceof Error ? reject : resolve, ms, answer));
const never = () => new Promise(() => {});
const found = (value, asOf?) => ({ kind: 'found', value, asOf });

function link(name, read, { probe = never, ...options } = {}) {
  const breaker = new Breaker({ name, deadlineMs: 1_000, probe });
  onTestFinished(() => breaker.stop());
  return { source: { name, read: vi.fn(read) }, breaker, ...options };
}

async function readAfter(ms, links) {
  const settled = vi.fn();
  chain(links).read('query').then(settled);
  await vi.advanceTimersByTimeAsync(ms);
  return settled.mock.lastCall?.[0];
}

test('a healthy primary answers, and the backup is never asked', async () => {
  const links = [
    link('db', after(50, found(1)), { hedgeMs: 200 }),
    link('copy', after(0, found(2)), { backup: true }),
  ];

  expect(await readAfter(500, links)).toMatchObject({ value: 1, source: { name: 'db', backup: false } });
  expect(links[1].source.read).not.toHaveBeenCalled();
});

test('the backup starts at the hedge, and its answer carries its age', async () => {
  const asOf = '2026-01-01T00:00:00.000Z';
  const links = () => [
    link('db', never, { hedgeMs: 200 }),
    link('copy', after(1, found(2, asOf)), { backup: true }),
  ];

  expect(await readAfter(199, links())).toBeUndefined();
  expect(await readAfter(201, links())).toMatchObject({
    source: { name: 'copy', backup: true, asOf },
    attempts: [{ outcome: 'slow' }, { outcome: 'found' }],
  });
});

test('a failure starts the next source without waiting for the hedge', async () => {
  const links = [
    link('db', after(5, new Error('refused')), { hedgeMs: 200 }),
    link('copy', after(1, found(2))),
  ];

  expect(await readAfter(10, links)).toMatchObject({
    value: 2,
    attempts: [{ outcome: 'failed', cause: 'refused' }, {}],
  });
});

test('a miss in the backup waits for a slow primary, and is inconclusive if that fails', async () => {
  const miss = () => link('copy', after(1, { kind: 'absent' }), { backup: true });

  expect(await readAfter(900, [link('db', after(800, found(1)), { hedgeMs: 200 }), miss()])).toMatchObject({
    value: 1,
  });
  expect(await readAfter(1_001, [link('db', never, { hedgeMs: 200 }), miss()])).toMatchObject({
    kind: 'inconclusive',
    source: { name: 'copy' },
  });
});

test('a source that lost the race is aborted at its deadline, not at the hedge', async () => {
  const links = [link('db', never, { hedgeMs: 200 }), link('copy', after(1, found(2)))];
  await readAfter(999, links);
  const [, signal] = links[0].source.read.mock.lastCall;

  expect(signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(signal.aborted).toBe(true);
});

test('three failures in a row open the breaker however many successes came before; a probe closes it', async () => {
  let isUp = true;
  const work = async () => (isUp ? found(1) : Promise.reject(new Error('refused')));
  const links = [link('db', work, { probe: work }), link('copy', async () => found(2))];
  for (let count = 0; count < 100; count++) await readAfter(0, links);

  isUp = false;
  for (let count = 0; count < 3; count++) await readAfter(0, links);
  expect((await readAfter(0, links)).attempts[0]).toMatchObject({ outcome: 'skipped', cause: 'refused' });
  expect(links[0].source.read).toHaveBeenCalledTimes(103);

  isUp = true;
  await vi.advanceTimersByTimeAsync(500);
  expect(links[0].breaker.health.state).toBe('up');

  isUp = false;
  await readAfter(0, links);
  expect(links[0].breaker.health.state).toBe('up');
});

test('misses and cancelled calls do not open the breaker', async () => {
  const [missing, slow] = [link('a', async () => ({ kind: 'absent' })), link('b', never)];

  for (let count = 0; count < 5; count++) {
    await readAfter(0, [missing]);
    const cancelling = new AbortController();
    const reading = chain([slow]).read('query', { signal: cancelling.signal });
    cancelling.abort(new Error('taken over'));
    await expect(reading).rejects.toThrow('taken over');
  }
  expect([missing, slow].map(({ breaker }) => breaker.health.state)).toEqual(['up', 'up']);
});

test('only the last source is tried twice', async () => {
  const flaky = (name) => link(name, after(1, new Error('busy')), { isTransient: () => true });
  const links = [flaky('first'), flaky('last')];

  expect(await readAfter(1_000, links)).toMatchObject({ kind: 'unavailable' });
  expect(links.map(({ source }) => source.read.mock.calls.length)).toEqual([1, 2]);
});

test('whatever the timing, only a primary says absent, and a find is never lost to a miss', async () => {
  const behaviour = fc.record({
    ms: fc.integer({ min: 0, max: 1_500 }).filter((ms) => ms !== 1_000),
    kind: fc.constantFrom('found', 'absent', 'inconclusive', 'error'),
  });
  const act = ({ ms, kind }) => after(ms, kind === 'error' ? new Error('down') : { kind, value: 1 });
  const gives = ({ ms, kind }, wanted) => ms < 1_000 && kind === wanted;

  await fc.assert(
    fc.asyncProperty(behaviour, behaviour, async (primary, backup) => {
      const links = [link('db', act(primary), { hedgeMs: 200 }), link('copy', act(backup), { backup: true })];
      const { kind, source } = await readAfter(1_201, links);

      if (kind === 'absent') expect(source.name).toBe('db');
      else expect(kind === 'found').toBe(gives(primary, 'found') || gives(backup, 'found'));
    }),
    { seed: 1 },
  );
});

test('reads that share their silences wait for a silent source once, whether the backup has the answer or not', async () => {
  const backup = link('copy', async (query) => (query === 'known' ? found(2) : { kind: 'absent' }), {
    backup: true,
  });
  const sources = chain([link('db', never, { hedgeMs: 200 }), backup]);
  const silences = new Map();
  const startedAtMs = Date.now();
  const endsMs = [];

  void (async () => {
    for (const query of ['known', 'known', 'unknown', 'unknown']) {
      await sources.read(query, { silences });
      endsMs.push(Date.now() - startedAtMs);
    }
  })();
  await vi.advanceTimersByTimeAsync(5_000);

  expect(endsMs.map((ms) => Math.round(ms / 100) * 100)).toEqual([200, 200, 1_000, 1_000]);
});

test('a source that answers late is waited for again', async () => {
  const primary = link('db', after(50, found(1)), { hedgeMs: 200 });
  primary.source.read.mockImplementationOnce(after(300, found(1)));
  const sources = chain([primary, link('copy', async () => found(2), { backup: true })]);
  const silences = new Map();

  const first = sources.read('query', { silences });
  await vi.advanceTimersByTimeAsync(400);
  const second = sources.read('query', { silences });
  await vi.advanceTimersByTimeAsync(400);

  expect([(await first).value, (await second).value]).toEqual([2, 1]);
});

test('a lost connection opens the breaker only if a probe confirms it', async () => {
  const [well, gone] = [link('well', never, { probe: after(5, 'pong') }), link('gone', never)];

  for (const { breaker } of [well, gone]) breaker.connectionLost();
  await vi.advanceTimersByTimeAsync(100);

  expect([well.breaker.health.state, gone.breaker.health.state]).toEqual(['up', 'down']);
});
