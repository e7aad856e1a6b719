import { expect, onTestFinished, test } from 'vitest';
import { startService } from '../../../server/app/service.ts';
import { openPrimary } from '../../../server/app/stores.ts';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { DataFolder } from '../../../server/settings/data-folder.ts';
import { quietLog } from '../../support/scratch.ts';
import { front, settingsFrom } from '../../support/shop.ts';

/** A running shop whose own settings can be swapped for those of another file. */
async function openChangingShop() {
  const settings = settingsFrom({ settings: { shop: { name: 'Before' } } });
  let current = settings.shop();
  const folder = new DataFolder(settings.dataDir);
  const primary = openPrimary(settings, folder, quietLog);
  await primary.save(sampleOrders());
  const service = await startService({ ...settings, shop: () => current }, folder, quietLog, { primary });
  onTestFinished(() => service.stop());

  return {
    ...front(service.url),
    change(file) {
      current = settingsFrom({ settings: file }).shop();
    },
  };
}

test("the next turn and the next page load use the shop's new settings, with no restart", async () => {
  const shop = await openChangingShop();
  const mei = await shop.signIn();
  expect((await mei.ask('Hello')).text).toContain('Before');

  shop.change({ shop: { name: 'After' }, widget: { color: '#123456' } });

  expect((await mei.ask('Hello')).text).toContain('After');
  expect(await (await fetch(`${shop.url}/widget.js`)).text()).toContain('"color":"#123456"');
});

test('a reworded quick reply is shown and understood from the next turn on', async () => {
  const shop = await openChangingShop();
  const mei = await shop.signIn();

  for (const label of ['My loot so far', 'Open the ledger']) {
    shop.change({ sentences: { en: { chooseOrderHistory: label } } });

    expect((await mei.ask('Hello')).choices).toContainEqual({ label, text: label });
    expect((await mei.ask(label)).text).toMatch(/^I found \d+ orders/);
  }
});

test('a rule that is switched off stops the next request for that change', async () => {
  const shop = await openChangingShop();
  const mei = await shop.signIn();
  expect((await mei.ask('Please cancel order A-1057')).action).toMatchObject({ state: 'proposed' });

  shop.change({ changes: { cancel_order: 'off' } });

  expect((await mei.ask('Please cancel order A-1057')).action).toBeUndefined();
});

test('new opening hours apply to the next handoff', async () => {
  const shop = await openChangingShop();
  const days = [-1, 0, 1].map((days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10));

  shop.change({ desk: { closedOn: days } });

  expect((await (await shop.guest()).ask('I want to talk to a person')).text).toContain(
    'Our team is away until',
  );
});
