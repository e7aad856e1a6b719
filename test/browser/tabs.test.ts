import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { needs } from '../support/programs.ts';
import { chatWindow } from './chat-window.ts';
import { inspect, test } from './fixture.ts';
import { bootSignedIn, openTab, signIn, visitShopSite } from './shop-site.ts';
import { tapWire } from './wire.ts';

const unreadIn = (page, count: number) =>
  page
    .getByRole('button', { name: count ? `Support chat, ${count} unread` : 'Support chat', exact: true })
    .waitFor();

needs('chromium')('the widget in two tabs', () => {
  test.for([
    { browser: 'with locks', script: '' },
    { browser: 'without locks', script: 'delete Navigator.prototype.locks' },
  ])('a guest who opens both at once has one conversation, $browser', async ({ script }, { page, chat }) => {
    await page.context().addInitScript(script);
    await visitShopSite(page);
    const tab = await openTab(page);
    const other = chatWindow(tab);

    await Promise.all([page, tab].map((each) => each.evaluate("Holdline('show')")));

    await chat.ask('Hello');
    await other.replies.waitFor();
    await other.ask('Thanks');
    await expect.poll(() => chat.questions.allInnerTexts()).toEqual(['Hello', 'Thanks']);
  });

  test('share the draft, and store once a message that both were holding', async ({ page, chat }) => {
    const wires = [await tapWire(page)];
    const shop = await visitShopSite(page);
    const tab = await openTab(page, async (each) => wires.push(await tapWire(each)));
    const other = chatWindow(tab);
    for (const each of [page, tab]) await signIn(each, () => MEI);
    await chat.launcher.click();
    await other.launcher.click();
    await chat.ask('Hello');
    await other.replies.waitFor();
    for (const wire of wires) await wire.sever();

    await chat.draft.fill('Where is A-1042?');
    await expect.poll(() => other.draft.inputValue()).toBe('Where is A-1042?');
    await other.draft.press('Enter');
    await chat.unsent.waitFor();
    await expect.poll(() => chat.draft.inputValue()).toBe('');
    for (const wire of wires) wire.mend();

    for (const window of [chat, other]) await window.replies.getByText('has shipped').waitFor();
    const { messages } = await shop.signIn(MEI);
    expect(messages.map(({ author }) => author)).toEqual(['customer', 'bot', 'customer', 'bot']);
  });

  test('count unread replies together, across a reload, and tell the page', async ({ page, chat }) => {
    const shop = await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.askForPerson();
    await chat.replies.waitFor();
    await chat.launcher.click();
    const { conversationId } = await shop.signIn(MEI);
    const reply = (text: string) => shop.api(`/conversations/${conversationId}/messages`, { text });

    await reply('Hi Mei.');
    await unreadIn(page, 1);
    await page.reload();
    await page.evaluate("window.counts = []; Holdline('onUnreadCountChange', (count) => counts.push(count))");
    await bootSignedIn(page);
    await unreadIn(page, 1);
    const tab = await openTab(page);
    await signIn(tab, () => MEI);
    await reply('Are you there?');
    for (const each of [page, tab]) await unreadIn(each, 2);
    await inspect(page, 'widget-unread');

    await chatWindow(tab).launcher.click();

    await unreadIn(page, 0);
    expect(await page.evaluate('counts')).toEqual([0, 1, 2, 0]);
  });
});
