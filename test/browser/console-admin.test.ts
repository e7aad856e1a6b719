import { rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire, signInStaff } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

const articles = { 'returns.md': '# Returns\n\nYou can return an item within 30 days.' };

async function adminAt(sitDown, path, { settings = {}, ...seat } = {}) {
  const shop = await openShop({ articles, settings });
  return { shop, ada: await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path, ...seat }) };
}

needs('chromium')('an order store that has lost orders', () => {
  test('Health says so to everyone, and an admin accepts the loss there', async ({ sitDown }) => {
    const shop = await openShop();
    new Sqlite(join(shop.dataDir, 'orders.db')).exec("DELETE FROM orders WHERE key != 'A-1042'").close();
    await (await shop.signIn()).ask('Where is A-1057?');
    const ben = await sitDown(shop, { account: await hire(shop, 'Ben'), path: '/health' });
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path: '/health' });

    await ben.sees('The order store has lost orders');
    expect(await ben.button('Accept the loss').count()).toBe(0);

    await inspect(ada, 'health-loss');
    await ada.button('Accept the loss').click();
    await inspect(ada, 'health-loss-dialog');
    await ada.confirm('Accept the loss');

    await shop.until('embedded', 'up');
    expect((await shop.status()).backup.orders).toBe(1);
  });
});

needs('chromium')('a journal that is deleted under the service', () => {
  test('is shown to staff', async ({ sitDown }) => {
    const { shop, ada } = await adminAt(sitDown, '/health');
    rmSync(join(shop.dataDir, 'journal.db'));
    await ada.page.reload();

    await ada.sees('Messages are being refused.');
    await inspect(ada, 'health-refusing');
  });
});

needs('chromium')('accounts in the console', () => {
  test('someone who is added can sign in, and is sent back to the sign-in when removed', async ({
    sitDown,
  }) => {
    const { shop, ada } = await adminAt(sitDown, '/team');
    await ada.button('Add someone').click();
    await ada.dialog.getByLabel('Name').fill('Ben');
    await ada.dialog.getByLabel('Email').fill('ben@shop.example');
    await ada.confirm('Add');
    const password = await ada.dialog.getByRole('code').innerText();
    await ada.confirm('Done');

    const ben = await sitDown(shop, { path: '/team' });
    await ben.signIn({ email: 'ben@shop.example', password });
    await ben.sees('ada@shop.example');
    expect(await ben.button(/Add someone|Remove|Reset/).count()).toBe(0);

    await ada.button('Remove Ben').click();
    await ada.confirm('Remove');
    await ben.signInHeading.waitFor();
  });

  test('a reset keeps the address and the draft for the next sign-in', async ({ sitDown }) => {
    const shop = await openShop();
    const [account, mei] = [await hire(shop, 'Ada'), await shop.signIn()];
    await mei.ask('Talk to a person');
    const ada = await sitDown(shop, { account, path: `/conversations/${mei.conversationId}` });
    await ada.box.fill('Half a reply');

    const { password } = await shop.call(`POST /staff/${account.id}/reset`);
    await ada.sees('You were signed out.');
    await ada.signIn({ ...account, password });

    expect(await ada.box.inputValue()).toBe('Half a reply');
  });

  test('a wrong current password is refused without ending the sign-in', async ({ sitDown }) => {
    const shop = await openShop();
    const account = await hire(shop, 'Ada');
    const ada = await sitDown(shop, { account });
    const password = 'a much better password';

    await ada.button(/Your account/).click();
    await ada.button('Change password').click();
    await ada.dialog.getByLabel('Current password').fill('not it');
    await ada.dialog.getByLabel('New password').fill(password);
    await ada.dialog.getByLabel('Repeat it').fill(password);
    await ada.confirm('Change password');
    await ada.dialog.getByRole('alert').waitFor();

    await ada.dialog.getByLabel('Current password').fill(account.password);
    await ada.confirm('Change password');
    await ada.sees('Password changed.');
    await signInStaff(shop.url, { ...account, password });

    await ada.button(/Your account/).click();
    await ada.button('Sign out').click();
    await ada.signInHeading.waitFor();
  });
});

needs('chromium')('running the shop from the console', () => {
  test("an edit survives a reload and a colleague's save, and can be undone", async ({ sitDown }) => {
    const { shop, ada } = await adminAt(sitDown, '/knowledge/article?file=returns.md');
    const saved = async () => (await shop.api('/articles/returns.md')).text;
    const text = ada.page.getByRole('textbox', { name: /^Text/ });
    await ada.button('Edit').click();
    await text.fill('# Returns\n\nWithin 60 days.');
    await ada.page.reload();
    await text.waitFor();

    await shop.call('PUT /articles/returns.md', { text: '# Returns\n\nWithin 45 days.' });
    await ada.button('Save').click();
    expect(await ada.page.getByLabel('Their version').inputValue()).toContain('45 days');
    await ada.button('Replace their version').click();
    await ada.sees('Saved. The bot uses it');
    expect(await saved()).toContain('60 days');

    await ada.button('Edit').click();
    await shop.call('DELETE /articles/returns.md');
    await ada.button('Save').click();
    await ada.sees('someone withdrew this article');
    await inspect(ada, 'withdrawn');
    await ada.button('Publish it again').click();

    await ada.button('Withdraw').click();
    await ada.confirm('Withdraw');
    await ada.sees('The bot no longer uses this article.');
    await ada.button('Restore').click();
    await ada.confirm('Restore');
    await ada.page.getByRole('article').getByText('30 days').waitFor();
  });

  test('an unanswered question in the report leads to an article that answers it', async ({ sitDown }) => {
    const { shop, ada } = await adminAt(sitDown, '/team');
    const question = 'What is your warranty policy?';
    await (await shop.signIn()).ask(question);
    await (await shop.guest()).ask('Talk to a person');

    await ada.goTo('Reports');
    const handoffs = ada.page.getByRole('region', { name: 'Handoffs by reason' }).getByRole('listitem');
    expect(await handoffs.filter({ hasText: 'Asked for a person' }).innerText()).toMatch(/person\s+1\s/);

    const figures = ada.page.getByRole('region', { name: 'Figures' });
    await ada.button('Channel').click();
    expect(await figures.getByRole('row', { name: /^Chat/ }).innerText()).toMatch(/^Chat\s+2\s/);
    const download = ada.page.waitForEvent('download');
    await ada.page.getByRole('link', { name: 'Export the figures by channel' }).click();
    expect((await download).suggestedFilename()).toBe('holdline-channel-30-days.csv');

    await ada.page.getByRole('link', { name: 'Write an article' }).click();
    const text = ada.page.getByRole('textbox', { name: /^Text/ });
    await text.fill(`${await text.inputValue()}The warranty lasts two years.`);
    await ada.button('Add article').click();
    await ada.page.getByRole('heading', { name: question, level: 1 }).waitFor();

    await ada.page.getByRole('link', { name: 'Try a question' }).click();
    await ada.page.getByRole('textbox', { name: 'Question' }).fill(question);
    await ada.button('Try it').click();
    await ada.page.getByRole('region', { name: "The bot's reply" }).getByText('two years').waitFor();
    await ada.sees('There are none.');
    await inspect(ada, 'trial');
  });

  test("maintenance is announced in the shop's zone, not the browser's, and called off", async ({
    sitDown,
  }) => {
    const settings = { shop: { timeZone: 'Asia/Shanghai' } };
    const { shop, ada } = await adminAt(sitDown, '/health', { settings, timezoneId: 'America/New_York' });

    await ada.button('Announce maintenance').click();
    await ada.dialog.getByLabel('Starts').fill('2099-01-10T02:00');
    await ada.dialog.getByLabel('Ends').fill('2099-01-10T04:00');
    await ada.confirm('Announce');

    await ada.sees(/Jan 10, 2099, 2:00\sAM/);
    expect((await shop.api('/maintenance')).windows).toMatchObject([{ from: '2099-01-09T18:00:00.000Z' }]);
    await ada.button('Call off').click();
    await ada.sees('None is planned.');
  });
});
