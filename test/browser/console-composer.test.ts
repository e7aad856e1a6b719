import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { confirm } from '../support/changes.ts';
import { MEI } from '../support/customer.ts';
import { leave } from '../support/desk.ts';
import { PDF } from '../support/files.ts';
import { needs } from '../support/programs.ts';
import { startSmtp } from '../support/smtp.ts';
import { hire, signInStaff } from '../support/staff.ts';
import { test } from './console-window.ts';
import { photograph } from './fixture.ts';
import { hand } from './hand-file.ts';
import { inspect } from './inspect-console.ts';
import { signIn, visitShopSite } from './shop-site.ts';

needs('chromium')('the composer', () => {
  test('sends files and a saved reply, mentions a colleague, and shows alerts and a change of role', async ({
    page,
    chat,
    sitDown,
  }) => {
    const smtp = await startSmtp();
    const settings = { changes: { approvalAbove: 10 }, email: { from: 'help@shop.example', gatherMs: 1 } };
    const shop = await visitShopSite(page, { settings, env: { SMTP_URL: smtp.url } });
    const added = await shop.api('/staff', { name: 'Ben Ito', email: 'ben@shop.example', role: 'admin' });
    const [account, ben] = [
      await hire(shop, 'Ada'),
      await signInStaff(shop.url, { ...added.account, password: added.password }),
    ];
    const text = 'Hi {customer}, {order.number} travels as {order.tracking_number}.';
    await ben.call('POST /saved-replies', { title: 'Refund policy', text, tags: ['refund'], resolves: true });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.askForPerson();
    const ada = await sitDown(shop, { account, viewport: { width: 1280, height: 800 } });
    await ada.open('Mei Lin');
    const [{ id }] = (await shop.api('/conversations')).conversations;

    await ada.button('Note').click();
    await hand(ada.thread, 'drop', 'memo.gif');
    await ada.button('Remove memo.gif').waitFor();
    await ada.box.pressSequentially('@it');
    await ada.page.getByRole('option', { name: 'Ben Ito' }).waitFor();
    await inspect(ada, 'mention-picker', '.composer');
    await ada.box.press('Enter');
    await ada.sees('This note alerts Ben Ito.');

    await ada.button('Reply').click();
    await hand(ada.box, 'paste', 'wrong.gif');
    await ada.button('Remove wrong.gif').click();
    const choosing = ada.page.waitForEvent('filechooser');
    await ada.button('Attach a file').click();
    await (await choosing).setFiles({ name: 'label.pdf', mimeType: 'application/pdf', buffer: PDF });
    await ada.button('Remove label.pdf').waitFor();
    await ada.button('Send').click();
    const saving = page.waitForEvent('download');
    await chat.replies.getByRole('button', { name: 'label.pdf' }).click();
    expect(await readFile(await (await saving).path())).toEqual(PDF);
    expect(await chat.replies.locator('.files button').count()).toBe(1);
    await photograph(page, 'staff-file');

    await ada.button('Note').click();
    await ada.button('Add note').click();
    await ada.stored('@Ben Ito').getByRole('img', { name: 'memo.gif' }).waitFor();
    expect((await ben.call('GET /counts')).mentions).toBe(1);

    await ada.button('Reply').click();
    await ada.box.fill('/refund policy');
    await ada.box.press('Enter');
    await ada.sees('No value yet for {order.tracking_number}');
    expect(await ada.button('Send and resolve').isDisabled()).toBe(true);
    await inspect(ada, 'saved-reply-filled', '.talk');
    await ada.page.getByLabel('Filled in from order').selectOption('A-1042');
    const filled = 'Hi Mei Lin, A-1042 travels as 1Z999AA10123456784.';
    await expect.poll(() => ada.box.inputValue()).toBe(filled);
    await ada.button('Send and resolve').click();
    await chat.replies.getByText(filled).waitFor();
    await expect
      .poll(() => shop.api(`/conversations/${id}`))
      .toMatchObject({ list: 'resolved', tags: expect.arrayContaining(['refund']) });

    await ada.goTo('Mentions');
    await ben.act({ conversationId: id }, 'notes', { text: '@Ada thank you', mentions: [account.id] });
    await ada.sees('Mei Lin has a note that mentions you.');
    await ada.button('Mark as read: Mei Lin').waitFor();
    await inspect(ada, 'mentions');
    await ada.page.getByRole('link', { name: 'Mei Lin' }).click();
    await expect.poll(async () => (await account.call('GET /counts')).mentions).toBe(0);

    const ana = await shop.signIn({ sub: 'c_31', email: 'ana@example.com', name: 'Ana' });
    await confirm(ana, await ana.ask('Cancel order A-1060'), 'awaiting_approval');
    await ada.sees('Ana has a change that needs approval.');
    await leave(shop, ana);
    smtp.refusals['ana@example.com'] = [550];
    await account.act(ana, 'messages', { text: 'We are on it.' });
    await ada.sees('Ana did not get an email.');
    await ada.showList('Mine');
    for (const mark of ['Change to decide', 'Email not delivered'])
      await ada.row('Ana').getByText(mark).waitFor();

    await ada.goTo('Team');
    await ben.call(`PATCH /staff/${account.id}`, { role: 'admin' });
    await ada.button('Change role: Ben Ito').click();
    await ada.dialog.getByLabel('Role').selectOption('Staff');
    await ada.confirm('Change');
    await ada.button('Change role: Ada').click();
    await ada.dialog.getByLabel('Role').selectOption('Staff');
    await ada.confirm('Change');
    await ada.sees('Ada is the last admin.');
    await inspect(ada, 'role', 'dialog');
  });
});
