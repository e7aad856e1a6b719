import { expect } from 'vitest';
import { PAGE_SIZE } from '../../server/protocol/chat.ts';
import { confirm, orderIn, reaches, talk } from '../support/changes.ts';
import { MEI } from '../support/customer.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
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
