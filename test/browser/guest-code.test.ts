import type { Page } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { codeIn, orderIn } from '../support/changes.ts';
import { needs } from '../support/programs.ts';
import { startSmtp } from '../support/smtp.ts';
import { hire } from '../support/staff.ts';
import type { ChatWindow } from './chat-window.ts';
import { test } from './console-window.ts';
import { inspect } from './fixture.ts';
import { visitShopSite, watchStorage } from './shop-site.ts';

const CANCEL = 'Cancel order A-1057';

async function guestAwaitsCode(page: Page, chat: ChatWindow) {
  const smtp = await startSmtp();
  const settings = { email: { from: 'help@shop.example' } };
  const shop = await visitShopSite(page, { settings, env: { SMTP_URL: smtp.url } });
  await chat.launcher.click();
  await chat.ask(CANCEL);
  await chat.ask('mei@example.com');
  await chat.code.waitFor();
  return { shop, smtp, code: await codeIn(smtp) };
}

async function enter(chat: ChatWindow, code: string): Promise<void> {
  await chat.code.fill(code);
  await chat.code.press('Enter');
}

async function cancels(chat: ChatWindow, shop): Promise<void> {
  await chat.card(CANCEL).confirm.click();
  await chat.card(CANCEL).reaches('done');
  expect((await orderIn(shop, 'A-1057')).status).toBe('cancelled');
  expect(await chat.code.count()).toBe(0);
}

needs('chromium')("a guest's code", () => {
  test('goes in the form, after a short one and a wrong one', async ({ page, chat, sitDown }) => {
    const { shop, code } = await guestAwaitsCode(page, chat);
    const stored = await watchStorage(page);
    expect(await chat.code.getAttribute('autocomplete')).toBe('one-time-code');
    expect(await chat.code.getAttribute('inputmode')).toBe('numeric');

    await enter(chat, '123');
    await chat.dialog.getByRole('alert').getByText('The code has six digits.').waitFor();
    await enter(chat, code === '000000' ? '111111' : '000000');
    await chat.replies.getByText('You have 2 more tries.').waitFor();
    await expect.poll(() => chat.code.inputValue()).toBe('');
    await inspect(page, 'code');
    expect(await chat.dialog.getByRole('alert').count()).toBe(0);

    const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
    await enter(chat, ` ${spaced} `);
    await cancels(chat, shop);
    expect(await stored()).not.toMatch(new RegExp(`\\b(${code}|${spaced})\\b`));

    const ada = await sitDown(shop, { account: await hire(shop, 'Ada'), path: '?list=bot' });
    await ada.open('mei@example.com');
    await ada.details.getByText('Verified by an emailed code').waitFor();
    await ada.sees('The guest entered the code that was emailed to mei@example.com');
  });

  test('typed into the composer is hidden, and never stored', async ({ page, chat }) => {
    const { shop, code } = await guestAwaitsCode(page, chat);
    const stored = await watchStorage(page);

    await chat.draft.pressSequentially(code);
    await chat.draft.press('Enter');
    await cancels(chat, shop);

    expect(await chat.questions.last().innerText()).toBe('••••••');
    expect(await stored()).not.toMatch(new RegExp(`\\b${code}\\b`));
  });

  test('that has expired is said to have, and a new one works', async ({ page, chat }) => {
    const { shop, smtp, code } = await guestAwaitsCode(page, chat);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 11 * 60_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());

    await enter(chat, code);
    await chat.dialog.getByRole('alert').getByText('That code is no longer valid.').waitFor();
    await chat.dialog.getByRole('button', { name: 'Send a new code' }).click();
    await chat.dialog.getByRole('alert').waitFor({ state: 'detached' });

    await enter(chat, await codeIn(smtp, 1));
    await cancels(chat, shop);
  });
});
