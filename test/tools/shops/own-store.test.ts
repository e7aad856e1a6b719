/** The two primaries that are in Holdline's own shape. */

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { byNumber } from '../../../tools/orders/store.ts';
import { EmbeddedOrders } from '../../../tools/shops/embedded.ts';
import { MongoOrders } from '../../../tools/shops/mongo/own-store.ts';
import { sharedMongo, startMongo } from '../../support/mongo.ts';
import { needs } from '../../support/programs.ts';
import { quietLog, scratchFolder } from '../../support/scratch.ts';
import { MEI, ORDERS } from './orders.ts';
import { everyPrimary, mirrored } from './suite.ts';

async function mongoPrimary({ replicaSet, start = sharedMongo, ...options }) {
  const mongo = await start({ replicaSet });
  const settings = { uri: mongo.uri, connectTimeoutMs: 5_000, socketTimeoutMs: 20_000, pollEveryMs: 50 };
  return {
    mongo,
    collection: mongo.db.collection('orders'),
    ...(await mirrored(new MongoOrders(settings, quietLog), options)),
  };
}

function everyOwnStore(open) {
  everyPrimary(open);

  test('keeps every field of an order, and needs only two', async () => {
    const orders = [...sampleOrders(), { id: 'bare', status: 'pending' }];
    const { lookups } = await open({ orders });

    for (const lookup of lookups) {
      for (const order of orders)
        expect((await lookup.find(order.id, { isStaff: true })).value).toEqual([order]);
      for (const customer of [{}, { id: 'C_17' }, { id: 'c17' }])
        expect((await lookup.list(customer)).kind).toBe('absent');
    }
  });

  test('saving again replaces the order, and the backup follows although updatedAt is old', async () => {
    const { primary, backup, copyOf } = await open();
    const { shipments: _dropped, ...changed } = { ...ORDERS[0], id: '#a-1042', status: 'delivered' };

    await primary.save([changed]);

    await expect.poll(() => copyOf('A-1042')).toEqual(changed);
    expect(backup.summary().count).toBe(ORDERS.length);
  });
}

describe('the embedded primary', () => {
  everyOwnStore((options) => mirrored(new EmbeddedOrders(join(scratchFolder(), 'orders.db')), options));
});

needs('mongod').each([
  ['polling', false],
  ['change stream', true],
])('MongoDB, mirrored by %s', (_mode, replicaSet) => {
  const open = (options) => mongoPrimary({ replicaSet, ...options });
  everyOwnStore(open);

  test("follows the shop's own inserts, edits and deletions, whatever their _id", async () => {
    const { collection, copyOf } = await open();

    for (const [index, _id] of ['text', 7, { shard: 1 }].entries()) {
      const id = `N-${index}`;
      await collection.insertOne({ _id, id, status: 'pending', customerId: MEI.id });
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
    const { mongo, collection, backup, copyOf } = await open({ start: startMongo });

    await mongo.kill();
    await mongo.start();
    await collection.updateOne({ id: 'A-1042' }, { $set: { status: 'delivered', updatedAt: new Date() } });
    await expect.poll(() => copyOf('A-1042')).toMatchObject({ status: 'delivered' });

    await collection.drop();
    expect(backup.summary().count).toBe(ORDERS.length);
    await collection.insertOne({ id: 'N-1', status: 'pending', customerId: MEI.id });
    await expect.poll(() => backup.summary().count).toBe(1);
  });

  test("a shop's own tax, discount and options outlast an edit and an import", async () => {
    const { collection, primary } = await open();
    // JavaScript puts keys that are numbers in order, so this object would never equal the stored one.
    const tax = new Map([
      ['19', 3.2],
      ['7', 1.1],
    ]);
    const own = { discount: { code: 'FIVE', amount: 5 }, paymentMethod: 'Invoice' };
    const kept = { sku: 'K', quantity: 1, options: [{ name: 'size', value: 'M', stockId: 4 }] };
    const added = { sku: 'N', quantity: 1, options: { size: 'L' } };
    const items = [kept, { sku: 'O', quantity: 1, options: [[]] }];
    await collection.insertOne({ id: 'N-1', status: 'pending', tax, items, ...own });

    const [{ order, write }] = await primary.hold(byNumber('N-1'), AbortSignal.timeout(20_000));
    expect(order).toEqual({
      ...{ id: 'N-1', status: 'pending', discount: '5.00', paymentMethod: 'Invoice' },
      items: [
        { ...kept, options: { size: 'M' } },
        { sku: 'O', quantity: 1 },
      ],
    });
    const edit = { items: { taken: [0, 1], added: [added] }, rejected: 'other' };
    expect(await write(edit)).toBe('written');
    expect((await collection.findOne({ id: 'N-1' })).items).toEqual([kept, added]);

    await primary.save([{ id: 'N-1', status: 'shipped', discount: '6.00', shippingCost: '4.00' }]);
    expect(await collection.findOne({ id: 'N-1' })).toMatchObject({
      ...own,
      tax: { 7: 1.1 },
      shippingCost: '4.00',
    });
  });

  test("reads an untidy document, and an import keeps the shop's own fields on it", async () => {
    const { collection, primary, lookups } = await open();
    await collection.insertOne({
      id: 5001,
      status: 'lost',
      customerId: MEI.id,
      total: 1.5,
      placedAt: new Date(1.7e15),
      email: null,
      warehouse: 'B',
    });

    expect((await lookups[0].find('#5001', { customer: MEI })).value).toEqual([
      { id: '5001', status: 'unknown', customerId: MEI.id, unreadable: ['status', 'placedAt', 'total'] },
    ]);

    await primary.save([{ id: '5001', status: 'shipped', placedAt: '2026-09-15T08:30:00Z' }]);
    expect(await collection.find({ warehouse: 'B' }).toArray()).toMatchObject([
      { id: '5001', status: 'shipped', placedAt: new Date('2026-09-15T08:30:00Z') },
    ]);
  });
});
