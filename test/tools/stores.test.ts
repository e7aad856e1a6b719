/** One suite for every primary. Each question is put to the primary and to the backup that mirrors it. */
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Breaker } from '../../fallbacks/breaker.ts';
import { Mirror } from '../../fallbacks/mirror.ts';
import { sampleOrders } from '../../server/demo/sample-shop.ts';
import { Backup } from '../../tools/backup.ts';
import { OrderLookup } from '../../tools/orders/lookup.ts';
import { ORDER_TERMS } from '../../tools/orders/store.ts';
import { EmbeddedOrders } from '../../tools/shops/embedded.ts';
import { MongoOrders } from '../../tools/shops/mongodb.ts';
import { startMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { quietLog, scratchFolder } from '../support/scratch.ts';

const MEI = { id: 'c_17', email: 'mei@example.com' };
const ORDERS = sampleOrders();

function lookupOf(store) {
  const breaker = new Breaker({ name: store.name, deadlineMs: 20_000, probe: async () => {} });
  onTestFinished(() => breaker.stop());
  return new OrderLookup([{ store, breaker }]);
}

async function mirrored(primary, { orders = ORDERS, reconcileEveryMs = 600_000 } = {}) {
  const backup = new Backup(':memory:', { name: primary.name, isMirrored: true }, ORDER_TERMS);
  const mirror = new Mirror({ feed: primary.feed, store: backup.copy, reconcileEveryMs, log: quietLog });
  onTestFinished(() => {
    mirror.stop();
    primary.close();
  });

  await primary.save(orders);
  mirror.start();
  await expect.poll(() => backup.summary().asOf).not.toBeNull();

  const copy = lookupOf(backup);
  const copyOf = async (id) => (await copy.find(id, { customer: MEI })).value?.[0];
  return { primary, backup, copyOf, lookups: [lookupOf(primary), copy] };
}

async function mongoPrimary({ replicaSet, ...options }) {
  const mongo = await startMongo({ replicaSet });
  const settings = { uri: mongo.uri, connectTimeoutMs: 5_000, socketTimeoutMs: 20_000, pollEveryMs: 50 };
  return {
    mongo,
    collection: mongo.db.collection('orders'),
    ...(await mirrored(new MongoOrders(settings, quietLog), options)),
  };
}

function everyPrimary(open) {
  test('finds an order whole, however its number is typed, and no near miss', async () => {
    const bare = { id: '#w-77', status: 'pending', email: 'Mei@Example.com' };
    const { lookups } = await open({ orders: [...ORDERS, bare] });

    for (const lookup of lookups) {
      const find = (id) => lookup.find(id, { customer: MEI });
      for (const id of ['A-1042', 'a-1042', ' #A-1042 ', 'Ａ－１０４２'])
        expect((await find(id)).value).toEqual([ORDERS[1]]);
      expect((await find('W-77')).value).toEqual([bare]);
      for (const id of ['A1042', 'A-104', '.*', '{"$ne":null}', "' OR 1=1 --"])
        expect((await find(id)).kind).toBe('absent');
    }
  });

  test('lists by customer id or email, newest first', async () => {
    const { lookups } = await open();
    const newestFirst = ['A-1057', 'A-1042', 'A-1019', 'A-1008', 'A-0961'];

    for (const lookup of lookups) {
      for (const customer of [MEI, { id: 'c_17' }, { id: 'other', email: 'MEI@example.com' }]) {
        expect((await lookup.list(customer)).value.map(({ id }) => id)).toEqual(newestFirst);
      }
      for (const customer of [{}, { id: 'C_17' }, { id: 'c17' }, { email: 'm.ei@example.com' }]) {
        expect((await lookup.list(customer)).kind).toBe('absent');
      }
    }
  });

  test('shows a guest one order without its address, and a stranger nothing', async () => {
    const { lookups } = await open({ orders: [...ORDERS, { id: 'ownerless', status: 'pending' }] });

    for (const lookup of lookups) {
      const [order] = (await lookup.find('A-1042', { claimedEmail: 'mei@example.com' })).value;
      expect(order).toMatchObject({ id: 'A-1042', status: 'shipped' });
      expect(order).not.toHaveProperty('shippingAddress');

      for (const credentials of [
        {},
        { customer: {} },
        { customer: { id: 'c_23' } },
        { claimedEmail: 'sam@example.com' },
      ]) {
        for (const id of ['A-1042', 'ownerless'])
          expect((await lookup.find(id, credentials)).kind).toBe('absent');
      }
    }
  });

  test('saving again replaces the order, and the backup follows although updatedAt is old', async () => {
    const { primary, backup, copyOf } = await open();
    const { shipments: _dropped, ...changed } = { ...ORDERS[1], id: '#a-1042', status: 'delivered' };

    await primary.save([changed]);

    await expect.poll(() => copyOf('A-1042')).toEqual(changed);
    expect(backup.summary().count).toBe(ORDERS.length);
  });

  test('copies more orders than fit in one batch', async () => {
    const orders = Array.from({ length: 1_201 }, (_, index) => ({ id: `B-${index}`, status: 'pending' }));

    expect((await open({ orders })).backup.summary().count).toBe(1_201);
  });
}

describe('the embedded primary', () => {
  everyPrimary((options) => mirrored(new EmbeddedOrders(join(scratchFolder(), 'orders.db')), options));
});

needs('mongod').each([
  ['polling', false],
  ['change stream', true],
])('MongoDB, mirrored by %s', (_mode, replicaSet) => {
  const open = (options) => mongoPrimary({ replicaSet, ...options });
  everyPrimary(open);

  test("follows the shop's own inserts, edits and deletions, whatever their _id", async () => {
    const { collection, copyOf } = await open();

    for (const [index, _id] of ['text', 7, { shard: 1 }].entries()) {
      const id = `N-${index}`;
      await collection.insertOne({ _id, id, status: 'pending', customerId: 'c_17' });
      await expect.poll(() => copyOf(id)).toMatchObject({ status: 'pending' });
      await collection.updateOne({ _id }, { $set: { status: 'shipped', updatedAt: new Date() } });
      await expect.poll(() => copyOf(id)).toMatchObject({ status: 'shipped' });
      await collection.deleteOne({ _id });
      await expect.poll(() => copyOf(id)).toBeUndefined();
    }
  });

  test('catches an edit that left updatedAt alone', async () => {
    const { collection, copyOf } = await open({ reconcileEveryMs: 100 });

    await collection.updateOne({ id: 'A-1042' }, { $set: { status: 'delivered' }, $unset: { holdline: 1 } });

    await expect.poll(() => copyOf('A-1042')).toMatchObject({ status: 'delivered' });
  });

  test('keeps the backup through a crash and a dropped collection, then follows again', async () => {
    const { mongo, collection, backup, copyOf } = await open();

    await mongo.kill();
    await mongo.start();
    await collection.updateOne({ id: 'A-1042' }, { $set: { status: 'delivered', updatedAt: new Date() } });
    await expect.poll(() => copyOf('A-1042')).toMatchObject({ status: 'delivered' });

    await collection.drop();
    expect(backup.summary().count).toBe(ORDERS.length);
    await collection.insertOne({ id: 'N-1', status: 'pending', customerId: 'c_17' });
    await expect.poll(() => backup.summary().count).toBe(1);
  });

  test("reads an untidy document, and an import keeps the shop's own fields on it", async () => {
    const { collection, primary, lookups } = await open();
    await collection.insertOne({
      id: 5001,
      status: 'lost',
      customerId: 'c_17',
      total: 1.5,
      placedAt: new Date(1.7e15),
      email: null,
      warehouse: 'B',
    });

    expect((await lookups[0].find('#5001', { customer: MEI })).value).toEqual([
      { id: '5001', status: 'unknown', customerId: 'c_17', unreadable: ['status', 'placedAt', 'total'] },
    ]);

    await primary.save([{ id: '5001', status: 'shipped', placedAt: '2026-09-15T08:30:00Z' }]);
    expect(await collection.find({ warehouse: 'B' }).toArray()).toMatchObject([
      { id: '5001', status: 'shipped', placedAt: new Date('2026-09-15T08:30:00Z') },
    ]);
  });
});
