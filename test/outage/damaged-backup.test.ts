import { closeSync, openSync, readdirSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import checkBackup from '../../fallbacks/backup-check.ts';
import { repairBackup } from '../../fallbacks/backup-repair.ts';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { Backup } from '../../tools/backup.ts';
import { ORDER_TERMS } from '../../tools/orders/store.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';

const PAGE = 4_096;

const crowd = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `B-${index}`,
    status: 'delivered',
    email: `${'b'.repeat(200)}@x.example`,
  }));

/** Gives the pages of one table or index, with the log written back into the file. */
function pagesOf(path, name) {
  const database = new Sqlite(path);
  database.pragma('wal_checkpoint(TRUNCATE)');
  const pages = database
    .prepare("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf'")
    .pluck()
    .all(name);
  database.close();
  return pages;
}

function damage(path, page) {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(PAGE, 7), 0, PAGE, (page - 1) * PAGE);
  closeSync(file);
}

const untilRepaired = (shop) => expect.poll(() => shop.logs()).toMatch(/the backup is repaired/);

test.each([
  ['a page of its orders is overwritten', 2_000, (path) => damage(path, pagesOf(path, 'records')[0])],
  ['its file is deleted', 0, (path) => rmSync(path)],
])('the backup is whole before the outage when %s', async (_name, count, harm) => {
  const orders = [...sampleOrders(), ...crowd(count)];
  const shop = await openShop({ orders, ownProcess: true });
  const path = join(shop.dataDir, 'backup.db');

  harm(path);
  await untilRepaired(shop);
  await expect.poll(async () => (await shop.status()).backup.orders).toBe(orders.length);
  rmSync(join(shop.dataDir, 'orders.db'));

  const reply = await (await shop.signIn()).ask('Where is A-1042?');
  expect(reply).toMatchObject({ orders: [{ id: 'A-1042' }], sources: [{ backup: true }] });
  expect(checkBackup(path)).toBeNull();
  expect(readdirSync(shop.dataDir).filter((name) => /damaged|repair/.test(name))).toEqual([]);
});

test('damage that is found during an outage costs only the orders on the bad page', async () => {
  const first = await openShop({ orders: [...crowd(100), ...sampleOrders()] });
  await first.stop();
  const path = join(first.dataDir, 'backup.db');
  for (const page of [pagesOf(path, 'records')[1], ...pagesOf(path, 'terms')]) damage(path, page);
  rmSync(join(first.dataDir, 'orders.db'));

  const shop = await openShop({ dataDir: first.dataDir, orders: null, ownProcess: true });
  await untilRepaired(shop);
  await shop.until('backup', 'up');

  const reply = await (await shop.signIn()).ask('Where is A-1042?');
  expect(reply).toMatchObject({ orders: [{ id: 'A-1042' }], sources: [{ backup: true }] });
  expect((await shop.status()).backup.orders).toBeGreaterThan(80);
});

test('whichever page is damaged, it is found, and a repair keeps nearly all and makes nothing fresher', async () => {
  const open = (path) => new Backup(path, { name: 'shop', isMirrored: true }, ORDER_TERMS);
  const tables = fc.constantFrom(
    'records',
    'terms',
    'terms_by_ref',
    'sqlite_autoindex_records_1',
    'checkpoint',
  );

  const property = fc.asyncProperty(tables, fc.nat(), async (table, pick) => {
    const path = join(scratchFolder(), 'backup.db');
    const sound = open(path);
    const scan = sound.copy.beginScan(1_000);
    scan.add(crowd(200).map((record) => ({ ref: record.id, record, followed: true })));
    await scan.complete('shop', '');
    sound.close();
    const pages = pagesOf(path, table);
    damage(path, pages[pick % pages.length]);
    expect(checkBackup(path)).not.toBeNull();

    const backup = open(path);
    await repairBackup(backup.copy, path, new AbortController().signal);
    const { candidates } = await backup.search({ kind: 'customer', email: crowd(1)[0].email });
    backup.close();

    expect(checkBackup(path)).toBeNull();
    expect(candidates.length).toBeGreaterThan(180);
    expect(new Set(candidates.map(({ asOf }) => Date.parse(asOf)))).toEqual(new Set([1_000]));
  });
  await fc.assert(property, { seed: 13, numRuns: 15 });
});
