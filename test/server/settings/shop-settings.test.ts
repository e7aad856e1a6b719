import { expect, test } from 'vitest';
import { openShop } from '../../support/shop.ts';

/** A running shop whose settings can be changed as an admin does. */
async function openChangingShop() {
  const shop = await openShop({ settings: { shop: { name: 'Before' } } });

  async function change(set) {
    const { version } = await shop.call('GET /settings');
    await shop.call('PATCH /settings', { version, set });
  }
  return { ...shop, change };
}

test("the next turn and the next page load use the shop's new settings, with no restart", async () => {
  const shop = await openChangingShop();
  const mei = await shop.signIn();
  expect((await mei.ask('Hello')).text).toContain('Before');

  await shop.change({ 'shop.name': 'After', 'widget.color': '#123456' });

  expect((await mei.ask('Hello')).text).toContain('After');
  expect(await (await fetch(`${shop.url}/widget.js`)).text()).toContain('"color":"#123456"');
});

test('a reworded quick reply is shown and understood from the next turn on', async () => {
  const shop = await openChangingShop();
  const mei = await shop.signIn();

  for (const label of ['My loot so far', 'Open the ledger']) {
    await shop.change({ 'sentences.en.chooseOrderHistory': label });

    expect((await mei.ask('Hello')).choices).toContainEqual({ label, text: label });
    expect((await mei.ask(label)).text).toMatch(/^I found \d+ orders/);
  }
});

test('a rule that is switched off stops the next request for that change', async () => {
  const shop = await openChangingShop();
  const mei = await shop.signIn();
  expect((await mei.ask('Please cancel order A-1057')).action).toMatchObject({ state: 'proposed' });

  await shop.change({ 'changes.cancel_order.enabled': false });

  expect((await mei.ask('Please cancel order A-1057')).action).toBeUndefined();
});

test('new opening hours apply to the next handoff', async () => {
  const shop = await openChangingShop();
  const days = [-1, 0, 1].map((days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10));

  await shop.change({ 'desk.closedOn': days });

  expect((await (await shop.guest()).ask('I want to talk to a person')).text).toContain(
    'Our team is away until',
  );
});
