import { expect, vi } from 'vitest';
import { MEI, SAM } from '../support/customer.ts';
import { needs } from '../support/programs.ts';
import { test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';
import { tapWire } from './wire.ts';

needs('chromium')('delivery and identity in the widget', () => {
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

  test("one customer's unsent message is not sent as the next one's", async ({ page, chat }) => {
    const wire = await tapWire(page);
    await visitShopSite(page);
    let customer = MEI;
    await signIn(page, () => customer);
    await chat.launcher.click();
    await chat.ask('Where is A-1042?');
    await wire.sever();
    await chat.send('Written offline');
    await chat.transcript.getByText('Sending…').waitFor();
    await chat.draft.fill('Half a thought');

    customer = SAM;
    await chat.replies.waitFor({ state: 'detached' });
    wire.mend();

    expect(await chat.draft.inputValue()).toBe('');
    await chat.ask('Where is A-1051?');
    expect(await chat.questions.allInnerTexts()).toEqual(['Where is A-1051?']);
  });

  test('signing out with a message in flight does not reconnect', async ({ page, chat }) => {
    await visitShopSite(page);
    const claims = vi.fn(() => MEI);
    await signIn(page, claims);
    await chat.launcher.click();
    await chat.ask('Where is A-1042?');
    await chat.draft.fill('Goodbye');

    await chat.draft.evaluate((box: HTMLTextAreaElement) => {
      box.form?.requestSubmit();
      window.Holdline?.('shutdown');
    });

    await page.evaluate("Holdline('boot'); Holdline('show')");
    await chat.ask('Hello');
    expect(claims).toHaveBeenCalledOnce();
  });

  test('falls back to polling where WebSockets are cut', async ({ page, chat }) => {
    await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
    await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();

    expect(await (await chat.ask('Where is A-1042?')).innerText()).toContain('Shipped');
  });

  test('renews a token before it expires', async ({ page, chat }) => {
    await visitShopSite(page);
    const expiries: number[] = [];
    await signIn(page, () => {
      const exp = Math.floor(Date.now() / 1_000) + (expiries.length === 0 ? 4 : 3_600);
      expiries.push(exp);
      return { ...MEI, exp };
    });
    await chat.launcher.click();

    await expect.poll(() => Date.now() / 1_000 > (expiries[0] ?? Infinity)).toBe(true);

    expect(await (await chat.ask('Where is A-1042?')).innerText()).toContain('Shipped');
    expect(expiries).toHaveLength(2);
  });

  test('says why a token was refused', async ({ page, chat }) => {
    await visitShopSite(page);

    await page.evaluate("Holdline('boot', { identity: 'not-a-token' }); Holdline('show')");

    expect(await chat.dialog.getByRole('alert').innerText()).toContain('identity token was refused');
  });

  test('says why a message was refused, and offers to try again', async ({ page, chat }) => {
    const shop = await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('Talk to a person');
    const otherDevice = await shop.signIn(MEI);
    await Promise.all(Array.from({ length: 50 }, () => otherDevice.send('Anyone there?')));

    await chat.send('One too many');

    const refusal = chat.transcript.getByRole('alert');
    expect(await refusal.innerText()).toMatch(/^Not sent\. Too many requests/);
    expect(await refusal.getByRole('button').innerText()).toBe('Try again');
  });

  test('loads earlier messages, and keeps the place of the reader', async ({ page, chat }) => {
    const shop = await visitShopSite(page, { env: { HOLDLINE_RATE_LIMITS: 'off' } });
    const otherDevice = await shop.signIn(MEI);
    await otherDevice.ask('Talk to a person');
    const notes = Array.from({ length: 60 }, (_, index) => `Note ${index}`);
    for (const note of notes) await otherDevice.send(note);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    const loadEarlier = chat.transcript.getByRole('button', { name: 'Load earlier messages' });
    const oldestShown = chat.questions.getByText('Note 10');
    await loadEarlier.scrollIntoViewIfNeeded();
    const place = await oldestShown.boundingBox();

    await loadEarlier.click();

    await loadEarlier.waitFor({ state: 'detached' });
    expect(await chat.questions.allInnerTexts()).toEqual(['Talk to a person', ...notes]);
    expect((await oldestShown.boundingBox())?.y).toBeCloseTo(place?.y ?? Number.NaN, -1);
  });
});
