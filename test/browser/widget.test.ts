import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { begins, gate, inTurn, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { photograph, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const GUEST_QUESTION = 'Where is A-1042? I am mei@example.com';

needs('chromium')("the widget on a shop's own site", () => {
  test('a bare tag loads only the launcher, and then serves a guest', async ({ page, chat }) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(...(request.url().match(/\w+\.js$/) ?? [])));
    await visitShopSite(page);
    await chat.launcher.waitFor();
    expect(scripts).toEqual(['widget.js']);

    await chat.launcher.click();

    expect(await (await chat.ask(GUEST_QUESTION)).innerText()).toContain('Shipped');
  });

  test('says so on a site that the settings do not list', async ({ page, chat }) => {
    await visitShopSite(page, { listed: false });

    await chat.launcher.click();

    expect(await chat.dialog.getByRole('alert').innerText()).toContain('allowedOrigins');
  });

  test('runs calls queued before it arrived, with storage blocked', async ({ page, chat }) => {
    await page.addInitScript(`
      Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });
      window.Holdline ??= (...call) => (Holdline.q ??= []).push(call);
      Holdline('boot', { locale: 'de-DE' });
      Holdline('showNewMessage', '${GUEST_QUESTION}');`);
    await visitShopSite(page);

    await chat.draft.press('Enter');

    expect(await chat.replies.innerText()).toMatch(/299,00\s\$/);
  });

  test('shutdown removes the widget and forgets the guest', async ({ page, chat }) => {
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.ask(GUEST_QUESTION);

    await page.evaluate("Holdline('shutdown')");

    expect(await chat.launcher.or(chat.dialog).count()).toBe(0);
    expect(await page.evaluate('localStorage.length')).toBe(0);
  });

  test('tries again when the chat code did not load', async ({ page, chat }) => {
    await visitShopSite(page);
    await page.route('**/widget/chat.js', (route) => route.abort(), { times: 1 });
    await chat.launcher.click();
    await page.getByText('The chat could not load').waitFor();

    await chat.launcher.click();

    expect(await (await chat.ask(GUEST_QUESTION)).innerText()).toContain('Shipped');
  });

  test('markup stays text, in messages and in orders', async ({ page, chat }) => {
    const markup = '<img src=x onerror=alert(1)>\n<b>bold</b>';
    const order = { id: 'A-1042', status: 'shipped', customerId: MEI.sub, items: [{ name: markup }] };
    await visitShopSite(page, { orders: [order] });
    await signIn(page, () => MEI);
    await chat.launcher.click();

    const reply = await chat.ask(`A-1042 ${markup}`);

    expect(await chat.questions.innerText()).toBe(`A-1042 ${markup}`);
    expect(await reply.getByRole('term').textContent()).toBe(markup);
  });

  test("an input method's Enter sends nothing", async ({ page, chat }) => {
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.draft.fill('我的订单');

    await chat.draft.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await chat.draft.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    expect(await chat.questions.count()).toBe(0);

    await chat.draft.press('Enter');
    expect(await chat.questions.allInnerTexts()).toEqual(['我的订单']);
  });

  test('works by keyboard alone, and announces the reply', async ({ page, chat }) => {
    await visitShopSite(page);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await chat.dialog.waitFor();
    await page.keyboard.type(GUEST_QUESTION);
    await page.keyboard.press('Enter');
    await chat.replies.waitFor();
    expect(await chat.announcement.textContent()).toMatch(/^Assistant: .*shipped/);

    await page.keyboard.press('Escape');
    expect(await chat.dialog.count()).toBe(0);
    expect(await chat.launcher.and(page.locator(':focus')).count()).toBe(1);
  });

  test('shows a reply as it streams, and withdraws it when a person takes over', async ({ page, chat }) => {
    const thinking = gate();
    const model = await startModel(inTurn(thinking, begins('Happy to help with that. Let me see. ')));
    const shop = await visitShopSite(page, { model });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.send('Hello');
    await chat.transcript.getByText('Thinking…').waitFor();

    thinking.open();
    await chat.transcript.getByText('Happy to help').waitFor();
    const { conversationId } = await shop.signIn(MEI);
    await shop.api(`/conversations/${conversationId}/messages`, { text: 'Hi Mei, this is Robin.' });

    await chat.dialog.getByText('You are talking with a person').waitFor();
    expect(await chat.replies.filter({ hasText: 'Robin' }).innerText()).toContain('Support team');
    expect(await chat.transcript.innerText()).not.toMatch(/Happy to help|Thinking/);
    await photograph(page, 'takeover');
  });
});
