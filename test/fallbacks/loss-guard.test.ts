import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BackupStore } from '../../fallbacks/backup-store.ts';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { isLarge, LossGuard } from '../../fallbacks/loss-guard.ts';
import { createMirror } from '../../fallbacks/mirror.ts';
import { AcceptedLosses } from '../../server/desk/accepted-losses.ts';
import { quietLog } from '../support/scratch.ts';

const namesUpTo = (count) => Array.from({ length: count }, (_, index) => `n${index}`);

/** A primary of that many records, all of which the backup has. `keepOnly` is what the primary is left with. */
async function shopOf(count, { isMirrored = true, isInPrimary = undefined } = {}) {
  let names = new Set(namesUpTo(count));
  const store = new BackupStore(openDatabase(':memory:'), ({ name }) => [name]);
  const acceptances = new AcceptedLosses(openDatabase(':memory:'));
  const guard = new LossGuard({
    store,
    acceptances,
    name: 'shop',
    feedIdentity: isMirrored ? 'shop' : undefined,
    isInPrimary: async ({ name }) => isInPrimary?.() ?? names.has(name),
    deadlineMs: 10_000,
    describe: () => 'lost',
  });
  const feed = {
    identity: 'shop',
    position: async () => '',
    async *scan() {
      yield [...names].map((name) => ({ ref: name, record: { name }, followed: true }));
    },
  };
  // A new mirror each time has no rest to wait out.
  const scan = () =>
    createMirror({ feed, store, guard, reconcileEveryMs: 1, log: quietLog })
      .copyOnce()
      .catch(() => {});

  if (isMirrored) await scan();
  else
    store.keep(
      [...names].map((name) => ({ name })),
      1_000,
      () => false,
      true,
    );
  const keepOnly = (left) => {
    names = new Set(namesUpTo(left));
  };
  return { store, guard, acceptances, scan, keepOnly };
}

test('a large loss takes nothing from the backup, and a small one is followed', async () => {
  // Up to this size no sample can take a small loss for a large one, so chance decides nothing.
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 32 }), fc.nat(), async (held, pick) => {
    const { store, guard, scan, keepOnly } = await shopOf(held);
    const left = pick % held;
    keepOnly(left);

    for (let pass = 0; pass < 3; pass++) await scan();

    const isLost = isLarge({ held, lacking: held - left, isEmpty: left === 0 });
    expect([guard.loss !== undefined, store.count()]).toEqual([isLost, isLost ? held : left]);
  });
  await fc.assert(property, { seed: 13, numRuns: 40 });
});

test('a count overturns a sample that has narrowly taken ordinary deletions for a loss', async () => {
  let asked = 0;
  const unlucky = () => (asked < 96 ? asked++ % 4 !== 0 : undefined);
  const { store, guard, scan, keepOnly } = await shopOf(200, { isInPrimary: unlucky });
  keepOnly(166);
  await expect(guard.audit()).rejects.toThrow('lost');

  for (let pass = 0; pass < 2; pass++) await scan();

  expect([guard.loss, store.count()]).toEqual([undefined, 166]);
});

test('an acceptance does not cover a larger loss that follows it', async () => {
  const { store, guard, acceptances, scan, keepOnly } = await shopOf(100);
  keepOnly(70);
  for (let pass = 0; pass < 2; pass++) await scan();
  acceptances.accept(guard.loss);

  keepOnly(0);
  await scan();

  expect([guard.loss, store.count(), acceptances.due()]).toMatchObject([{ isEmpty: true }, 100, []]);
});

test('a primary with no list mends although one record stays missing', async () => {
  const { guard, keepOnly } = await shopOf(1_000, { isMirrored: false });
  keepOnly(0);
  await expect(guard.audit()).rejects.toThrow('lost');

  keepOnly(999);

  await expect.poll(() => guard.recheck().then(() => 'up', String)).toBe('up');
});
