import { expect } from 'vitest';
import { SAM } from '../support/customer.ts';
import { entryOf, waiting } from '../support/desk.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

needs('chromium')('sorting the inbox', () => {
  test('staff tag, filter, save a view and act on several conversations', async ({ sitDown }) => {
    const shop = await openShop();
    const [account, ben] = [await hire(shop, 'Ada'), await hire(shop, 'Ben')];
    const [sam, mei] = [await waiting(shop.signIn(SAM)), await shop.signIn()];
    await mei.ask('Where is my order A-1042?');
    await waiting(mei);
    const ada = await sitDown(shop, { account, viewport: { width: 1280, height: 800 } });
    const { page, list, details, dialog } = ada;
    const names = () => list.locator('.row b').allTextContents();
    const bulk = list.getByRole('region', { name: 'Selected conversations' });

    await ada.open('Mei Lin');
    await details.getByRole('button', { name: 'Urgent' }).click();
    await details.getByLabel('Add a tag').fill(' VIP ');
    await page.keyboard.press('Enter');
    await ada.thread.getByText('Ada added the tag “vip”').waitFor();
    await ada.row('Urgent').getByText('vip').waitFor();
    expect(await names()).toEqual(['Mei Lin', 'Sam Okafor']);
    expect(await details.getByLabel('Add a tag').inputValue()).toBe('');
    await details.getByRole('button', { name: 'Remove order status' }).click();
    await ada.thread.getByText('Ada removed the tag “order status”').waitFor();

    await ada.button('Filter and views').click();
    await dialog.locator('option[value=vip]').waitFor({ state: 'attached' });
    await dialog.getByLabel('Tag').fill('Vip');
    await dialog.getByLabel('List').selectOption('all');
    await ada.confirm('Show');
    await expect.poll(names).toEqual(['Mei Lin']);
    expect(new URL(page.url()).search).toBe('?list=all&tag=vip');
    await ben.act(sam, 'tags', { add: ['vip'] });
    await expect.poll(names).toEqual(['Mei Lin', 'Sam Okafor']);

    await ada.button('Save view').click();
    await dialog.getByLabel('Name').fill('Best customers');
    await dialog.getByRole('switch').click();
    await ada.confirm('Save');
    await list.getByText('Best customers').waitFor();
    expect((await ben.call('GET /views')).views).toMatchObject([{ filter: { list: 'all', tag: 'vip' } }]);
    await ada.button('Remove Tag: vip').click();
    await ada.button('Filter and views').click();
    await inspect(ada, 'filter', 'dialog');
    await dialog.getByRole('button', { name: 'Best customers' }).click();
    await ada.button('Edit view').waitFor();

    await ada.row('Sam Okafor').waitFor();
    await page.keyboard.press('x');
    await list.getByLabel('Select Sam Okafor').press('Space');
    await bulk.getByText('2 selected').waitFor();
    for (const key of [...Array(5).fill('Shift+Tab'), 'Enter']) await page.keyboard.press(key);
    await dialog.getByRole('combobox').selectOption(ben.id);
    await ada.confirm('Assign');
    await ada.row('Sam Okafor').getByText('Ben').waitFor();

    await sam.send('One more thing');
    await bulk.getByRole('button', { name: 'Resolve' }).press('Enter');
    await ada.confirm('Resolve');
    await bulk.getByRole('alert').getByText('Sam Okafor').waitFor();
    await bulk.getByText('1 selected').waitFor();
    expect([(await entryOf(shop, mei)).list, (await entryOf(shop, sam)).list]).toEqual([
      'resolved',
      'assigned',
    ]);
    await inspect(ada, 'bulk');
  });
});
