import { describe, expect, test } from 'vitest';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { EmbeddedOrders } from '../../../tools/shops/embedded.ts';
import { confirm, listed, reaches, statesOf, talk, untilDelivered } from '../../support/changes.ts';
import { SAM } from '../../support/customer.ts';
import { leave, timelineOf } from '../../support/desk.ts';
import { startMongo } from '../../support/mongo.ts';
import { needs } from '../../support/programs.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const QUICK = { orders: { hedgeMs: 200, deadlineMs: 1_000 } };

needs('mongod')('with MongoDB', () => {
  async function onMongo(options = {}) {
    const mongo = await startMongo();
    const shop = await openShop({ mongo, ...options, settings: { ...QUICK, ...options.settings } });
    const orders = mongo.db.collection('orders');
    return { mongo, shop, orders, mei: await shop.signIn(), stored: () => orders.findOne({ id: 'A-1057' }) };
  }

  test('a change made while it is frozen is queued, shown as pending, and applied when it returns', async () => {
    const { mongo, shop, mei, stored } = await onMongo();
    mongo.freeze();
    await shop.until('mongodb', 'down');

    const card = await talk(mei, 'Exchange the bottle in order A-1057', '2', '500 ml');
    expect(card.sources).toMatchObject([{ backup: true }]);
    expect((await confirm(mei, card, 'queued')).text).toMatch(
      /received, but not done yet: our main order system/,
    );
    const meanwhile = await mei.ask('Where is A-1057?');
    expect(meanwhile.text).toContain(
      'Your request “Swap items in order A-1057” is received, but not done yet.',
    );
    expect(meanwhile.orders).toMatchObject([{ total: '49.00' }]);

    mongo.thaw();
    await reaches(mei, card, 'done');
    await untilDelivered(shop);
    await mei.caughtUp();
    expect(await stored()).toMatchObject({ total: '39.00', holdline: { changes: [{ id: card.action.id }] } });
    expect(mei.received('message:created').at(-1).action.state).toBe('done');
  });

  test('one whose order shipped meanwhile is rejected, emailed with the reason, and offered to staff', async () => {
    const smtp = await startSmtp();
    const { mongo, shop, mei, orders, stored } = await onMongo({
      env: { SMTP_URL: smtp.url },
      settings: { orders: { ...QUICK.orders, pollEveryMs: 3_600_000 } },
    });
    await orders.updateOne({ id: 'A-1057' }, { $set: { status: 'shipped' } });
    mongo.freeze();
    const card = await mei.ask('Cancel order A-1057');
    await confirm(mei, card, 'queued');
    await leave(shop, mei);

    mongo.thaw();

    await expect.poll(() => smtp.mails).toHaveLength(1);
    const told = (await shop.signIn()).messages.at(-1);
    expect(told).toMatchObject({ action: { state: 'rejected' }, choices: [{ text: 'Talk to a person' }] });
    for (const { text } of [told, ...smtp.mails])
      expect(text).toMatch(/not made\. .* order A-1057, as it has already shipped\./);
    expect(await listed(shop)).toMatchObject([{ stage: 'rejected', needsFollowUp: true }]);
    expect((await stored()).status).toBe('shipped');
  });

  test('a queued change outlives a killed service', async () => {
    const { mongo, shop, mei, stored } = await onMongo({ ownProcess: true });
    mongo.freeze();
    const card = await mei.ask('Cancel order A-1057');
    await confirm(mei, card, 'queued');
    await shop.kill();

    const again = await openShop({ mongo, dataDir: shop.dataDir, orders: null, settings: QUICK });
    const back = await again.signIn();
    mongo.thaw();

    await reaches(back, card, 'done');
    expect(await stored()).toMatchObject({
      status: 'cancelled',
      holdline: { changes: [{ refundOwed: '49.00' }] },
    });
  });

  test('a card comes back from the archive with its conversation', async () => {
    const { mongo, shop, mei } = await onMongo();
    const card = await mei.ask('Cancel order A-1057');
    await untilDelivered(shop);
    await shop.stop();

    const back = await (await openShop({ mongo })).signIn();
    await confirm(back, card);
    expect(statesOf(back, card)).toEqual(['queued', 'done']);
  });
});

describe('when the primary returns', () => {
  /** `recover` brings it back with these changes, made while it was out of reach. */
  async function cutOff(options = {}) {
    const shop = await openShop(options);
    shop.primary.close();
    await shop.until('embedded', 'down');

    async function recover(changes) {
      const direct = new EmbeddedOrders(`${shop.dataDir}/orders.db`);
      await direct.save(
        sampleOrders().flatMap((order) => (changes[order.id] ? { ...order, ...changes[order.id] } : [])),
      );
      direct.close();
      shop.primary.reopen();
      await untilDelivered(shop);
    }
    return { shop, recover };
  }

  async function correctionsOf(customer) {
    await customer.caughtUp();
    return customer.received('message:created').filter(({ text }) => text.includes('is back'));
  }

  test('a customer is told once of what has changed, and of nothing else', async () => {
    const { shop, recover } = await cutOff();
    const [mei, sam, guest] = [await shop.signIn(), await shop.signIn(SAM), await shop.guest()];
    await talk(mei, 'Where is A-1057?', 'Where is A-1042?', 'Where is A-1057?');
    await sam.ask('Where is A-1051?');
    await guest.ask('Where is A-1057? mei@example.com');

    const shipped = { status: 'shipped', shipments: [{ carrier: 'UPS', trackingNumber: '1Z1' }] };
    await recover({ 'A-1057': shipped, 'A-1051': { updatedAt: '2031-01-01T00:00:00Z' } });

    expect(await correctionsOf(mei)).toMatchObject([
      {
        author: 'system',
        text: expect.stringContaining('A-1057 has shipped'),
        orders: [shipped],
        sources: [{ backup: false }],
      },
    ]);
    expect(await correctionsOf(sam)).toEqual([]);
    const [{ orders }] = await correctionsOf(guest);
    expect(orders[0].shippingAddress).toBeUndefined();
  });

  test('a new expected day is corrected, but not a detail that the backup merely lacked', async () => {
    const lacking = ({ estimatedDelivery: _day, items, ...order }) => ({
      ...order,
      items: items.map(({ options: _options, ...item }) => item),
    });
    const orders = sampleOrders().map((order) => (order.email === SAM.email ? lacking(order) : order));
    const { shop, recover } = await cutOff({ orders });
    const [mei, sam] = [await shop.signIn(), await shop.signIn(SAM)];
    await mei.ask('Where is A-1042?');
    await sam.ask('Where is A-1051?');

    await recover({ 'A-1042': { estimatedDelivery: '2031-01-02' }, 'A-1051': {} });

    expect(await correctionsOf(mei)).toMatchObject([{ orders: [{ estimatedDelivery: '2031-01-02' }] }]);
    expect(await correctionsOf(sam)).toEqual([]);
  });

  test("an order that is now someone else's is not shown", async () => {
    const { shop, recover } = await cutOff();
    const mei = await shop.signIn();
    await mei.ask('Where is A-1057?');
    await recover({ 'A-1057': { customerId: 'c_23', email: 'sam@example.com', status: 'shipped' } });

    const [correction] = await correctionsOf(mei);
    expect(correction.text).toMatch(/no longer find/);
    expect(correction.orders).toBeUndefined();
  });

  test('a person who has the conversation gets a note in its place', async () => {
    const { shop, recover } = await cutOff();
    const mei = await shop.signIn();
    await mei.ask('Where is A-1057?');
    await shop.api(`/conversations/${mei.conversationId}/claim`, {});
    await recover({ 'A-1057': { status: 'shipped' } });

    expect(await correctionsOf(mei)).toEqual([]);
    expect((await timelineOf(shop, mei)).at(-1)).toMatchObject({
      type: 'note',
      text: expect.stringContaining('has shipped'),
    });
  });
});
