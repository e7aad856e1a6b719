import { randomBytes, randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { assess } from '../../../tools/changes/assess.ts';
import { rulesShape } from '../../../tools/changes/rules.ts';
import { decide, listed, orderIn, reaches, untilDelivered } from '../../support/changes.ts';
import { timelineOf, waiting } from '../../support/desk.ts';
import { startFake } from '../../support/fake-server.ts';
import { startMongo } from '../../support/mongo.ts';
import { customerCommand } from '../../support/privacy.ts';
import { needs } from '../../support/programs.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hire } from '../../support/staff.ts';

const CANCEL = { kind: 'cancel_order' };
const RETURN_JACKET = { kind: 'return_items', items: [{ item: 'RJ-5' }] };
const ADDRESS = { line1: '400 Main St', city: 'Dallas', region: 'Texas', postalCode: '75201' };
const READDRESS = { kind: 'change_address', address: ADDRESS };

const sample = (id) => sampleOrders().find((order) => order.id === id);

/** A change's preview, with the function that confirms it. Every call of that is the same click. */
async function review(person, orderId, request) {
  const preview = await person.call(`POST /orders/${orderId}/preview`, request);
  const body = { ...request, card: preview.card ?? '', clientId: randomUUID() };
  return {
    ...preview,
    confirm: (more = {}) => person.call(`POST /orders/${orderId}/changes`, { ...body, ...more }),
  };
}

async function settled(shop, { id }) {
  await expect.poll(async () => (await shop.api(`/changes/${id}`)).stage).not.toBe('queued');
  return shop.api(`/changes/${id}`);
}

describe('a change by staff', () => {
  test('is shown first, made once in their name, and told to the customer who proved the order', async () => {
    const crm = await startFake(() => ({ status: 204 }));
    const webhooks = {
      crm: { url: crm.url, secret: `whsec_${randomBytes(32).toString('base64')}`, events: ['change.done'] },
    };
    const shop = await openShop({ settings: { webhooks } });
    const [mei, kim] = await Promise.all([shop.signIn(), hire(shop, 'kim')]);
    const { conversationId } = mei;
    const ownCard = await mei.ask('Cancel order A-1057');

    const card = await review(kim, 'A-1057', { ...CANCEL, conversationId });
    expect(card).toMatchObject({
      summary: expect.stringContaining('Refund due: $49.00'),
      forbiddenBy: [],
      isAskerUnverified: false,
      told: 'conversation',
    });
    expect(await listed(shop, 'all')).toHaveLength(1);

    const [first, second] = await Promise.all([card.confirm(), card.confirm()]);
    await reaches(mei, { action: first }, 'done');
    await reaches(mei, ownCard, 'expired');
    expect([second.id, (await card.confirm()).id]).toEqual([first.id, first.id]);
    expect(await orderIn(shop, 'A-1057')).toMatchObject({ status: 'cancelled', changes: [{ id: first.id }] });
    expect(await settled(shop, first)).toMatchObject({
      staff: { by: { name: 'kim' } },
      trail: [{ step: 'confirmed', by: { name: 'kim' } }, { step: 'applied' }],
    });
    await expect.poll(() => crm.requests.map(({ body }) => body.data.staff.by.name)).toEqual(['kim']);

    const { items } = await kim.call('GET /orders/A-1019/change-options');
    const { item, variants } = items.find(({ label }) => label.includes('bottle'));
    const newSku = variants.find(({ label }) => label === '1 litre').sku;
    const exchange = await review(kim, 'A-1019', { kind: 'exchange_items', items: [{ item, newSku }] });
    expect(exchange).toMatchObject({ change: { paymentDue: '5.00' }, told: 'nobody' });
    expect(await settled(shop, await exchange.confirm())).toMatchObject({ stage: 'done' });

    const stale = await review(kim, 'A-1060', CANCEL);
    await shop.primary.save([{ ...sample('A-1060'), total: '10.00' }]);
    expect((await stale.confirm()).error.message).toContain('Review it again');
    expect((await shop.api('/orders/A-1060/preview', CANCEL)).error.code).toBe('forbidden');
  });

  test('names the rule that forbids it, which only an admin overrides, and never what is impossible', async () => {
    const nobodys = { ...sample('A-1060'), id: 'A-2000', customerId: undefined, email: undefined };
    const shop = await openShop({
      orders: [...sampleOrders(), nobodys],
      settings: { changes: { swap_items: { isFinal: true }, change_address: 'off' } },
    });
    const [kim, ada] = await Promise.all([hire(shop, 'kim'), hire(shop, 'ada', 'admin')]);
    const override = { overrideReason: 'The zip broke' };

    const kims = await review(kim, 'A-0961', RETURN_JACKET);
    expect(kims.forbiddenBy).toEqual([
      { rule: 'changes.return_items.withinDays', text: 'It was delivered more than 30 days ago.' },
    ]);
    expect((await kims.confirm()).error.message).toContain('changes.return_items.withinDays');
    expect((await kims.confirm(override)).httpStatus).toBe(403);

    const adas = await review(ada, 'A-0961', RETURN_JACKET);
    expect((await adas.confirm()).httpStatus).toBe(409);
    expect((await adas.confirm({ overrideReason: ' ' })).httpStatus).toBe(400);
    const kept = { rules: ['changes.return_items.withinDays'], reason: 'The zip broke' };
    expect(await settled(shop, await adas.confirm(override))).toMatchObject({
      stage: 'done',
      staff: { override: kept },
      trail: [{ override: kept }, { step: 'applied' }],
    });
    expect(JSON.stringify(await orderIn(shop, 'A-0961'))).not.toContain('zip broke');

    const swap = { kind: 'swap_items', items: [{ item: 'BT-7', quantity: 1, newSku: 'BT-7-2' }] };
    await settled(shop, await (await review(kim, 'A-1057', swap)).confirm());
    const afterFinal = await review(ada, 'A-1057', READDRESS);
    expect(afterFinal.forbiddenBy).toMatchObject([{ rule: 'changes.swap_items.isFinal' }]);
    expect((await settled(shop, await afterFinal.confirm(override))).stage).toBe('done');
    expect((await settled(shop, await (await review(kim, 'A-2000', READDRESS)).confirm())).stage).toBe(
      'done',
    );

    for (const [orderId, request, why] of [
      ['A-0987', CANCEL, 'already been cancelled'],
      ['A-1042', READDRESS, '“shipped”'],
      ['A-1019', { kind: 'return_items', items: [{ item: 'BT-7', quantity: 2 }] }, 'that many'],
      ['A-1060', { ...READDRESS, address: { ...ADDRESS, city: undefined } }, 'needs a valid city'],
      ['A-9999', CANCEL, 'No order has that number'],
    ]) {
      const card = await review(ada, orderId, request);
      expect([card.error.message, (await card.confirm(override)).error.message]).toEqual(
        Array(2).fill(expect.stringContaining(why)),
      );
    }
  });

  test('is refused where Holdline may not write, even to an admin', async () => {
    const ada = await hire(await openShop({ settings: { changes: { readOnly: true } } }), 'ada', 'admin');
    const card = await review(ada, 'A-1060', CANCEL);
    expect((await card.confirm({ overrideReason: 'Urgent' })).error.message).toContain('may not write');
  });

  test('above the limit waits for a colleague or an override, and the customer has no say in it', async () => {
    const shop = await openShop({ settings: { changes: { approvalAbove: 10 } } });
    const [mei, kim, ada] = await Promise.all([shop.signIn(), hire(shop, 'kim'), hire(shop, 'ada', 'admin')]);
    await mei.ask('Where is A-1057?');

    const change = await (
      await review(kim, 'A-1057', { ...CANCEL, conversationId: mei.conversationId })
    ).confirm();
    await reaches(mei, { action: change }, 'awaiting_approval');
    for (const word of ['yes', 'no, keep it']) await mei.ask(word);
    for (const approve of [true, false]) await decide(mei, { action: change }, approve);
    expect((await kim.call('GET /orders/A-1057/changes')).changes).toMatchObject([
      { stage: 'awaiting_approval' },
    ]);
    expect((await review(ada, 'A-1057', CANCEL)).error.message).toContain('An earlier change');

    expect((await kim.call(`POST /changes/${change.id}/approve`)).httpStatus).toBe(403);
    await ada.call(`POST /changes/${change.id}/approve`);
    await reaches(mei, { action: change }, 'done');

    const overridden = await (await review(ada, 'A-1060', CANCEL)).confirm({ overrideReason: 'Fraud' });
    expect(await settled(shop, overridden)).toMatchObject({
      stage: 'done',
      staff: { override: { rules: ['changes.approvalAbove'] } },
    });
  });

  test("for someone unverified goes to the order's address, and is that customer's data", async () => {
    const smtp = await startSmtp();
    const shop = await openShop({ env: { SMTP_URL: smtp.url }, settings: { email: { gatherMs: 1 } } });
    const [guest, kim] = await Promise.all([waiting(shop.guest()), hire(shop, 'kim')]);
    const { conversationId } = guest;
    await guest.send('It is about A-1057');
    expect(await kim.call(`GET /conversations/${conversationId}/orders`)).toMatchObject({
      orders: [],
      unverified: [{ id: 'A-1057', status: 'processing' }],
    });

    // An order's email opens its status, and neither its address nor its changes.
    await guest.send('The order is under mei@example.com');
    const card = await review(kim, 'A-1057', { ...READDRESS, conversationId });
    expect(card).toMatchObject({ isAskerUnverified: true, told: 'email', email: 'mei@example.com' });
    const change = await settled(shop, await card.confirm());

    await expect.poll(() => smtp.mails).toHaveLength(1);
    expect(smtp.mails[0]).toMatchObject({
      recipients: ['mei@example.com'],
      text: expect.stringContaining('400 Main St'),
    });
    expect(change.staff.askedIn).toBe(conversationId);
    expect(JSON.stringify(shop.conversations.journal.all(conversationId))).not.toMatch(/Main St|new address/);
    expect((await timelineOf(shop, guest)).at(-1)).toMatchObject({ type: 'note', by: { name: 'kim' } });

    const byMail = await review(kim, 'A-1057', { ...CANCEL, conversationId: change.conversationId });
    expect(byMail).toMatchObject({ isAskerUnverified: true, told: 'conversation' });
  });

  test("that nobody is told of is erased with the order's customer", async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'kim');
    const change = await settled(shop, await (await review(kim, 'A-1060', READDRESS)).confirm());
    await kim.call(`POST /changes/${change.id}/close`);

    expect(await customerCommand(shop, ['erase', '--email', 'ana@example.com'])).toMatchObject({
      code: 0,
    });
    await expect.poll(() => shop.conversations.journal.all(change.conversationId)).toEqual([]);
  });

  test('keeps only the override that was given, when the order has moved on', () => {
    const judge = (status) =>
      assess(
        { ...CANCEL, orderId: 'A-1057' },
        { ...sample('A-1057'), status },
        {
          rules: z.object(rulesShape).parse({}),
          products: [],
          askedAt: new Date().toISOString(),
          timeZone: 'UTC',
          staff: { waived: ['status:on_hold'] },
        },
      );

    expect(judge('on_hold').edit).toEqual({ status: 'cancelled' });
    expect(judge('shipped').objection).toMatchObject({ code: 'status', status: 'shipped' });
  });
});

test('an order that is collected in person is not called shipped', async () => {
  const pickup = (id, state) => ({ ...sample('A-1042'), id, shipments: [{ state }] });
  const shop = await openShop({
    orders: [pickup('A-1042', 'ready_for_pickup'), pickup('A-1043', 'collected')],
  });
  const mei = await shop.signIn();

  expect((await mei.ask('Cancel order A-1042')).text).toMatch(
    /as it is waiting to be collected\.(?!.*delivered)/,
  );
  expect((await mei.ask('Cancel order A-1043')).text).toContain('as it has already been collected.');
});

needs('mongod')('with MongoDB down', () => {
  test('staff find orders by email, and their changes are queued and assessed again', async () => {
    const mongo = await startMongo();
    const shop = await openShop({
      mongo,
      settings: { orders: { hedgeMs: 200, deadlineMs: 1_000, pollEveryMs: 3_600_000 } },
    });
    const ada = await hire(shop, 'ada', 'admin');
    await mongo.db.collection('orders').updateOne({ id: 'A-1060' }, { $set: { status: 'shipped' } });
    mongo.freeze();

    expect(await ada.call('GET /customer/orders?email=Ana@example.com')).toMatchObject({
      orders: [{ id: 'A-1060' }, { id: 'A-1033' }],
      sources: [{ backup: true }],
    });
    const card = await review(ada, 'A-0961', RETURN_JACKET);
    expect(card.source.backup).toBe(true);
    const late = await card.confirm({ overrideReason: 'Goodwill' });
    const outrun = await (await review(ada, 'A-1060', CANCEL)).confirm({ overrideReason: 'In case' });
    expect(await listed(shop, 'queued')).toHaveLength(2);

    mongo.thaw();
    await untilDelivered(shop);
    expect(await settled(shop, late)).toMatchObject({ stage: 'done' });
    expect(await settled(shop, outrun)).toMatchObject({ stage: 'rejected', needsFollowUp: true });
  });
});
