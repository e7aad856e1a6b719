import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { listed, orderIn } from '../support/changes.ts';
import { MEI } from '../support/customer.ts';
import { calls, startModel } from '../support/model.ts';
import { sharedMongo, startMongo } from '../support/mongo.ts';
import { needs, program } from '../support/programs.ts';
import { hire } from '../support/staff.ts';
import { type ChatWindow, chatWindow } from './chat-window.ts';
import { inspect, test } from './fixture.ts';
import { bootSignedIn, signIn, visitShopSite } from './shop-site.ts';
import { framesSentBy, tapWire } from './wire.ts';

const CANCEL = 'Cancel order A-1057';
const ADDRESS = 'Change the address of order A-1057';
const OAK_STREET = { line1: '22 Oak St', city: 'Dallas', region: 'TX', postalCode: '75201' };

/** `says` is for the workflow, and `input` is the agent's call. */
const CHANGES = [
  {
    kind: 'change_address',
    title: ADDRESS,
    says: [`${ADDRESS} to 22 Oak St, Dallas, TX 75201`],
    input: { orderId: 'A-1057', address: OAK_STREET },
    fact: 'Dallas, TX 75201',
    order: { shippingAddress: OAK_STREET },
  },
  {
    kind: 'swap_items',
    title: 'Swap items in order A-1057',
    says: ['Can I exchange the bottle in A-1057?', '1', '1 litre'],
    input: { orderId: 'A-1057', items: [{ item: 'BT-7', quantity: 1, newSku: 'BT-7-3' }] },
    fact: 'Extra to pay: $5.00',
    order: { total: '54.00', items: [{ sku: 'BT-7', quantity: 1 }, { sku: 'BT-7-3' }] },
  },
  {
    kind: 'cancel_order',
    title: 'Cancel order A-1058',
    says: ['Please cancel A-1058'],
    input: { orderId: 'A-1058' },
    fact: 'Refund due: $49.00',
    order: { status: 'cancelled' },
  },
  {
    kind: 'return_items',
    title: 'Return items from order A-1019',
    says: ['I want to return order A-1019', 'Everything'],
    input: { orderId: 'A-1019', items: [{ item: 'DP-22' }, { item: 'BT-7' }] },
    fact: 'Refund due: $113.50',
    order: { status: 'return_requested', changes: [{ refundOwed: '113.50' }] },
  },
  {
    kind: 'exchange_items',
    title: 'Exchange items from order A-1020',
    says: ['I want to exchange the daypack in A-1020', 'Slate', "That's all"],
    input: { orderId: 'A-1020', items: [{ item: 'DP-22', newSku: 'DP-22-2' }] },
    fact: '1 × Ridge daypack → Slate',
    order: { status: 'exchange_requested', changes: [{ items: [{ to: { sku: 'DP-22-2' } }] }] },
  },
];

/** A swap and a return each rule out the change that follows them, so that one has an order of its own. */
function withCopies() {
  const orders = sampleOrders();
  const copy = (original: string, id: string) => ({ ...orders.find((order) => order.id === original), id });
  return [...orders, copy('A-1057', 'A-1058'), copy('A-1019', 'A-1020')];
}

async function meiChats(page: Page, chat: ChatWindow, options = {}) {
  const shop = await visitShopSite(page, options);
  await signIn(page, () => MEI);
  await chat.launcher.click();
  return shop;
}

needs('chromium')('each kind of change', () => {
  for (const primary of ['embedded', 'mongodb']) {
    const runs = primary === 'embedded' || program('mongod');

    test.runIf(runs).for(['workflow', 'agent'])(
      `is made on ${primary}, by %s`,
      async (route, { page, chat }) => {
        const mongo = primary === 'mongodb' ? await sharedMongo() : undefined;
        const script = CHANGES.map(({ kind, input }) => calls([kind, input]));
        const model = route === 'agent' ? await startModel(...script) : undefined;
        const shop = await meiChats(page, chat, { mongo, model, orders: withCopies() });

        for (const { kind, title, says, input, fact, order } of CHANGES) {
          const before = await orderIn(shop, input.orderId);
          for (const text of model ? says.slice(0, 1) : says) await chat.ask(text);
          const card = chat.card(title);
          expect(await card.innerText()).toContain(fact);
          expect(await orderIn(shop, input.orderId)).toEqual(before);

          await card.confirm.click();
          await card.reaches('done');

          const after = await orderIn(shop, input.orderId);
          expect(after).toMatchObject(order);
          expect(after.changes.slice(before.changes?.length)).toMatchObject([{ kind }]);
        }
        if (model) expect(model.requests).toHaveLength(CHANGES.length);
      },
    );
  }
});

needs('chromium')('a card', () => {
  test('is read out, makes one change of a double click, and tells the outcome once', async ({
    page,
    chat,
  }) => {
    const frames = framesSentBy(page);
    const sent = (event: string) => frames.filter((frame) => frame.includes(event));
    const shop = await meiChats(page, chat);
    await chat.ask('Please cancel my order');
    const card = chat.card(CANCEL);
    expect(await chat.announcement.textContent()).toContain(
      `${CANCEL}. 2 × Steel bottle. Refund due: $49.00. I can cancel order A-1057 (Steel bottle) for you. Please check`,
    );
    expect(await card.innerText()).toMatch(/Valid until .*\d:\d\d/);
    await inspect(page, 'card');

    await card.confirm.dblclick();
    await card.reaches('done');

    expect(sent('action:decide')).toHaveLength(1);
    expect((await orderIn(shop, 'A-1057')).changes).toHaveLength(1);
    expect(await chat.transcript.locator('.system .bubble').allInnerTexts()).toEqual([
      expect.stringMatching(/^Cancel order A-1057\s+Order A-1057 is now cancelled/),
    ]);
    expect(await chat.transcript.getByRole('group', { name: CANCEL }).count()).toBe(1);
    await expect.poll(() => sent('message:received').length).toBe(2);
    await inspect(page, 'card-done');
  });

  test('is declined by keyboard, and the focus stays in the chat', async ({ page, chat }) => {
    const shop = await meiChats(page, chat);
    await chat.ask(CANCEL);

    await chat.card(CANCEL).decline.press('Enter');
    await chat.card(CANCEL).reaches('declined');

    expect(await chat.card(CANCEL).getByRole('button').count()).toBe(0);
    expect(await chat.transcript.evaluate((log) => log.matches(':focus'))).toBe(true);
    expect((await orderIn(shop, 'A-1057')).status).toBe('processing');
  });

  test('outlasts a reload, a wrong clock, a lost link and a person taking over', async ({ page, chat }) => {
    const wire = await tapWire(page);
    const shop = await meiChats(page, chat);
    await chat.ask(CANCEL);
    const card = chat.card(CANCEL);
    await (await hire(shop, 'Ada')).act((await listed(shop, 'all'))[0], 'claim');

    await page.clock.setFixedTime(Date.now() + 3 * 3_600_000);
    await page.reload();
    await bootSignedIn(page);
    await chat.launcher.click();
    await chat.heading.getByText('You are talking with Ada').waitFor();

    await wire.sever();
    await card.confirm.click();
    await card.getByRole('alert').getByText('That did not reach us.').waitFor();
    wire.mend();
    await chat.dialog.getByText('Connecting…').waitFor({ state: 'detached' });

    await card.confirm.click();
    await card.reaches('done');
    expect((await orderIn(shop, 'A-1057')).status).toBe('cancelled');
  });

  test('that comes with another is read out too, shown as typed, and decided alone', async ({
    page,
    chat,
  }) => {
    const address = { ...OAK_STREET, line1: '**22** [Oak](http://127.0.0.1/) St' };
    const model = await startModel(
      calls(['change_address', { orderId: 'A-1057', address }], ['return_items', CHANGES[3].input]),
    );
    const shop = await meiChats(page, chat, { model });
    await chat.ask(`Two things, please. I live at ${address.line1}, Dallas, TX 75201`);
    await chat.card(CHANGES[3].title).waitFor();

    expect(await chat.announcement.textContent()).toMatch(/Dallas.*Ridge daypack/);
    expect(await chat.card(ADDRESS).innerText()).toContain(address.line1);

    await chat.card(ADDRESS).confirm.dblclick({ delay: 100 });
    await chat.card(ADDRESS).reaches('done');
    expect((await listed(shop, 'all')).map(({ stage }) => stage)).toEqual(['done', 'proposed']);
  });

  test.for([
    ['zh-Hans', 'zh-CN', '取消订单 A-1057', 'dark'],
    ['zh-Hant', 'zh-TW', '取消訂單 A-1057', 'light'],
  ] as const)('fits a phone in %s', async ([language, lang, title, colorScheme], { page }) => {
    const chat = chatWindow(page, language);
    await page.setViewportSize({ width: 340, height: 700 });
    await page.emulateMedia({ colorScheme });
    await meiChats(page, chat, { lang });

    await chat.ask(title);
    await inspect(page, `card-phone-${language}`);
    await chat.card(title).confirm.click();
    await chat.card(title).reaches('done');
    await inspect(page, `card-phone-${language}-done`);
  });
});

needs('chromium', 'mongod')('after an outage', () => {
  test('the customer hears of a change that came too late, and of an answer that was stale', async ({
    page,
    chat,
  }) => {
    const mongo = await startMongo();
    // The backup must not hear of what the shop does next.
    const shop = await meiChats(page, chat, { mongo, settings: { orders: { pollEveryMs: 3_600_000 } } });
    const orders = mongo.db.collection('orders');
    await orders.updateOne({ id: 'A-1057' }, { $set: { status: 'shipped' } });
    await orders.updateOne({ id: 'A-1042' }, { $set: { status: 'delivered' } });
    await mongo.kill();
    await shop.until('mongodb', 'down');
    await chat.ask('Where is A-1042?');
    await chat.ask(CANCEL);
    const card = chat.card(CANCEL);
    await card.confirm.click();
    await card.reaches('queued');
    await inspect(page, 'card-queued');

    await mongo.start();
    await card.reaches('rejected');

    const notices = chat.transcript.locator('.system');
    await notices.getByText('order A-1057, as it has already shipped.').waitFor();
    await notices.getByRole('group', { name: 'Order A-1042' }).getByText('Delivered').first().waitFor();
    await inspect(page, 'card-rejected');
  });
});
