import { expect, onTestFinished, vi } from 'vitest';
import { MEI } from '../support/customer.ts';
import { gate } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { test } from './fixture.ts';
import { bootSignedIn, signIn, storedIn, visitShopSite } from './shop-site.ts';
import { tapWire } from './wire.ts';

needs('chromium')('delivery in the widget', () => {
  test.for([
    { moment: 'receives it', frame: /message:send/ },
    { moment: 'acknowledges it', frame: /message:created|"ok":true/ },
  ])('a link that drops before the service $moment gives one message', async ({ frame }, { page, chat }) => {
    const wire = await tapWire(page);
    await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();

    wire.dropAt(frame);
    await chat.ask('Where is A-1042?');
    await chat.ask('Where is A-1057?');

    expect(wire.hasDropped()).toBe(true);
    expect(await chat.questions.allInnerTexts()).toEqual(['Where is A-1042?', 'Where is A-1057?']);
    expect(await chat.replies.count()).toBe(2);
  });

  test('twenty messages keep their order with one clock frozen and the other behind', async ({
    page,
    chat,
  }) => {
    await visitShopSite(page, { env: { HOLDLINE_RATE_LIMITS: 'off' } });
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    await page.clock.setFixedTime(Date.now() - 5 * 60_000);
    await chat.launcher.click();
    await chat.askForPerson();
    const notes = Array.from({ length: 20 }, (_, index) => `Note ${index}`);

    for (const note of notes) await chat.send(note);

    await expect.poll(() => chat.unsent.count()).toBe(0);
    const live = await chat.transcript.locator('article').allInnerTexts();
    expect(await chat.questions.allInnerTexts()).toEqual(['Talk to a person', ...notes]);

    await page.reload();
    await chat.launcher.click();
    await chat.questions.getByText('Note 19').waitFor();
    expect(await chat.transcript.locator('article').allInnerTexts()).toEqual(live);
  });

  test('five clicks on a slow link make one conversation', async ({ page, chat }) => {
    const opened: string[] = [];
    page.on('websocket', (socket) => opened.push(socket.url()));
    await visitShopSite(page);
    const slowLink = gate();
    await page.route('**/widget/chat.js*', (route) => slowLink().then(() => route.continue()));

    await chat.launcher.click({ clickCount: 5 });
    slowLink.open();

    await chat.ask('Hello');
    expect(opened).toHaveLength(1);
  });

  test('what was written offline survives a reload, and then goes once and in order', async ({
    page,
    chat,
  }) => {
    const wire = await tapWire(page);
    const shop = await visitShopSite(page);
    await wire.sever();
    await signIn(page, () => MEI);
    await chat.launcher.click();
    for (const text of ['First', 'Second', 'Third']) await chat.send(text);
    await chat.draft.fill('Half a thought');

    await page.reload();
    await bootSignedIn(page);
    await chat.launcher.click();

    await chat.unsent.filter({ hasText: 'Third' }).getByText('Sending…').waitFor();
    expect(await chat.draft.inputValue()).toBe('Half a thought');
    wire.mend();
    await chat.transcript.getByRole('article').filter({ hasText: 'Third' }).getByText('Sent').waitFor();
    const { messages } = await shop.signIn(MEI);
    const written = messages.filter(({ author }) => author === 'customer').map(({ text }) => text);
    expect(written).toEqual(['First', 'Second', 'Third']);
    expect(await storedIn(page)).not.toContain('Third');
  });

  test('a message goes without a click, although the chat could not load at first', async ({
    page,
    chat,
  }) => {
    const wire = await tapWire(page);
    await page.clock.install();
    await visitShopSite(page);
    await wire.sever();
    await chat.launcher.click();
    await chat.send('Hello');

    await page.route('**/chat.js*', (route) => route.abort(), { times: 1 });
    const failed = page.waitForEvent('console', (entry) => entry.text().includes('Failed to fetch'));
    await page.reload();
    await failed;
    wire.mend();
    await page.clock.runFor(11_000);

    await expect.poll(() => chat.launcher.getAttribute('aria-label')).toContain('1 unread');
  });

  test.for(['a new page', 'the same page'])(
    'a day-old message goes only if the customer asks, on %s',
    async (where, { page, chat }) => {
      const wire = await tapWire(page);
      await visitShopSite(page);
      await wire.sever();
      await chat.launcher.click();
      await chat.send('Please cancel it');

      await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
      if (where === 'a new page') await page.reload();
      wire.mend();
      await page.evaluate("Holdline('show')");

      await chat.send('Hello');
      await chat.replies.waitFor();
      expect(await chat.unsent.getByRole('alert').innerText()).toContain('more than a day ago');
      await chat.unsent.getByRole('button', { name: 'Delete' }).click();
      expect(await chat.questions.allInnerTexts()).toEqual(['Hello']);
    },
  );

  test.for([
    { how: 'cut', block: (page) => page.routeWebSocket(/socket\.io/, (socket) => socket.close()) },
    { how: 'missing', block: (page) => page.addInitScript('delete window.WebSocket') },
  ])('polls where WebSockets are $how', async ({ block }, { page, chat }) => {
    await block(page);
    await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();

    expect(await (await chat.ask('Where is A-1042?')).innerText()).toContain('Shipped');
    expect(await (await chat.ask('订单 A-1057 到哪了？')).innerText()).toContain('正在处理中');
  });

  test('answers a heartbeat, and replaces a link that has gone silent', async ({ page, chat }) => {
    const wire = await tapWire(page);
    await page.clock.install();
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.ask('Hello');
    expect(await wire.ping()).toBe('3');

    const lost = wire.silence();
    await chat.send('Anyone there?');
    await lost;
    await page.clock.runFor(11_000);

    await chat.replies.nth(1).waitFor();
    expect(await chat.questions.allInnerTexts()).toEqual(['Hello', 'Anyone there?']);
  });

  test('says in its own words why a message was refused, and sends it on request', async ({ page, chat }) => {
    const shop = await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.askForPerson();
    const otherDevice = await shop.signIn(MEI);
    await Promise.all(Array.from({ length: 50 }, () => otherDevice.send('Anyone there?')));

    await chat.send('One too many');
    expect(await chat.unsent.getByRole('alert').innerText()).toMatch(/^Not sent\. That was a lot at once/);

    vi.setSystemTime(Date.now() + 61_000);
    onTestFinished(() => void vi.useRealTimers());
    await chat.unsent.getByRole('button', { name: 'Try again' }).click();
    await otherDevice.until('message:created', ({ text }) => text === 'One too many');
  });

  test('loads earlier messages on scrolling, and keeps the place of the reader', async ({ page, chat }) => {
    const shop = await visitShopSite(page, { env: { HOLDLINE_RATE_LIMITS: 'off' } });
    const otherDevice = await shop.signIn(MEI);
    await otherDevice.ask('Talk to a person');
    const notes = Array.from({ length: 60 }, (_, index) => `Note ${index}`);
    for (const note of notes) await otherDevice.send(note);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    const oldestShown = chat.questions.getByText('Note 10');
    await chat.questions.getByText('Note 59').hover();
    expect(await chat.questions.count()).toBe(50);

    const top = await oldestShown.evaluate((bubble) => {
      bubble.closest('[role=log]').scrollTop = 0;
      return bubble.getBoundingClientRect().top;
    });

    await chat.questions.getByText('Note 0').waitFor();
    expect(await chat.questions.allInnerTexts()).toEqual(['Talk to a person', ...notes]);
    expect((await oldestShown.boundingBox())?.y).toBeCloseTo(top, -1);
  });
});
