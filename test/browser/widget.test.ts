import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { begins, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { photograph, test } from './fixture.ts';
import { bootSignedIn, signIn, storedIn, visitShopSite } from './shop-site.ts';
import { tapWire } from './wire.ts';

const GUEST_QUESTION = 'Where is A-1042? I am mei@example.com';

const HOSTILE_STYLES = `
  html { font-size: 40px; }
  *, dialog, button, p, .panel, .bubble {
    --brand: red; --on-brand: red; --accent: red; --surface: red; --sides: 0;
    color: red !important; font: italic 30px / 3 serif !important; letter-spacing: 5px !important;
    direction: rtl !important; text-transform: uppercase !important; box-sizing: content-box !important;
  }
  holdline-chat { display: none !important; opacity: 0.1 !important; transform: scale(0.5) !important; }`;

needs('chromium')("the widget on a shop's own site", () => {
  test('a card shows what is added and taken off, and a person is offered once', async ({ page, chat }) => {
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.send('Where is A-1057? I am mei@example.com');
    await chat.transcript.locator('.lines').waitFor();
    expect(await chat.transcript.locator('.lines').innerText()).toMatch(
      /Discount\s+-\$6.95\s+Shipping\s+\$6.95/,
    );

    await chat.send('I want to change my order');
    await chat.transcript.getByRole('button', { name: 'Talk to a person' }).waitFor();
    expect(await chat.dialog.getByRole('button', { name: 'Talk to a person' }).count()).toBe(1);
  });

  test('a bare tag loads only the launcher, and then serves a guest', async ({ page, chat }) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(...(request.url().match(/\w+\.js$/) ?? [])));
    await visitShopSite(page);
    await chat.launcher.waitFor();
    expect(scripts).toEqual(['widget.js']);
    expect(await storedIn(page)).toBe('[{},{},[],""]');

    await chat.launcher.click();

    expect(await (await chat.ask(GUEST_QUESTION)).innerText()).toContain('Shipped');
  });

  test('says so on a site that the settings do not list', async ({ page, chat }) => {
    await visitShopSite(page, { listed: false });

    await chat.launcher.click();

    const alert = await chat.dialog.getByRole('alert').innerText();
    expect(alert).toContain('not available on this site');
    expect(alert).toContain(`Add ${new URL(page.url()).origin} under allowedOrigins`);
  });

  test('runs calls queued before it arrived, with storage blocked', async ({ page, chat }) => {
    await page.addInitScript(`
      const blocked = { get() { throw new Error('blocked'); } };
      Object.defineProperties(window, { localStorage: blocked, caches: blocked });
      Object.defineProperty(navigator, 'locks', blocked);
      window.Holdline ??= (...call) => (Holdline.q ??= []).push(call);
      Holdline('boot', { locale: 'pt-PT' });
      Holdline('showNewMessage', '${GUEST_QUESTION}');`);
    await visitShopSite(page);

    await chat.draft.press('Enter');

    expect(await chat.replies.innerText()).toMatch(/299,00\sUS\$/);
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
    await page.route('**/widget/chat.js*', (route) => route.abort(), { times: 1 });
    await chat.launcher.click();
    await page.getByText('The chat could not load').waitFor();

    await chat.launcher.click();

    expect(await (await chat.ask(GUEST_QUESTION)).innerText()).toContain('Shipped');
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

  test('shows that the bot is thinking, until a person takes over', async ({ page, chat }) => {
    const model = await startModel(begins('Happy to help with that. Let me see. '));
    const shop = await visitShopSite(page, { model });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.send('Hello');
    await chat.transcript.getByText('Thinking…').waitFor();

    const { conversationId } = await shop.signIn(MEI);
    await shop.api(`/conversations/${conversationId}/messages`, { text: 'Hi Mei, this is Robin.' });

    await chat.dialog.getByText('You are talking with a person').waitFor();
    expect(await chat.replies.filter({ hasText: 'Robin' }).innerText()).toContain('Support team');
    expect(await chat.transcript.innerText()).not.toMatch(/Happy to help|Thinking/);
    await photograph(page, 'takeover');
  });

  test("shows the shop's wording of a suggestion and of a status", async ({ page, chat }) => {
    const en = { chooseOrderHistory: 'My loot so far', statuses: { shipped: { label: 'Under sail' } } };
    await visitShopSite(page, { settings: { sentences: { en } } });
    await signIn(page, () => MEI);
    await chat.launcher.click();

    await chat.transcript.getByRole('button', { name: 'My loot so far' }).click();

    await chat.transcript.locator('.status', { hasText: 'Under sail' }).first().waitFor();
  });

  test('says what the bot is doing, even briefly or in a way that it has no words for', async ({
    page,
    chat,
  }) => {
    const wire = await tapWire(page);
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.ask('Hello');

    wire.inject('activity:changed', { activity: 'consulting_the_stars' });
    await chat.transcript.getByText('Thinking…').waitFor();

    wire.inject('weather:changed', {});
    wire.inject('activity:changed', { activity: 'checking_backup' });
    wire.inject('activity:changed', { activity: 'thinking' });
    await wire.ping();
    expect(await chat.transcript.innerText()).toContain('Checking the backup…');
  });

  test('outlives three new bodies and a second snippet, with one launcher, one socket and its draft', async ({
    page,
    chat,
  }) => {
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket));
    const shop = await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('Hello');
    await chat.draft.fill('Half a thought');

    for (let visit = 0; visit < 3; visit++)
      await page.evaluate("document.body = document.createElement('body')");
    await page.addScriptTag({ url: `${shop.url}/widget.js` });
    expect(sockets).toHaveLength(1);
    await bootSignedIn(page);

    await expect.poll(() => sockets.map((socket) => socket.isClosed())).toEqual([true, false]);
    expect(await chat.launcher.count()).toBe(1);
    expect(await chat.draft.inputValue()).toBe('Half a thought');
  });

  test("the page's styles do not reach it, nor its styles the page", async ({ page, chat }) => {
    await visitShopSite(page, { css: '', hasPolicy: false });
    await page.evaluate(`document.body.innerHTML =
      '<header><a href="/">Shop</a><small class="panel launcher dark">Sale</small></header>'`);
    const stylesOf = (selector: string) =>
      page.locator(selector).evaluateAll((parts) =>
        parts.map((part) => {
          const style = getComputedStyle(part);
          // Custom properties always inherit. Any effect that they have shows in the others.
          const drawn = [...style].filter((name) => !name.startsWith('--'));
          return drawn.map((name) => `${name}: ${style.getPropertyValue(name)}`);
        }),
      );
    const pageAlone = await stylesOf('html, body, body *');
    await chat.launcher.click();
    await chat.ask(GUEST_QUESTION);
    const widgetParts = '.launcher[aria-expanded], dialog :is(.masthead, h2, .bubble, textarea, .primary)';
    const undisturbed = await stylesOf(widgetParts);

    expect(await stylesOf('html, body, body *')).toEqual(pageAlone);

    await page.addStyleTag({ content: HOSTILE_STYLES });
    expect(await stylesOf(widgetParts)).toEqual(undisturbed);
    expect(await chat.launcher.boundingBox()).toEqual({ x: 1_204, y: 724, width: 56, height: 56 });
  });

  test('tells the page when it opens and closes, even past a listener that throws', async ({
    page,
    chat,
  }) => {
    await visitShopSite(page);
    await page.evaluate(`
      window.heard = [];
      addEventListener('error', (event) => event.preventDefault());
      Holdline('onShow', () => { throw new Error('the page has a bug'); });
      Holdline('onShow', () => heard.push('show'));
      Holdline('onHide', () => heard.push('hide'));
      for (const verb of ['hide', 'show', 'show']) Holdline(verb);`);

    await chat.dialog.getByRole('button', { name: 'Close chat' }).click();

    expect(await page.evaluate('heard')).toEqual(['show', 'hide']);
  });
});
