/** However a write is repeated, delayed or cut short, the order changes once and the customer hears the truth. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SAMPLE_PRODUCTS, sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { fileSchema } from '../../../server/settings/schema.ts';
import { applyChange } from '../../../tools/changes/apply.ts';
import { assess } from '../../../tools/changes/assess.ts';
import { EmbeddedOrders } from '../../../tools/shops/embedded.ts';
import { MongoOrders } from '../../../tools/shops/mongo/own-store.ts';
import {
  confirm,
  decide,
  listed,
  orderIn,
  reaches,
  statesOf,
  talk,
  untilDelivered,
} from '../../support/changes.ts';
import { gate } from '../../support/model.ts';
import { sharedMongo } from '../../support/mongo.ts';
import { needs } from '../../support/programs.ts';
import { quietLog, scratchFolder } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';

const [ORDER] = sampleOrders();
const SWAP = { kind: 'swap_items', items: [{ item: 'BT-7', quantity: 1, newSku: 'BT-7-2' }] };
const SWAP_BY_CHAT = ['Exchange the bottle in order A-1057', '1', '500 ml'];
const unending = () => new AbortController().signal;

/** Has each write pass through `around`. */
function intercept(primary, around) {
  const hold = primary.hold.bind(primary);
  primary.hold = async (...args) =>
    (await hold(...args)).map((held) => ({ ...held, write: (edit) => around(() => held.write(edit)) }));
}

function everyPrimary(open) {
  async function stocked() {
    const { primary, ...rest } = await open();
    onTestFinished(() => primary.close());
    await primary.save([ORDER]);
    await primary.products.save(SAMPLE_PRODUCTS);

    const shop = {
      primary,
      products: primary.products,
      rules: fileSchema({}).parse({}).changes,
      timeZone: 'UTC',
      isReadOnly: false,
    };
    const proposedAt = new Date().toISOString();
    const agree = (request, id = 'one') => {
      const { change } = assess(request, ORDER, { ...shop, products: SAMPLE_PRODUCTS, askedAt: proposedAt });
      return () =>
        applyChange({ id, change, customer: { id: 'c_17' }, proposedAt }, shop, undefined, unending());
    };
    const stored = async () => (await primary.hold({ kind: 'order', key: 'A-1057' }, unending()))[0].order;

    /** Holds back the next write, as a slow network would. */
    const delayOne = () => {
      const late = gate();
      const delays = [late];
      intercept(primary, async (write) => {
        await delays.shift()?.();
        return write();
      });
      return late;
    };
    return { primary, agree, stored, delayOne, ...rest };
  }

  test('ten tries at once, and one after an import, make one change', async () => {
    const { primary, agree, stored } = await stocked();
    const apply = agree(SWAP);

    const outcomes = await Promise.all(Array.from({ length: 10 }, apply));
    expect(await stored()).toMatchObject({ total: '44.00', items: [{ quantity: 1 }, { quantity: 1 }] });
    await primary.save([{ ...ORDER, updatedAt: '2999-01-01T00:00:00Z' }]);
    outcomes.push(await apply());

    expect(outcomes).toEqual(
      Array(11).fill({ outcome: 'done', change: expect.objectContaining({ refundOwed: '5.00' }) }),
    );
    expect((await stored()).changes).toMatchObject([{ id: 'one', refundOwed: '5.00' }]);
  });

  test("an undated import brings an order's news, and leaves it its new address", async () => {
    const { primary, agree, stored } = await stocked();
    const address = {
      line1: '22 Example Ave',
      city: 'Portland',
      region: 'OR',
      postalCode: '97205',
      country: 'US',
    };
    await agree({ kind: 'change_address', address })();

    const shipped = { ...ORDER, updatedAt: undefined, status: 'shipped' };
    expect(await primary.save([shipped])).toEqual([shipped]);

    expect(await stored()).toMatchObject({ status: 'shipped', shippingAddress: address });
  });

  test('an import does not undo a change, unless the file is the newer', async () => {
    const { primary, agree, stored } = await stocked();
    await agree({ kind: 'cancel_order' })();

    const undated = { ...ORDER, updatedAt: undefined };
    for (const old of [
      ORDER,
      undated,
      ...['pending', 'on_hold', 'shipped'].map((status) => ({ ...undated, status })),
    ])
      expect(await primary.save([old, { ...ORDER, id: 'B-1' }])).toEqual([old]);
    expect((await stored()).status).toBe('cancelled');

    for (const newer of [
      { ...undated, status: 'refunded' },
      { ...ORDER, updatedAt: '2999-01-01T00:00:00Z' },
    ]) {
      expect(await primary.save([newer])).toEqual([]);
      expect(await stored()).toMatchObject({ status: newer.status, changes: [{ id: 'one' }] });
    }
  });

  test('two cards for one cancellation owe one refund', async () => {
    const { agree, stored } = await stocked();
    const outcomes = await Promise.all(['one', 'two'].map((id) => agree({ kind: 'cancel_order' }, id)()));
    expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual(['done', 'rejected']);
    expect((await stored()).changes).toHaveLength(1);
  });

  test('an order that ships between the read and the write is not changed', async () => {
    const { primary, agree, stored, delayOne } = await stocked();
    const late = delayOne();
    const applying = agree({ kind: 'cancel_order' })();
    await late.reached;
    await primary.save([{ ...ORDER, status: 'shipped' }]);
    late.open();

    expect(await applying).toMatchObject({ outcome: 'rejected', objection: { status: 'shipped' } });
    expect(await stored()).toEqual({ ...ORDER, status: 'shipped' });
  });

  test('a write that lands after its retry was rejected changes nothing', async () => {
    const { primary, agree, stored, delayOne } = await stocked();
    const late = delayOne();
    const first = agree(SWAP)();
    await late.reached;

    const dearer = SAMPLE_PRODUCTS.map((product) => ({
      ...product,
      variants: product.variants.map((one) => ({ ...one, price: '99.00' })),
    }));
    await primary.products.save(dearer);
    expect(await agree(SWAP)()).toMatchObject({ outcome: 'rejected', objection: { code: 'order_changed' } });
    await primary.products.save(SAMPLE_PRODUCTS);
    late.open();

    expect(await first).toMatchObject({ outcome: 'rejected' });
    expect(await stored()).toEqual(ORDER);
  });

  test("an order that is no longer the customer's is not changed", async () => {
    const { primary, agree, stored } = await stocked();
    await primary.save([{ ...ORDER, customerId: 'c_23' }]);
    expect(await agree({ kind: 'cancel_order' })()).toMatchObject({ outcome: 'rejected' });
    expect((await stored()).status).toBe('processing');
  });

  return stocked;
}

describe('the embedded primary', () => {
  everyPrimary(() => ({ primary: new EmbeddedOrders(join(scratchFolder(), 'orders.db')) }));
});

needs('mongod')('MongoDB', () => {
  const stocked = everyPrimary(async () => {
    const mongo = await sharedMongo();
    const settings = { uri: mongo.uri, connectTimeoutMs: 5_000, socketTimeoutMs: 20_000, pollEveryMs: 50 };
    return { primary: new MongoOrders(settings, quietLog), db: mongo.db };
  });

  test("the shop's own fields survive, and Holdline's marks stay under one field", async () => {
    const { agree, db } = await stocked();
    const own = {
      gift: true,
      'items.0.bin': 'B4',
      'shippingAddress.phone': '555',
      'shippingAddress.line2': 'Apt 1',
    };
    await db.collection('orders').updateOne({}, { $set: own, $unset: { holdline: '' } });
    const before = await db.collection('orders').findOne();
    const address = { line1: '22 Oak St', city: 'Dallas', region: 'TX', postalCode: '75201' };

    await agree(SWAP)();
    await agree({ kind: 'change_address', address }, 'two')();

    expect(await db.collection('orders').findOne()).toEqual({
      ...before,
      total: '44.00',
      updatedAt: expect.any(Date),
      items: [
        { ...before.items[0], quantity: 1 },
        {
          sku: 'BT-7-2',
          name: 'Steel bottle (500 ml)',
          options: { size: '500 ml' },
          quantity: 1,
          price: '19.50',
        },
      ],
      shippingAddress: { ...address, name: 'Mei Lin', country: 'US', phone: '555' },
      holdline: { changes: [expect.objectContaining({ id: 'one' }), expect.objectContaining({ id: 'two' })] },
    });
    const [{ items }] = (await db.collection('orders').findOne()).holdline.changes;
    expect(Object.values(items[0])).not.toContain(null);
  });

  test('a write that the server forbids goes to staff', async () => {
    const { agree, db } = await stocked();
    await db.command({ collMod: 'orders', validator: { status: { $ne: 'cancelled' } } });
    expect(await agree({ kind: 'cancel_order' })()).toMatchObject({ outcome: 'for_staff' });
  });
});

describe('the whole service', () => {
  test.each([
    ['before', (late) => async (write) => late().then(write)],
    ['after', (late) => async (write) => write().then((result) => late().then(() => result))],
  ])('a write that times out %s it lands reads as done, once', async (_when, delayed) => {
    const shop = await openShop({ settings: { changes: { deadlineMs: 300 } } });
    const mei = await shop.signIn();
    const late = gate();
    const ways = [delayed(late)];
    const writes = [];
    intercept(shop.primary, (write) => {
      writes.push(ways.shift()?.(write) ?? write());
      return writes.at(-1);
    });
    const card = await talk(mei, ...SWAP_BY_CHAT);

    await confirm(mei, card);
    late.open();
    await Promise.all(writes);
    await mei.caughtUp();

    expect(writes.length).toBeGreaterThan(1);
    expect(statesOf(mei, card)).toEqual(['proposed', 'queued', 'done']);
    expect(await orderIn(shop, 'A-1057')).toMatchObject({
      total: '44.00',
      changes: [{ id: card.action.id }],
    });
  });

  // Every step is one transaction, so a copy of the files between two of them is what a kill there would leave.
  test('a crash between any two steps gives one change', async () => {
    const settings = { changes: { approvalAbove: 1 } };
    const shop = await openShop({ settings });
    const mei = await shop.signIn();
    const disks = [];
    const crash = () => {
      disks.push(scratchFolder());
      cpSync(shop.dataDir, disks.at(-1), { recursive: true });
    };
    shop.conversations.on(
      'appended',
      (_id, events) => events.some(({ type }) => type === 'action') && crash(),
    );
    intercept(shop.primary, (write) => write().finally(crash));

    const card = await talk(mei, ...SWAP_BY_CHAT);
    const approve = (where) => where.api(`/changes/${card.action.id}/approve`, {});
    await confirm(mei, card, 'awaiting_approval');
    await approve(shop);
    await reaches(mei, card, 'done');
    expect(disks).toHaveLength(5);

    for (const dataDir of disks) {
      const again = await openShop({ settings, dataDir, orders: null });
      await decide(await again.signIn(), card);
      await approve(again);
      await untilDelivered(again);

      const { messages } = await again.api(`/conversations/${mei.conversationId}`);
      expect(messages.flatMap(({ action }) => action?.state ?? [])).toEqual([
        'proposed',
        'awaiting_approval',
        'queued',
        'done',
      ]);
      expect(await orderIn(again, 'A-1057')).toMatchObject({
        total: '44.00',
        changes: [{ id: card.action.id }],
      });
      expect(await listed(again, 'all')).toHaveLength(1);
      await again.stop();
    }
  });
});
