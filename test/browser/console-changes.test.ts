import { expect } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { PAGE_SIZE } from '../../server/protocol/chat.ts';
import { confirm, orderIn, reaches, talk } from '../support/changes.ts';
import { MEI } from '../support/customer.ts';
import { waiting } from '../support/desk.ts';
import { arrival } from '../support/letters.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { startSmtp } from '../support/smtp.ts';
import { hire } from '../support/staff.ts';
import { type ConsoleWindow, test } from './console-window.ts';
import { inspect } from './inspect-console.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const CANCEL = 'Cancel order A-1057';
const RETURN = 'Return items from order A-1019';
const NEEDS_APPROVAL = { changes: { approvalAbove: 10 } };

const change = ({ page }: ConsoleWindow, name: string) => page.getByRole('group', { name, exact: true });
const showList = ({ page }: ConsoleWindow, name: string) =>
  page.getByRole('navigation', { name: 'Lists' }).getByRole('link', { name }).click();

async function decide(staff: ConsoleWindow, title: string, name: string): Promise<void> {
  await change(staff, title).getByRole('button', { name }).click();
  await staff.confirm(name);
  await staff.dialog.waitFor({ state: 'detached' });
}

needs('chromium')('staff', () => {
  test('approve one change and reject another, and the customer hears of both', async ({
    page,
    chat,
    sitDown,
  }) => {
    const shop = await visitShopSite(page, { settings: NEEDS_APPROVAL });
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada'), path: '/changes' });
    await ada.sees('Nothing to do');
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask(CANCEL);
    await chat.card(CANCEL).confirm.click();
    await chat.card(CANCEL).reaches('awaiting_approval');
    await chat.ask(RETURN);
    await chat.ask('Everything');
    await chat.card(RETURN).confirm.click();

    await ada.page.getByRole('link', { name: 'Changes 2 to do' }).waitFor();
    await change(ada, RETURN).getByText('Mei Lin').waitFor();
    await decide(ada, CANCEL, 'Approve');
    await chat.card(CANCEL).reaches('done');
    expect((await orderIn(shop, 'A-1057')).status).toBe('cancelled');
    await change(ada, CANCEL).getByText('Pay the refund of $49.00. Holdline moves no money.').waitFor();
    await change(ada, CANCEL).getByText('Audit trail').click();
    await change(ada, CANCEL).getByText('Ada approved it').waitFor();
    await inspect(ada, 'changes');
    await ada.page.setViewportSize({ width: 360, height: 740 });
    await inspect(ada, 'changes-phone');

    await change(ada, RETURN).getByRole('button', { name: 'Reject' }).click();
    await ada.dialog.getByLabel('Reason').fill('It has been used.');
    await inspect(ada, 'reject', 'dialog');
    await ada.confirm('Reject');
    await chat.card(RETURN).reaches('rejected');
    await chat.replies.getByText('Their reason: It has been used.').waitFor();
    expect((await orderIn(shop, 'A-1019')).status).toBe('delivered');

    await decide(ada, CANCEL, 'Mark as dealt with');
    await ada.sees('Nothing to do');
    expect(await ada.page.evaluate('document.activeElement.ariaLabel')).toBe('To do');
    await showList(ada, 'All');
    await change(ada, RETURN).getByText('Why: It has been used.').waitFor();
  });

  test('approve in the conversation, and the slower of two is told who was first', async ({ sitDown }) => {
    const shop = await openShop({ settings: NEEDS_APPROVAL });
    const mei = await shop.signIn();
    const card = await mei.ask(CANCEL);
    await confirm(mei, card, 'awaiting_approval');
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada'), path: '/changes' });
    const ben = await sitDown(shop, { account: await hire(shop, 'Ben'), path: '/changes' });

    await ada.page.getByRole('link', { name: 'Open the conversation' }).click();
    await ada.stored('Please check this').getByText('Refund due: $49.00').waitFor();
    await ada.thread.getByText('The customer confirmed with the button. It needs approval').waitFor();
    await ada.button('Approve').waitFor();
    await inspect(ada, 'change-in-conversation');

    const held = new Promise((resolve) => ben.page.route('**/reject', resolve));
    await ben.button('Reject').click();
    await ben.confirm('Reject');
    const rejection = await held;
    await decide(ada, CANCEL, 'Approve');
    await reaches(mei, card, 'done');
    await rejection.continue();
    await ben.sees('That cannot be done with this change now.');

    await change(ada, CANCEL).getByText('Stop the cancelled order from shipping.').waitFor();
    await ada.details.getByText('Refund owed: $49.00').waitFor();
    await inspect(ada, 'change-made');
    await ada.button('Why did the bot say that?').click();
    await ada.dialog.getByText('Nothing changes until the customer confirms it.').waitFor();

    await ben.button('Mark as dealt with').click();
    await ben.dialog.waitFor();
    await shop.api(`/changes/${card.action.id}/close`, {});
    await ben.sees(`${CANCEL}: Another system marked it as dealt with, before you decided.`);
  });

  test("change orders from the panel and from a customer's page, and write first", async ({ sitDown }) => {
    const smtp = await startSmtp();
    const shop = await openShop({ env: { SMTP_URL: smtp.url }, settings: { email: { gatherMs: 1 } } });
    await (await shop.signIn()).ask('Where is A-1042?');
    const guest = await waiting(shop.guest());
    await guest.send('It is about A-1057');
    const ada = await sitDown(shop, {
      account: await hire(shop, 'Ada', 'admin'),
      path: `/conversations/${guest.conversationId}`,
      viewport: { width: 1280, height: 800 },
    });
    const changing = ada.page.getByRole('dialog', { name: /^Change order/ }).last();
    const named = ada.details.getByRole('button', { name: 'Named, not verified' });

    await named.getByText('Processing').waitFor();
    const [order] = sampleOrders();
    await shop.primary.save([{ ...order, status: 'pending' }]);
    await ada.page.evaluate("dispatchEvent(new Event('focus'))");
    await named.getByText('Pending').waitFor();
    await inspect(ada, 'order-named', '.details');

    await named.click();
    await ada.button('Change order A-1057').click();
    await changing.getByRole('button', { name: 'Cancel order', pressed: false }).waitFor();
    await ada.button('Address').click();
    await changing.getByLabel('Street').fill('400 Main St');
    await inspect(ada, 'order-address', 'dialog dialog');
    await ada.page.setViewportSize({ width: 820, height: 900 });
    await ada.button('Review').click();
    await changing.getByText('The person asking is not verified').waitFor();
    await ada.page.setViewportSize({ width: 1280, height: 800 });
    await ada.button('Back').click();
    expect(await changing.getByLabel('Street').inputValue()).toBe('400 Main St');
    await ada.button('Review').click();
    await ada.button('Confirm').dblclick();
    await ada.dialog.getByText('New address').waitFor();
    expect((await orderIn(shop, 'A-1057')).changes).toHaveLength(1);

    await ada.dialog.getByRole('link', { name: MEI.email }).click();
    await ada.page.getByRole('heading', { name: 'Mei Lin' }).waitFor();
    await ada.sees('Sender not verified');
    await inspect(ada, 'customer');
    await ada.page.getByText('A-0961').click();
    await ada.button('Change order A-0961').click();
    await changing.getByLabel('How many of Rain jacket').fill('1');
    await ada.button('Review').click();
    await changing.getByText('changes.return_items.withinDays').waitFor();
    await changing.getByLabel('Reason for overriding').fill('The zip broke');
    await inspect(ada, 'order-override', 'dialog');
    await ada.button('Override and confirm').click();
    await ada.sees('Refund owed: $149.00');

    await ada.button('New email').click();
    await ada.dialog.getByLabel('Subject').fill('Your jacket');
    await inspect(ada, 'write-first', 'dialog');
    await ada.confirm('Write');
    const box = ada.page.getByRole('textbox', { name: 'Reply' });
    await box.fill('{customer}, a label is on its way.');
    await ada.sees('No value yet for');
    await inspect(ada, 'write-first-draft');
    await ada.button('Try to fill in').click();
    await expect.poll(() => box.inputValue()).toBe('A label is on its way.');
    await ada.button('Send').click();
    await ada.stored('A label is on its way.').waitFor();
    await shop.take({
      ...arrival('Call me', { subject: 'A call' }),
      from: { address: MEI.email, name: 'Mei L' },
      isOld: true,
      cc: ['jo@example.net'],
      replyTo: ['kai@example.net'],
    });
    await ada.page.reload();
    await ada.details.getByRole('link', { name: 'A call' }).click();
    await ada.sees('Cc: jo@example.net. Replies do not go there.');
    await inspect(ada, 'mail-others');
    await ada.button('Write to kai@example.net').click();
    expect(await ada.dialog.getByLabel('To', { exact: true }).inputValue()).toBe('kai@example.net');
    await ada.page.keyboard.press('Escape');
    await ada.details.getByText('Sender not verified').waitFor();
    await ada.details.getByRole('link', { name: 'Customer page' }).waitFor();
    await ada.page.getByRole('searchbox').fill('ana@example.com');
    await ada.page.getByRole('link', { name: 'Customer page of ana@example.com' }).click();
    await ada.sees('A-1060');

    await ada.goTo('Changes');
    await ada.sees('By Ada. Overrode changes.return_items.withinDays: The zip broke');
    await ada.sees('By Ada, for someone who was not verified.');
  });

  test('make a change by hand where the order system is read-only', async ({ page, chat, sitDown }) => {
    const shop = await visitShopSite(page, { settings: { changes: { readOnly: true } } });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask(CANCEL);
    await chat.card(CANCEL).confirm.click();
    await chat.replies.getByText('make this change by hand').waitFor();

    const ada = await sitDown(shop, { account: await hire(shop, 'Ada') });
    await ada.goTo('Changes');
    await change(ada, CANCEL).getByText('To be made by hand').waitFor();
    expect(await change(ada, CANCEL).getByRole('button').allInnerTexts()).toEqual(['Mark as done', 'Reject']);
    await decide(ada, CANCEL, 'Mark as done');

    await chat.card(CANCEL).reaches('done');
    await change(ada, CANCEL).getByText('Pay the refund of $49.00.').waitFor();
    expect((await orderIn(shop, 'A-1057')).status).toBe('processing');
  });

  test('scroll to the changes past the first page', async ({ sitDown }) => {
    const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
    await talk(await shop.signIn(), RETURN, 'Everything', ...Array(PAGE_SIZE).fill(CANCEL));
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada'), path: '/changes?list=all' });

    await change(ada, CANCEL)
      .nth(PAGE_SIZE - 1)
      .scrollIntoViewIfNeeded();
    await ada.page.mouse.move(700, 400);
    await ada.page.mouse.wheel(0, 1_000);

    await change(ada, RETURN).getByText('Not confirmed yet').waitFor();
  });
});
