import { describe, expect, test } from 'vitest';
import { confirm, listed } from '../../support/changes.ts';
import { everyApi, mirroring, NEW_ADDRESS, primaryOf, shopOn } from './connected.ts';
import { startWoo } from './fakes/woocommerce.ts';
import { daysAgo, MEI, manyOrders, ORDERS, orderOf } from './orders.ts';
import { lookupOf } from './suite.ts';

async function stocked(orders = ORDERS, options = {}) {
  const woo = await startWoo(options);
  woo.put(orders);
  const lookup = lookupOf(primaryOf(woo, options));
  return { woo, lookup, find: (id = 'A-1042') => lookup.find(id, { customer: MEI }) };
}

describe('WooCommerce', () => {
  everyApi(startWoo);

  test("a number is not taken for another order's id", async () => {
    const { woo, find } = await stocked([orderOf('702'), orderOf('9001'), orderOf('703')]);
    expect([...woo.records.values()].map(({ id }) => id)).toEqual([701, 702, 703]);

    for (const id of ['702', '703']) expect((await find(id)).value).toMatchObject([{ id }]);
    expect((await find('701')).kind).toBe('absent');
  });

  test("a customer's list has their guest orders too, over more than one page", async () => {
    const guestOrders = manyOrders(120).map((order) => ({
      ...order,
      customerId: undefined,
      email: MEI.email,
    }));
    const { lookup } = await stocked([
      ...ORDERS,
      ...guestOrders,
      orderOf('N-1', { customerId: undefined, email: `x${MEI.email}` }),
    ]);

    expect((await lookup.list(MEI)).value).toHaveLength(123);
  });

  test('a host that drops the header is named, and keysInQuery mends it', async () => {
    const refused = await stocked(ORDERS, { dropsHeader: true });
    expect((await refused.find()).attempts[0].cause).toMatch(/answered 401.*keysInQuery: true/);

    const mended = await stocked(ORDERS, { dropsHeader: true, primary: { keysInQuery: true } });
    expect((await mended.find()).kind).toBe('found');
    mended.woo.intercept(() => ({ status: 500, body: '' }));
    expect((await mended.find()).attempts[0].cause).not.toContain('cs_2');
  });

  test('reads entities, float prices, refunds and the statuses of plugins', async () => {
    const { woo, find } = await stocked();
    const record = woo.records.get('A-1042');
    Object.assign(record, {
      line_items: [{ sku: '', name: 'Tea &ndash; Earl &amp; Grey', quantity: 3, price: 3.3333333333333335 }],
      refunds: [{ total: '-10.00' }],
      meta_data: [{ key: '_wc_shipment_tracking_items', value: 'a:0:{}' }],
    });
    expect((await find()).value[0]).toMatchObject({
      items: [{ name: 'Tea – Earl & Grey', quantity: 3, price: '3.33' }],
      refunds: [{ amount: '10.00' }],
    });

    const statuses = {
      'on-hold': 'on_hold',
      failed: 'pending',
      packing: 'processing',
      delivered: 'delivered',
      odd: 'unknown',
      'checkout-draft': undefined,
    };
    for (const [status, expected] of Object.entries(statuses)) {
      record.status = status;
      expect((await find()).value?.[0].status).toBe(expected);
    }
  });

  test('an order that goes in the bin leaves the backup without a scan', async () => {
    const woo = await startWoo();
    const { copyOf } = await mirroring(woo);

    woo.put([orderOf('A-1057', { status: 'trash', updatedAt: daysAgo(0) })]);

    await expect.poll(() => copyOf('A-1057')).toBeUndefined();
  });

  test('a scan loses no order when another is deleted between two pages, or a page fails', async () => {
    const woo = await startWoo();
    const mishaps = [() => ({ status: 502, body: '' }), () => void woo.remove('B-0')];
    woo.intercept((request, proceed) => (request.query.page === '2' && mishaps.shift()?.()) || proceed());

    const { backup } = await mirroring(woo, { orders: manyOrders(250) });

    expect(mishaps).toEqual([]);
    expect(backup.copy.find(['order:B-100'])).toHaveLength(1);
  });

  test('a new address keeps the phone number', async () => {
    const woo = await startWoo();
    const { mei } = await shopOn(woo);

    await confirm(mei, await mei.ask(NEW_ADDRESS));

    expect(woo.records.get('A-1057').shipping).toMatchObject({
      phone: '555 0100',
      last_name: 'Lin',
      postcode: '97205',
    });
  });

  test('a key that may only read sends the change to staff', async () => {
    const { shop, mei } = await shopOn(await startWoo({ mayWrite: false }));

    await confirm(mei, await mei.ask('Cancel order A-1057'), 'awaiting_approval');

    expect((await listed(shop))[0].cause).toMatch(/does not have write permissions/);
  });
});
