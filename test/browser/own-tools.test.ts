import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { startFake } from '../support/fake-server.ts';
import { blocksOf, settingsIn } from '../support/guides.ts';
import { calls, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect as inspectWidget } from './fixture.ts';
import { inspect } from './inspect-console.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const TITLE = 'Add a gift note to order A-1057';
const NOTE = '<b>Happy</b> **birthday**';

needs('chromium')("a write by one of the shop's own tools", () => {
  test('is confirmed in the widget, waits out an outage, and goes to staff when its outcome is unknown', async ({
    page,
    chat,
    sitDown,
  }) => {
    const crm = await startFake(({ method }) => (method === 'POST' ? undefined : { body: {} }));
    const settings = settingsIn(blocksOf('tools.md', 'yaml')[1], { 'https://crm.shop.example': crm.url });
    settings.tools.add_gift_note.restMs = 50;
    const model = await startModel(calls(['add_gift_note', { orderId: 'A-1057', note: NOTE }]));
    const shop = await visitShopSite(page, { model, settings });
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada'), path: '/changes' });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('Please add a gift note');
    await chat.dialog.getByText(`Note: ${NOTE}`, { exact: true }).waitFor();
    await inspectWidget(page, 'own-tool');

    crm.cut();
    await chat.card(TITLE).confirm.click();
    await ada.sees('Down: add_gift_note.');
    await ada.page.getByRole('link', { name: 'See what it affects' }).click();
    await ada.sees('A confirmed request waits for it.');
    await inspect(ada, 'own-tool-down');
    crm.restore();

    await chat.card(TITLE).reaches('awaiting_approval');
    await ada.page.getByRole('link', { name: 'Changes 1 to do' }).click();
    const change = ada.page.getByRole('group', { name: TITLE, exact: true });
    await change.getByText('Audit trail').click();
    await change.getByText('Sent, once').waitFor();
    await inspect(ada, 'own-tool-unknown');
    await change.getByRole('button', { name: 'Mark as done' }).click();
    await ada.confirm('Mark as done');

    await chat.card(TITLE).reaches('done');
    expect(crm.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  });
});
