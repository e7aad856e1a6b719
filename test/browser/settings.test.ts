import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { needs } from '../support/programs.ts';
import { WORDS } from '../support/widget-words.ts';
import { chatWindow } from './chat-window.ts';
import { inspect, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const widget = {
  color: '#ffd400',
  position: 'left',
  title: 'Ask Fernway',
  greeting: { en: 'Welcome to **Fernway**.' },
  suggestions: { en: ['Do you ship abroad?'] },
};

needs('chromium')("the widget's settings", () => {
  test("come from the service, and a language that they leave out gets the widget's own", async ({
    page,
    chat,
  }) => {
    await visitShopSite(page, { settings: { widget } });
    await chat.launcher.click();

    expect(await chat.dialog.getByRole('heading').innerText()).toBe('Ask Fernway');
    expect(await chat.transcript.innerText()).toContain('Welcome to Fernway.');
    expect(await chat.suggestions.allInnerTexts()).toEqual(['Do you ship abroad?']);
    for (const part of [chat.launcher, chat.dialog]) expect((await part.boundingBox()).x).toBe(20);
    await inspect(page, 'widget-settings');

    await page.evaluate("Holdline('update', { locale: 'zh_HK' })");
    await expect
      .poll(() => chatWindow(page, 'zh-Hant').suggestions.allInnerTexts())
      .toEqual(WORDS['zh-Hant'].suggestions);
  });

  test('the chat loads one language, and works in it while another cannot be loaded', async ({ page }) => {
    const [chinese, english] = [chatWindow(page, 'zh-Hans'), chatWindow(page)];
    await visitShopSite(page, { lang: 'zh-CN' });
    const loading = page.waitForResponse('**/widget/chat.js*');
    await chinese.launcher.click();
    const code = await (await loading).text();
    expect(Object.values(WORDS).filter(({ close }) => code.includes(close))).toEqual([WORDS['zh-Hans']]);

    await page.route('**/widget/*', (route) => route.abort());
    const failed = page.waitForEvent('console', (entry) => entry.text().includes('Failed to fetch'));
    await page.evaluate("Holdline('hide'); Holdline('update', { locale: 'en' }); Holdline('show')");
    await failed;
    await chinese.ask('Hello');
    await chinese.draft.fill('Half a thought');

    await page.unrouteAll();
    await page.evaluate("dispatchEvent(new Event('online'))");
    expect(await english.draft.inputValue()).toBe('Half a thought');
  });

  test('give way to the page, whose update keeps the customer and the draft', async ({ page, chat }) => {
    await visitShopSite(page, { settings: { widget } });
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.draft.fill('Where is A-1042?');

    await page.evaluate("Holdline('update', { title: 'Night desk', theme: 'dark', position: 'right' })");
    await page.evaluate("Holdline('update', { color: '#00f' })");
    await chat.draft.press('Enter');

    await chat.replies.getByText('has shipped').waitFor();
    expect(await chat.dialog.getByRole('heading').innerText()).toBe('Night desk');
    expect(await chat.dialog.evaluate((panel) => getComputedStyle(panel).colorScheme)).toBe('dark');
    expect((await chat.launcher.boundingBox()).x).toBeGreaterThan(1_000);
    await inspect(page, 'widget-updated');
  });

  test('that cannot be used are named, and the chat opens without them', async ({ page, chat }) => {
    await visitShopSite(page, { settings: { widget } });
    const logged = new Set();
    page.on('console', (entry) => entry.text().startsWith('Holdline') && logged.add(entry.text()));

    await page.evaluate(`Holdline('boot', {
      color: 'red', colour: '#f00', theme: 'Dark', suggestions: 'Where is it?', title: { 'zh-CN': '客服' },
    })`);
    await chat.launcher.click();

    await expect.poll(() => chat.suggestions.allInnerTexts()).toEqual(WORDS.en.suggestions);
    expect(await chat.launcher.evaluate((it) => getComputedStyle(it).getPropertyValue('--brand'))).toBe(
      widget.color,
    );
    await expect
      .poll(() => [...logged].sort())
      .toEqual([
        'Holdline: "color" must be #rrggbb.',
        'Holdline: "colour" is no setting.',
        'Holdline: "suggestions" must be a list of texts, or that for each of en, es, de, fr, ja, zh-Hans, zh-Hant.',
        'Holdline: "theme" must be auto or light or dark.',
        'Holdline: "title" must be a text, or that for each of en, es, de, fr, ja, zh-Hans, zh-Hant.',
      ]);
  });

  test.for([
    { lang: 'en-GB', language: 'en' },
    { lang: 'zh-CN', language: 'zh-Hans' },
    { lang: 'zh-TW', language: 'zh-Hant' },
  ] as const)(
    'on a page in $lang, each suggestion is answered and a person is one press away',
    async ({ lang, language }, { page }) => {
      const chat = chatWindow(page, language);
      const words = WORDS[language];
      const shop = await visitShopSite(page, { lang });
      await signIn(page, () => MEI);
      await chat.launcher.click();

      await chat.suggestions.first().click();
      await chat.replies.waitFor();
      for (const question of words.suggestions.slice(1)) await chat.ask(question);
      // The last reply offers a person itself, so the composer's button returns only after another.
      expect(await chat.dialog.getByRole('button', { name: words.person }).count()).toBe(1);
      await chat.ask('A-1042');
      await chat.person.evaluate((button: HTMLElement) => [button.click(), button.click()]);

      await chat.heading.getByText(words.owner.queue).waitFor();
      expect(await chat.questions.allInnerTexts()).toEqual([...words.suggestions, 'A-1042', words.person]);
      const turns = await shop.turnsOf(await shop.signIn(MEI));
      expect(turns.map(({ intent }) => intent)).toEqual([
        'order_status',
        'order_history',
        'refund_status',
        'order_status',
        'human_agent',
      ]);
    },
  );

  test('the service answers in the chosen language when the message has none', async ({ page }) => {
    const chat = chatWindow(page, 'zh-Hant');
    await visitShopSite(page, { settings: { widget: { locale: 'zh-TW' } } });
    await signIn(page, () => MEI);
    await chat.launcher.click();

    expect(await (await chat.ask('A-1042')).locator('.bubble').innerText()).toContain('已出貨');
  });
});
