import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { ask, courtesy, quote, replies, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { chatWindow } from './chat-window.ts';
import { inspect, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1_280, height: 800 };

needs('chromium')('the widget for everyone', () => {
  test('works by keyboard alone, and announces each finished reply once', async ({ page, chat }) => {
    const articles = { 'returns.md': '# Returns\n\nReturns are **free**.' };
    const model = await startModel(
      replies(quote('free'), ask('anything_else')),
      replies(courtesy('goodbye')),
    );
    await visitShopSite(page, { model, articles });

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await chat.announcement.evaluate((region) => {
      window.spoken = [];
      const speak = () => window.spoken.push(region.textContent);
      new MutationObserver(speak).observe(region, { childList: true, characterData: true, subtree: true });
    });
    for (const [index, text] of ['What is your returns policy?', 'Thanks'].entries()) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
      await chat.replies.nth(index).waitFor();
    }
    await page.keyboard.press('Escape');

    expect(await page.evaluate('spoken')).toEqual([
      'Assistant: Returns are free. Is there anything else I can help with?',
      'Assistant: Thanks for getting in touch. Take care!',
    ]);
    expect(await chat.dialog.count()).toBe(0);
    expect(await chat.launcher.and(page.locator(':focus')).count()).toBe(1);
  });

  test('fills a phone, and keeps the input and the newest reply above its keyboard', async ({
    page,
    chat,
  }) => {
    await page.setViewportSize(PHONE);
    await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.ask('Where are my orders?');
    const newest = await chat.ask('Where is A-1042?');
    expect(await chat.dialog.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });

    await page.setViewportSize({ ...PHONE, height: 400 });

    const bottomOf = (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect.poll(() => bottomOf(chat.draft)).toBeLessThan(400);
    await expect.poll(() => bottomOf(newest)).toBeLessThan(await bottomOf(chat.transcript));
    await inspect(page, 'widget-keyboard');
  });

  test('on a phone, focus stays out of the covered page and then returns to the launcher', async ({
    page,
    chat,
  }) => {
    await page.setViewportSize(PHONE);
    await visitShopSite(page);
    await page.evaluate('document.body.innerHTML = \'<a href="/">Home</a>\'');
    await chat.launcher.click();
    await chat.draft.waitFor();

    await page.locator('body > a').focus();
    expect(await chat.draft.and(page.locator(':focus')).count()).toBe(1);

    await page.keyboard.press('Escape');
    expect(await chat.launcher.and(page.locator(':focus')).count()).toBe(1);
  });

  test.for([
    { lang: 'en', language: 'en', questions: ['My recent orders', 'Where is A-1042?'] },
    { lang: 'zh-CN', language: 'zh-Hans', questions: ['退款进度', '订单 A-1042 到哪了？'] },
  ] as const)(
    'meets WCAG 2.2 AA in $language, on each screen and in each scheme',
    async ({ lang, language, questions }, { page }) => {
      const chat = chatWindow(page, language);
      await visitShopSite(page, { lang });
      await signIn(page, () => MEI);
      await chat.launcher.click();
      for (const question of questions) await chat.ask(question);

      for (const [screen, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
        for (const colorScheme of ['light', 'dark'] as const) {
          await page.setViewportSize(size);
          await page.emulateMedia({ colorScheme });
          await page.locator(`.panel.${colorScheme}${size === PHONE ? ':modal' : ''}`).waitFor();
          await inspect(page, `widget-${language}-${screen}-${colorScheme}`);
        }
      }
    },
  );
});
