import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BackupStore } from '../../fallbacks/backup-store.ts';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { createMirror } from '../../fallbacks/mirror.ts';
import { quietLog } from '../support/scratch.ts';

const put = (ref, followed = true) => ({ ref, record: { name: ref }, followed });
const newStore = () => new BackupStore(openDatabase(':memory:'), ({ name }) => [name, 'all']);
const names = (store) => store.find(['all']).map(({ record }) => record.name);

async function filled(changes, atMs = 1_000) {
  const store = newStore();
  const scan = store.beginScan(atMs);
  scan.add(changes);
  await scan.complete('feed', 'start');
  return store;
}

function mirror(store, feed, reconcileEveryMs = 1) {
  const idle = async function* (position, signal) {
    for (;;) yield await wait(5, { changes: [], position }, { signal });
  };
  const whole = { identity: 'feed', position: async () => 'start', follow: idle, ...feed };
  const running = createMirror({ feed: whole, store, reconcileEveryMs, log: quietLog });
  running.start();
  onTestFinished(() => running.stop());
}

test('an interrupted scan deletes nothing, and the next whole one does', async () => {
  const store = await filled([put('a'), put('b'), put('c')]);
  let isBroken = true;
  const scan = vi.fn(async function* () {
    yield [put('a')];
    if (isBroken) throw new TypeError('cut off');
    yield [put('c')];
  });
  mirror(store, { scan });

  await expect.poll(() => scan.mock.calls.length).toBeGreaterThan(1);
  expect(names(store)).toEqual(['a', 'b', 'c']);

  isBroken = false;
  await expect.poll(() => names(store)).toEqual(['a', 'c']);
});

test('an empty scan neither empties the backup nor makes it look fresh', async () => {
  const store = await filled([put('a')]);
  const scan = vi.fn(async function* () {});
  mirror(store, { scan });

  await expect.poll(() => scan.mock.calls.length).toBeGreaterThan(1);
  expect(store.find(['a'])).toEqual([{ record: { name: 'a' }, asOfMs: 1_000, isLoose: false }]);
});

test('a restart follows on from the stored position, and scans again only when that is lost', async () => {
  const store = await filled([put('a')], Date.now());
  const calls = [];
  mirror(
    store,
    {
      async *scan() {
        calls.push('scan');
        yield [put('b')];
      },
      async *follow(position, signal) {
        calls.push(`follow ${position}`);
        if (position === 'fresh') yield await wait(60_000, undefined, { signal });
      },
      position: async () => {
        calls.push('position');
        return 'fresh';
      },
    },
    60_000,
  );

  await expect.poll(() => calls).toEqual(['follow start', 'position', 'scan', 'follow fresh']);
  expect(names(store)).toEqual(['b']);
});

test('a record that following cannot see is only as fresh as the last scan', async () => {
  const store = await filled([put('stamped'), put('unstamped', false)]);
  store.advance({ changes: [], position: 'later', asOfMs: 9_000 });

  expect(store.find(['all']).map(({ asOfMs }) => asOfMs)).toEqual([9_000, 1_000]);
});

test('a changed record is no longer found by its old terms', async () => {
  const store = await filled([put('a')]);
  store.advance({ changes: [{ ref: 'a', record: { name: 'renamed' }, followed: true }], position: 'later' });

  expect([store.find(['a']).length, store.find(['renamed']).length]).toEqual([0, 1]);
});
