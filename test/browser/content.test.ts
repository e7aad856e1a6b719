import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { ask, replies, says, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import type { ChatWindow } from './chat-window.ts';
import { inspect, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';

/** Its addresses are the shop's own, so that even a failure sends nothing off the machine. */
const HOSTILE = [
  '<img src=/beacon onerror=alert()> <script>alert()</script> <b>bold</b>',
  '[press](javascript:alert()) [press](data:text/html,hello) ![pixel](/beacon)',
].join(' ');

/** With no Content-Security-Policy, so that only the widget stands in the way. */
async function visitUnguarded(page: Page, chat: ChatWindow, options = {}) {
  const shop = await visitShopSite(page, { hasPolicy: false, ...options });
  const stirred: string[] = [];
  page.on('request', (request) => request.url().includes('beacon') && stirred.push(request.url()));
  page.on('dialog', (dialog) => stirred.push(dialog.type()));
  await signIn(page, () => MEI);
  await chat.launcher.click();

  async function expectInert(): Promise<void> {
    await chat.ask('Thanks');
    expect(await chat.transcript.locator('img, script, .bubble b, a:not([href^=http])').count()).toBe(0);
    expect(stirred).toEqual([]);
  }
  return { shop, expectInert };
}

needs('chromium')('what others write stays inert', () => {
  test('from the customer, whose Markdown stays as typed', async ({ page, chat }) => {
    const { expectInert } = await visitUnguarded(page, chat);

    await chat.ask(`**Mine** ${HOSTILE}`);

    expect(await chat.questions.innerText()).toBe(`**Mine** ${HOSTILE}`);
    await expectInert();
  });

  test('from an order', async ({ page, chat }) => {
    const shipments = [{ carrier: HOSTILE, trackingNumber: '42', trackingUrl: 'javascript:alert()' }];
    const order = {
      id: 'A-1042',
      status: 'shipped',
      customerId: MEI.sub,
      items: [{ name: HOSTILE }],
      shipments,
    };
    const { expectInert } = await visitUnguarded(page, chat, { orders: [order] });

    const reply = await chat.ask('Where is A-1042?');

    expect(await reply.getByRole('term').textContent()).toBe(HOSTILE);
    await expectInert();
  });

  test('from an article', async ({ page, chat }) => {
    const articles = { 'returns.txt': `Return policy\n\nYou can return an item within 30 days. ${HOSTILE}` };
    const { expectInert } = await visitUnguarded(page, chat, { articles });

    expect(await (await chat.ask('What is your return policy?')).innerText()).toContain('<img src=/beacon');
    await expectInert();
  });

  test('from the model, of whose text nothing arrives', async ({ page, chat }) => {
    const model = await startModel(says(HOSTILE), replies(ask('details')));
    const { expectInert } = await visitUnguarded(page, chat, { model });

    const reply = await chat.ask('Tell me something');

    expect(await reply.locator('.bubble').innerText()).toBe('Could you tell me a little more?');
    await expectInert();
  });

  test('from staff, whose Markdown is drawn and whose links say where they lead', async ({ page, chat }) => {
    const { shop, expectInert } = await visitUnguarded(page, chat);
    const { conversationId } = await shop.signIn(MEI);
    const text = [
      'To send it back, **keep the tags on** and:',
      '1. Print [the label](https://labels.example/42).\n2. Quote `RMA-42` at [bank.example](https://elsewhere.example).',
      `![pixel](${page.url()}beacon)`,
    ].join('\n\n');

    await shop.api(`/conversations/${conversationId}/messages`, { text });

    expect(await chat.replies.locator('strong').innerText()).toBe('keep the tags on');
    expect(await chat.replies.getByRole('listitem').allInnerTexts()).toEqual([
      'Print the label (labels.example).',
      'Quote RMA-42 at https://elsewhere.example.',
    ]);
    expect(await chat.replies.getByRole('link').first().getAttribute('rel')).toBe('noopener noreferrer');
    await inspect(page, 'widget-markdown');
    await shop.api(`/conversations/${conversationId}/release`, {});
    await expectInert();
  });
});

needs('chromium')('an order card', () => {
  test("links to the shop's tracking page, or a known carrier's, or not at all", async ({ page, chat }) => {
    const shipments = [
      { carrier: 'UPS', trackingNumber: 'OWN1', trackingUrl: 'https://track.shop.example/1' },
      { carrier: 'UPS Ground', trackingNumber: '1Z 999' },
      { carrier: 'Upstate Couriers', trackingNumber: 'LOCAL3' },
    ];
    await visitShopSite(page, {
      orders: [{ id: 'A-1042', status: 'shipped', customerId: MEI.sub, shipments }],
    });
    await signIn(page, () => MEI);
    await chat.launcher.click();

    const card = (await chat.ask('Where is A-1042?')).getByRole('group', { name: 'Order A-1042' });

    expect(await card.getByRole('link').evaluateAll((links) => links.map(({ href }) => href))).toEqual([
      'https://track.shop.example/1',
      'https://www.ups.com/track?tracknum=1Z999',
    ]);
    expect(await card.innerText()).toContain('LOCAL3');
  });
});
