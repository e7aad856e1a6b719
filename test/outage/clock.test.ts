import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CautiousClock } from '../../fallbacks/clock.ts';
import { Backup } from '../../tools/backup.ts';
import { ORDER_TERMS } from '../../tools/orders/store.ts';
import { sharedMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const trueNow = () => Math.floor(performance.timeOrigin + performance.now());

/** Sets the wall clock that far from the truth. It goes on running, and no timer moves. */
function setClock(aheadMs) {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['Date'], now: trueNow() + aheadMs, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

const backupAtMs = async (shop) => Date.parse((await shop.status()).backup.asOf);
const untilAhead = (shop) => expect.poll(() => backupAtMs(shop)).toBeGreaterThan(trueNow() + HOUR_MS);

test.each([
  ['under the service', false],
  ['while the service is stopped', true],
])('the backup has its true age when a fast clock is corrected %s', async (_name, restarts) => {
  const startedAtMs = trueNow();
  let shop = await openShop();
  setClock(DAY_MS);
  await untilAhead(shop);
  shop.primary.close();
  const cutAtMs = trueNow();

  if (restarts) await shop.stop();
  vi.useRealTimers();
  if (restarts) {
    writeFileSync(join(shop.dataDir, 'orders.db'), 'not a database '.repeat(100));
    shop = await openShop({ dataDir: shop.dataDir, orders: null });
  }

  expect(await backupAtMs(shop)).toBeGreaterThan(startedAtMs - 2_000);
  expect(await backupAtMs(shop)).toBeLessThan(cutAtMs + 2_000);
  setClock(2 * HOUR_MS);
  expect((await (await shop.signIn()).ask('Where is A-1042?')).notice).toMatch(/2 hours ago/);
});

test("a time by the primary's own clock, stored while ours is fast, is not moved by the correction", async () => {
  const backup = new Backup(':memory:', { name: 'shop', isMirrored: true }, ORDER_TERMS);
  await backup.copy.beginScan(trueNow() - HOUR_MS).complete('shop', '');
  setClock(DAY_MS);
  backup.copy.checkpoint();
  const changedAtMs = trueNow() + 5_000;
  backup.copy.advance({ changes: [], position: '', asOfMs: changedAtMs });

  setClock(10_000);

  expect(Date.parse(backup.summary().asOf)).toBe(changedAtMs);
});

test('a reboot that corrects a fast clock two hours into an outage leaves the backup two hours old', async () => {
  const path = join(scratchFolder(), 'backup.db');
  const open = () => new Backup(path, { name: 'shop', isMirrored: true }, ORDER_TERMS);
  setClock(DAY_MS);
  const before = open();
  await before.copy.beginScan(Date.now() - 2 * HOUR_MS).complete('shop', '');
  before.close();
  new Sqlite(path).exec("UPDATE clock SET body = json_set(body, '$.boot', 'an earlier one')").close();
  vi.useRealTimers();

  const after = open();
  onTestFinished(() => after.close());

  expect((Date.now() - Date.parse(after.summary().asOf)) / HOUR_MS).toBeCloseTo(2, 1);
});

test('a jump and its correction during an outage leave the age as it was', async () => {
  const shop = await openShop();
  shop.primary.close();
  await shop.until('embedded', 'down');
  const atMs = await backupAtMs(shop);

  setClock(DAY_MS);
  expect(await backupAtMs(shop)).toBe(atMs);
  vi.useRealTimers();

  expect(Math.abs((await backupAtMs(shop)) - atMs)).toBeLessThan(2_000);
});

test('so do a slow clock and its correction', async () => {
  const shop = await openShop();
  shop.primary.close();
  await shop.until('embedded', 'down');
  const atMs = await backupAtMs(shop);

  setClock(-DAY_MS);
  expect(await backupAtMs(shop)).toBeLessThan(Date.now() + 2_000);
  vi.useRealTimers();

  expect(Math.abs((await backupAtMs(shop)) - atMs)).toBeLessThan(2_000);
});

needs('mongod')('with a standalone MongoDB', () => {
  test('polling sees changes while the clock is fast, and scans go on once it is corrected', async () => {
    const mongo = await sharedMongo();
    const shop = await openShop({
      mongo,
      settings: { orders: { reconcileEveryMs: 3_000, pollEveryMs: 100 } },
    });
    const orders = mongo.db.collection('orders');
    const inBackup = async () => (await shop.status()).backup.orders;
    const count = await inBackup();
    const scans = vi.spyOn(shop.primary.feed, 'scan');

    setClock(DAY_MS);
    await untilAhead(shop);
    await expect.poll(() => scans.mock.calls.length).toBeGreaterThan(0);
    const polled = shop.primary.feed.follow(await shop.primary.feed.position(), new AbortController().signal);
    await orders.insertOne({ id: 'B-1', status: 'pending', updatedAt: new Date(trueNow()) });
    expect((await polled.next()).value.changes).toContainEqual(
      expect.objectContaining({ record: expect.objectContaining({ id: 'B-1' }) }),
    );
    await expect.poll(inBackup).toBe(count + 1);

    vi.useRealTimers();
    scans.mockClear();
    await expect.poll(() => scans.mock.calls.length).toBeGreaterThan(1);
  });
});

test('retention erases nothing by a clock that has jumped a year ahead', async () => {
  const settings = { retention: { days: 30 } };
  setClock(-40 * DAY_MS);
  const earlier = await openShop();
  const old = await earlier.guest();
  await old.ask('Hello');
  await earlier.stop();
  vi.useRealTimers();
  const first = await openShop({ dataDir: earlier.dataDir, settings: { retention: { days: 100 } } });
  const recent = await first.guest();
  await recent.ask('Hello');
  await first.stop();

  setClock(365 * DAY_MS);
  const shop = await openShop({ dataDir: first.dataDir, settings });

  await expect.poll(() => shop.conversations.journal.state(old.conversationId)).toBeUndefined();
  expect(shop.conversations.journal.state(recent.conversationId)).toBeDefined();
});

test('a cautious clock goes back at once, and forward when a jump has stood for two days', () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'], now: 10 * DAY_MS });
  onTestFinished(() => vi.useRealTimers());
  const clock = new CautiousClock(HOUR_MS);
  const after = (ms, jumpMs = 0) => {
    vi.advanceTimersByTime(ms);
    vi.setSystemTime(Date.now() + jumpMs);
    return clock.read().nowMs / DAY_MS;
  };

  expect([after(0, -DAY_MS), after(0, 100 * DAY_MS), after(DAY_MS), after(DAY_MS)]).toEqual([9, 9, 10, 111]);
});
