import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { confirm, listed, reaches, untilDelivered } from '../support/changes.ts';
import { runCommand } from '../support/command.ts';
import { sharedMongo, startMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { environmentOf, openShop } from '../support/shop.ts';
import { hire, signInStaff } from '../support/staff.ts';

const ALL = sampleOrders().length;
const FROM_BACKUP = { orders: [{ id: 'A-1042' }], sources: [{ backup: true }] };
const FROM_PRIMARY = { orders: [{ id: 'A-1042' }], sources: [{ backup: false }] };

const crowd = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `B-${index}`, status: 'delivered' }));
const ask = async (shop) => (await shop.signIn()).ask('Where is A-1042?');
const inBackup = async (shop) => (await shop.status()).backup.orders;

function inEmbedded({ dataDir }, sql) {
  new Sqlite(join(dataDir, 'orders.db')).exec(sql).close();
}

needs('mongod')('with MongoDB', () => {
  async function onMongo({ replicaSet = false, start = sharedMongo, ...options } = {}) {
    const mongo = await start({ replicaSet });
    const shop = await openShop({ mongo, ...options });
    const orders = mongo.db.collection('orders');
    return { mongo, shop, orders, dump: await orders.find().toArray() };
  }

  test('one that returns empty is down: no order is denied or called gone, and a change waits for the restore', async () => {
    const settings = { orders: { hedgeMs: 200, deadlineMs: 2_000 } };
    const { mongo, shop, orders, dump } = await onMongo({ start: startMongo, settings });
    const mei = await shop.signIn();
    await mongo.kill();
    expect(await mei.ask('Where is A-1042?')).toMatchObject(FROM_BACKUP);
    const card = await mei.ask('Cancel order A-1057');
    await confirm(mei, card, 'queued');

    for (const name of readdirSync(mongo.folder)) rmSync(join(mongo.folder, name), { recursive: true });
    await mongo.start();
    await expect.poll(async () => (await shop.status()).loss).toMatchObject({ isEmpty: true, held: ALL });
    expect(await mei.ask('Where is A-1042?')).toMatchObject(FROM_BACKUP);
    await shop.until('mongodb', 'down');

    // As an import would, under new ids.
    await orders.insertMany(dump.map(({ _id, ...order }) => order));
    await reaches(mei, card, 'done');
    await untilDelivered(shop);
    await shop.until('mongodb', 'up');
    await mei.caughtUp();
    expect(
      mei.received('message:created').filter(({ text }) => /no longer|can't find|gone/.test(text)),
    ).toEqual([]);
    expect(await orders.findOne({ id: 'A-1057' })).toMatchObject({ status: 'cancelled' });
    expect(await shop.status()).toMatchObject({ backup: { orders: ALL } });
  });

  test('a look-up that comes before the mirror has noticed denies nothing either', async () => {
    const { shop, orders } = await onMongo({ settings: { orders: { pollEveryMs: 3_600_000 } } });
    await orders.deleteMany({ id: { $ne: 'A-1019' } });

    const list = await (await shop.signIn()).ask('Show my orders');

    expect(list).toMatchObject({ sources: [{ backup: true }] });
    expect(list.orders.length).toBeGreaterThan(1);
    expect(await ask(shop)).toMatchObject(FROM_BACKUP);
  });

  test('nor is an order denied that was too new for the backup', async () => {
    const { shop, orders } = await onMongo({ settings: { orders: { pollEveryMs: 3_600_000 } } });
    await orders.insertOne({ id: 'A-2000', status: 'pending', customerId: 'c_17' });
    await orders.deleteMany({});

    expect((await (await shop.signIn()).ask('Where is A-2000?')).text).toMatch(/can't confirm/);
  });

  test('deletions that come one by one add up, and a restore that is nearly done is not enough', async () => {
    const { shop, orders, dump } = await onMongo({
      replicaSet: true,
      orders: [...sampleOrders(), ...crowd(96)],
    });
    const deleteUpTo = (count) => orders.deleteMany({ id: { $in: crowd(count).map(({ id }) => id) } });

    await orders.deleteOne({ id: 'A-1042' });
    await deleteUpTo(9);
    await expect.poll(() => inBackup(shop)).toBe(dump.length - 10);
    expect((await ask(shop)).text).toMatch(/couldn't find/);

    await deleteUpTo(24);
    await shop.until('mongodb', 'down');
    expect(await inBackup(shop)).toBe(dump.length);
    expect(await ask(shop)).toMatchObject(FROM_BACKUP);

    const present = await orders.distinct('id');
    const missing = dump.filter(({ id }) => !present.includes(id));
    await orders.insertMany(missing.slice(6));
    await expect
      .poll(async () => (await shop.status()).loss)
      .toMatchObject({ lacking: 6, isEstimate: false });

    await orders.insertMany(missing.slice(0, 6));
    await shop.until('mongodb', 'up');
    expect([await ask(shop), await inBackup(shop)]).toMatchObject([FROM_PRIMARY, dump.length]);
  });

  test("a mistyped database is down, leaves nothing of its own in the backup, and fails doctor's check", async () => {
    const { mongo, shop } = await onMongo({ start: startMongo });
    await shop.stop();
    await mongo.db.client.db('staging').collection('orders').insertMany(crowd(50));
    const uri = new URL(mongo.uri);
    uri.pathname = '/staging';
    const options = { mongo: { uri: uri.href }, dataDir: shop.dataDir, orders: null };

    const doctor = await runCommand(['doctor'], environmentOf(options));
    expect(doctor).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`lacks ${ALL} of the ${ALL} orders`),
    });

    const mistyped = await openShop(options);
    expect(await ask(mistyped)).toMatchObject(FROM_BACKUP);
    await mistyped.until('mongodb', 'down');
    expect(await inBackup(mistyped)).toBe(ALL);
    await mistyped.stop();

    const mended = await openShop({ mongo, dataDir: shop.dataDir, orders: null });
    expect(await ask(mended)).toMatchObject(FROM_PRIMARY);
  });
});

test('orders.db, deleted under the service, is down until it is filled again', async () => {
  const shop = await openShop();
  rmSync(join(shop.dataDir, 'orders.db'));

  expect(await ask(shop)).toMatchObject(FROM_BACKUP);
  await shop.until('embedded', 'down');

  await shop.primary.save(sampleOrders());
  await shop.until('embedded', 'up');
  expect(await ask(shop)).toMatchObject(FROM_PRIMARY);
});

test('a half-restored primary is held back across a restart, until an admin accepts the loss, and only that loss', async () => {
  const first = await openShop({ orders: [...sampleOrders(), ...crowd(4)] });
  const mei = await first.signIn();
  const card = await mei.ask('Cancel order A-1057');
  inEmbedded(first, "DELETE FROM orders WHERE key NOT IN ('A-1019', 'B-3')");
  await confirm(mei, card, 'queued');
  await first.until('embedded', 'down');
  await first.stop();

  const shop = await openShop({ dataDir: first.dataDir, orders: null });
  expect(await shop.status()).toMatchObject({ backup: { orders: ALL + 4 }, loss: { lacking: ALL + 2 } });
  const ben = await signInStaff(shop.url, await hire(shop, 'Ben'));
  expect(await ben.call('POST /loss/accept')).toMatchObject({ error: { code: 'forbidden' } });

  await shop.call('POST /loss/accept');
  await shop.until('embedded', 'up');
  expect(await inBackup(shop)).toBe(2);
  expect((await ask(shop)).text).toMatch(/couldn't find/);
  await expect.poll(() => listed(shop)).toMatchObject([{ stage: 'with_staff' }]);
  expect(await shop.call('POST /loss/accept')).toMatchObject({ error: { code: 'conflict' } });

  inEmbedded(shop, 'DELETE FROM orders');
  await shop.until('embedded', 'down');
  expect(await inBackup(shop)).toBe(2);
});

test('holdline accept-loss says what is lost, and leaves an empty shop that works', async () => {
  const shop = await openShop();
  const accept = (...flags) =>
    runCommand(['accept-loss', ...flags], environmentOf({ dataDir: shop.dataDir }));
  expect(await accept()).toMatchObject({ code: 1, stderr: expect.stringMatching(/none to accept/) });
  inEmbedded(shop, 'DELETE FROM orders');
  await expect.poll(async () => (await shop.status()).loss?.isEmpty).toBe(true);

  expect((await accept('--dry-run')).stdout).toContain(`is empty, though the backup holds ${ALL} orders`);
  expect((await shop.status()).loss.isAccepted).toBe(false);
  expect(JSON.parse((await accept('--json')).stdout)).toMatchObject({ lacking: ALL, isAccepted: true });

  await shop.until('embedded', 'up');
  expect([await inBackup(shop), (await ask(shop)).text]).toEqual([0, expect.stringMatching(/couldn't find/)]);
});

test('a new, empty shop is up, and so is one that deletes an order', async () => {
  const shop = await openShop({ orders: null });
  await expect.poll(async () => (await shop.status()).backup.asOf).not.toBeNull();
  expect((await ask(shop)).text).toMatch(/couldn't find/);

  await shop.primary.save(sampleOrders());
  await expect.poll(() => inBackup(shop)).toBe(ALL);
  inEmbedded(shop, "DELETE FROM orders WHERE key = 'A-1042'");

  expect((await ask(shop)).text).toMatch(/couldn't find/);
  expect((await shop.api('/outages')).sources.find(({ name }) => name === 'embedded').outages).toEqual([]);
});
