import { expect } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { MEI } from '../support/customer.ts';
import { needs } from '../support/programs.ts';
import { WORDS } from '../support/widget-words.ts';
import { chatWindow } from './chat-window.ts';
import { inspect, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const PHONE = { width: 340, height: 700 };

needs('chromium')('a form', () => {
  test('for an address is filled in from what was typed, and is finished by keyboard', async ({
    page,
    chat,
  }) => {
    await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('Change the address of order A-1057 to 12 oak street dallas texas 75201');
    const form = chat.dialog.getByRole('form', { name: 'New address' });
    expect(await chat.announcement.textContent()).toContain(WORDS.en.formFollows);
    expect(await form.getByRole('combobox', { name: 'State or region' }).inputValue()).toBe('TX');
    await inspect(page, 'form-address');

    await form.getByLabel('Town or city').fill('');
    await form.getByLabel('Apartment or unit').fill('Apt 5');
    await page.evaluate("Holdline('hide'); Holdline('show')");
    await form.getByLabel('Postal code').press('Enter');
    await page.keyboard.type('Dallas');
    await page.keyboard.press('Enter');

    const card = chat.card('Change the address of order A-1057');
    expect(await card.innerText()).toContain('12 oak street\nApt 5\nDallas, TX 75201');
    expect([await form.count(), await chat.questions.count()]).toEqual([0, 2]);
    await inspect(page, 'form-address-sent');
  });

  test('for items is ticked and counted, on a phone and in Chinese', async ({ page }) => {
    const chat = chatWindow(page, 'zh-Hant');
    const words = WORDS['zh-Hant'];
    const orders = sampleOrders().map((order) =>
      order.id === 'A-1019'
        ? { ...order, total: '162.50', items: order.items.with(1, { ...order.items[1], quantity: 3 }) }
        : order,
    );
    await page.setViewportSize(PHONE);
    await visitShopSite(page, { lang: 'zh-TW', orders });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('訂單 A-1019 的 daypack 退貨');
    const form = chat.dialog.getByRole('form', { name: words.forms.items });

    await form.getByRole('checkbox', { name: 'Ridge daypack', checked: true }).press('Space');
    expect(await form.getByRole('button').isDisabled()).toBe(true);
    await form.getByRole('checkbox', { name: 'Steel bottle' }).press('Space');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowUp');
    await inspect(page, 'form-items-phone');
    await page.keyboard.press('Enter');

    expect(await chat.transcript.locator('.action li').filter({ hasText: '×' }).innerText()).toBe(
      '2 × Steel bottle',
    );

    await page.evaluate("Holdline('update', { theme: 'dark' })");
    await chat.ask('修改訂單 A-1057 的地址');
    await chat.dialog.getByRole('form', { name: words.forms.address }).waitFor();
    await inspect(page, 'form-address-phone');
  });
});
