import { expect, vi } from 'vitest';
import { identityOf, MEI, SAM } from '../support/customer.ts';
import { PDF } from '../support/files.ts';
import { calls, courtesy, orderPart, replies, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { chatWindow } from './chat-window.ts';
import { test } from './fixture.ts';
import { bootSignedIn, openTab, signIn, storedIn, visitShopSite } from './shop-site.ts';
import { tapWire } from './wire.ts';

const bootAs = async (page, claims) =>
  page.evaluate((identity) => window.Holdline('boot', { identity }), claims && (await identityOf(claims)));

const TRACES_OF_THE_FIRST = /A-1042|headphones|Written offline|Half a thought|receipt/;

needs('chromium')('identity in the widget', () => {
  test.for([
    { who: 'a customer, then another', first: MEI, next: SAM },
    { who: 'a customer, then a guest', first: MEI, next: undefined },
    { who: 'a guest, then a customer', first: undefined, next: SAM },
  ])('$who, with no reset call: nothing of the first is left', async ({ first, next }, { page, chat }) => {
    const lookUp = calls(['get_order', { orderId: 'A-1042', email: MEI.email }]);
    const model = await startModel(lookUp, replies(orderPart('A-1042')), replies(courtesy('greeting')));
    const wire = await tapWire(page);
    await visitShopSite(page, { model });
    await bootAs(page, first);
    await chat.launcher.click();
    expect(await (await chat.ask(`Where is A-1042? ${MEI.email}`)).innerText()).toContain('headphones');
    await wire.sever();
    await chat.send('Written offline');
    await chat.draft.fill('Half a thought');
    await chat.attach({ name: 'receipt.pdf', mimeType: 'application/pdf', buffer: PDF });
    await expect.poll(() => storedIn(page)).toMatch(/receipt/);

    await page.reload();
    await bootAs(page, next);
    wire.mend();
    await chat.launcher.click();

    expect(await chat.draft.inputValue()).toBe('');
    await chat.ask('Hello');
    expect(await chat.dialog.innerText()).not.toMatch(TRACES_OF_THE_FIRST);
    expect(await storedIn(page)).not.toMatch(TRACES_OF_THE_FIRST);
    expect(await page.evaluate('caches.keys()')).toEqual([]);
    expect(JSON.stringify(model.requests.at(-1).messages.slice(1))).not.toMatch(TRACES_OF_THE_FIRST);
  });

  test('a tab that was left open closes when someone else signs in from another', async ({ page, chat }) => {
    await visitShopSite(page);
    await bootAs(page, MEI);
    await chat.launcher.click();
    await chat.ask('Where is A-1042?');

    await bootAs(await openTab(page), SAM);

    await chat.dialog.waitFor({ state: 'detached' });
    await chat.launcher.click();
    await chat.ask('Hello');
    expect(await chat.questions.allInnerTexts()).toEqual(['Hello']);
  });

  test('signing out in one tab clears the other', async ({ page, chat }) => {
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.ask('Hello');
    const tab = await openTab(page);
    const other = chatWindow(tab);
    await other.launcher.click();
    await other.replies.waitFor();

    await page.evaluate("Holdline('shutdown')");

    await other.dialog.waitFor({ state: 'detached' });
    expect(await tab.evaluate('localStorage.length')).toBe(0);
  });

  test.for(["Holdline('shutdown')", "localStorage.cart = 'mug'; localStorage.clear()"])(
    'a tab that never opened the chat forgets its token at %s',
    async (signOut, { page, chat }) => {
      const shop = await visitShopSite(page);
      await (await shop.signIn(MEI)).ask('Where is A-1042?');
      await bootAs(page, MEI);
      const heard = await page.evaluateHandle(() => ({
        removal: new Promise((done) => addEventListener('storage', ({ newValue }) => newValue ?? done(true))),
      }));

      await (await openTab(page)).evaluate(signOut);
      await heard.evaluate(({ removal }) => removal);

      await chat.launcher.click();
      await chat.ask('Hello');
      expect(await chat.questions.allInnerTexts()).toEqual(['Hello']);
    },
  );

  test('a callback that never answers is asked again, and one may end the chat', async ({ page, chat }) => {
    await page.clock.install();
    await visitShopSite(page);
    await page.evaluate(`{
      const answers = [() => new Promise(() => (window.isAsked = true)), () => Holdline('shutdown')];
      Holdline('boot', { identity: () => answers.shift()() });
    }`);
    await chat.launcher.click();
    await expect.poll(() => page.evaluate('window.isAsked')).toBe(true);

    await page.clock.runFor(11_000);

    await chat.launcher.waitFor({ state: 'hidden' });
    expect(await chat.dialog.count()).toBe(0);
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

  test("a callback's null is a guest, who keeps their conversation and sees no customer's", async ({
    page,
    chat,
  }) => {
    await visitShopSite(page);
    let customer = MEI;
    await page.exposeFunction('fetchToken', () => customer && identityOf(customer));
    async function nextPage(question) {
      await page.reload();
      await bootSignedIn(page);
      await chat.launcher.click();
      await chat.send(question);
      await expect.poll(() => chat.unsent.count()).toBe(0);
      return chat.questions.allInnerTexts();
    }

    await nextPage('Where is A-1042?');
    customer = null;
    expect(await nextPage('Hello')).toEqual(['Hello']);
    expect(await nextPage('Thanks')).toEqual(['Hello', 'Thanks']);
    customer = SAM;
    expect(await nextPage('Good morning')).toEqual(['Good morning']);
    customer = null;
    expect(await nextPage('Hi')).toEqual(['Hi']);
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

  test('tells the customer and the developer, each in their terms, that a token was refused', async ({
    page,
    chat,
  }) => {
    await visitShopSite(page);
    const logged = page.waitForEvent('console');

    await page.evaluate("Holdline('boot', { identity: 'not-a-token' }); Holdline('show')");

    expect(await chat.dialog.getByRole('alert').innerText()).toContain('could not confirm your sign-in');
    expect((await logged).text()).toContain('identity token was refused');
  });

  test("the shop's error page in place of a token loses nothing", async ({ page, chat }) => {
    await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('Hello');
    await chat.draft.fill('Half a thought');

    await page.evaluate(`{
      const [real, errors] = [fetchToken, ['502 Bad Gateway']];
      window.fetchToken = () => errors.pop() ?? real();
    }`);
    await bootSignedIn(page);

    await chat.replies.waitFor();
    expect(await chat.draft.inputValue()).toBe('Half a thought');
  });
});
