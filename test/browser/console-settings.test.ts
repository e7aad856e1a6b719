import { expect } from 'vitest';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

needs('chromium')('settings in the console', () => {
  test('an admin previews, mends, saves, tries and undoes a change', async ({ sitDown }) => {
    const shop = await openShop({ settings: { widget: { title: 'Help' } } });
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path: '/settings/widget' });
    const { page } = ada;
    const open = (pane) =>
      page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name: pane }).click();
    const box = (name) => page.getByRole('textbox', { name, exact: true });
    const values = async () => (await shop.call('GET /settings')).values;
    const preview = page.frameLocator('iframe');

    await preview.getByText('Help', { exact: true }).waitFor();
    await box('Title').pressSequentially(' desk');
    await preview.getByText(/desk/).first().waitFor();
    await box('Title').fill('Kite desk');
    await ada.sees('In the file: Help');
    await box('Colour').fill('teal');
    await page.locator('[data-setting="widget.color"]').getByText('Expected a colour').waitFor();
    await inspect(ada, 'settings-widget');
    await box('Colour').fill('#c2410c');

    await page.getByRole('link', { name: 'Team', exact: true }).click();
    await ada.sees('Your changes are not saved yet');
    await page.goBack();
    await ada.sees('2 unsaved changes');

    await open('Hours');
    await page.getByRole('switch', { name: 'Always open' }).click();
    const friday = page.getByRole('group', { name: 'Friday' });
    await friday.getByLabel('Opens').fill('22:00');
    await friday.getByLabel('Closes').fill('10:00');
    await page.getByRole('spinbutton', { name: 'Reply target' }).fill('1.5');

    await open('Change rules');
    await box('Staff approve amounts above').fill('200');
    await page.getByRole('region', { name: 'Return items' }).getByRole('spinbutton').fill('');

    await open('Languages and tone');
    await page.getByRole('checkbox', { name: 'Japanese' }).uncheck();

    await open('Sentences');
    await page.getByRole('searchbox').fill('greeting how can');
    await ada.sees('{{ shop }}');
    await box('Your wording of greeting').fill('Ahoy there!');

    const { version } = await shop.call('GET /settings');
    await shop.call('PATCH /settings', { version, set: { 'shop.name': 'Kites' } });
    await ada.button('Save').click();
    await ada.sees('has changed the settings since you opened them');
    await ada.button('Save').click();
    await ada.sees('Saved. The settings are in force.');
    expect(await values()).toMatchObject({
      'shop.name': 'Kites',
      'shop.languages': ['de', 'en', 'es', 'fr', 'zh-Hans', 'zh-Hant'],
      'widget.title': 'Kite desk',
      'widget.color': '#c2410c',
      'desk.hours': { mon: ['09:00-17:00'], fri: ['22:00-24:00'], sat: ['00:00-10:00'] },
      'desk.replyWithinMs': 5_400_000,
      'changes.approvalAbove': '200',
      'changes.return_items.withinDays': 'off',
    });

    await open('Going live');
    await ada.sees('The desk has opening hours');
    for (const [text, reply] of [
      ['Hello', 'Ahoy there!'],
      ['Thanks', "You're welcome"],
    ]) {
      await box('Message').fill(text);
      await ada.button('Send').click();
      await page.getByRole('log').getByText(reply).waitFor();
    }
    await inspect(ada, 'settings-going-live');

    await open('History');
    await page.getByRole('region', { name: /^Ada/ }).getByRole('button', { name: 'Undo' }).click();
    await ada.sees('Undone.');
    const [notice, tabs] = await Promise.all(
      ['.notices', '.panes'].map((one) => page.locator(one).boundingBox()),
    );
    expect(notice.y).toBeGreaterThan(tabs.y + tabs.height);
    await expect.poll(() => page.getByRole('region', { name: /^Ada/ }).count()).toBe(2);
    expect(await page.getByRole('region', { name: /^Ada/ }).last().getByRole('button').count()).toBe(0);
    await inspect(ada, 'settings-history');
    expect(await values()).toMatchObject({
      'shop.name': 'Kites',
      'widget.title': 'Help',
      'desk.hours': null,
    });

    await open('Languages and tone');
    await ada.button("Use the file's").click();
    await ada.button('Save').click();
    await expect.poll(async () => (await shop.call('GET /settings')).edited).toEqual([]);
  });
});
