import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect } from 'vitest';
import { test as base, VISITOR } from './fixture.ts';

export type ConsoleWindow = ReturnType<typeof consoleWindow>;

/** The console, as a member of staff uses it. */
export function consoleWindow(page: Page, shopUrl: string) {
  const list = page.getByRole('region', { name: 'Conversations' });
  const conversation = page.getByRole('region', { name: 'Conversation', exact: true });
  const thread = conversation.getByRole('log');
  const box = conversation.getByRole('textbox');
  const details = page.getByRole('complementary', { name: 'Details' });
  const dialog = page.getByRole('dialog');
  const signInHeading = page.getByRole('heading', { name: 'Sign in to Holdline' });

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const row = (name: string) => list.getByRole('listitem').filter({ hasText: name });
  const stored = (text: string) => thread.getByRole('article').filter({ hasText: text });
  const sees = (text: string | RegExp) => page.getByText(text).first().waitFor();
  const visit = (path: string) => page.goto(`${shopUrl}/console${path}`);
  const goTo = (section: string) =>
    page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name: section }).click();
  const showList = (name: string) => list.getByRole('navigation').getByRole('link', { name }).click();
  const confirm = async (name: string) => {
    await dialog.getByRole('button', { name, exact: true }).click();
  };

  async function submitSignIn({ email, password }): Promise<void> {
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(password);
    await button('Sign in').click();
  }

  async function signIn(account): Promise<void> {
    await submitSignIn(account);
    await button(/Your account/).waitFor();
  }

  async function open(name: string): Promise<void> {
    await row(name).click();
    await conversation.getByRole('heading', { name }).waitFor();
  }

  async function write(mode: 'Reply' | 'Note', text: string): Promise<void> {
    await button(mode).click();
    await box.fill(text);
    await box.press('Enter');
    await stored(text).waitFor();
  }

  return {
    page,
    list,
    conversation,
    thread,
    box,
    details,
    dialog,
    signInHeading,
    button,
    row,
    stored,
    sees,
    visit,
    goTo,
    showList,
    confirm,
    submitSignIn,
    signIn,
    open,
    reply: (text: string) => write('Reply', text),
    note: (text: string) => write('Note', text),
  };
}

interface Seat extends BrowserContextOptions {
  /** Whom the browser is signed in as before the page loads. Without an account, the console shows its sign-in form. */
  account?: { email: string; password: string };
  path?: string;
  /** Runs before the page is loaded. */
  prepare?(page: Page): Promise<unknown>;
}

interface Fixtures {
  /** Opens the console with cookies of its own. A script that throws or breaks the CSP fails the test. */
  sitDown(shop: { url: string }, seat?: Seat): Promise<ConsoleWindow>;
}

export const test = base.extend<Fixtures>({
  sitDown: async ({ browser }, use) => {
    const contexts = [];
    const faults: string[] = [];

    await use(async (shop, { account, path = '', prepare, ...options } = {}) => {
      const context = await browser.newContext({
        ...VISITOR,
        viewport: { width: 1440, height: 900 },
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (entry) => {
        if (entry.text().includes('Content Security Policy')) faults.push(entry.text());
      });

      const staff = consoleWindow(page, shop.url);
      await prepare?.(page);
      if (account) {
        const data = { email: account.email, password: account.password };
        await context.request.post(`${shop.url}/api/v1/session`, { data, failOnStatusCode: true });
      }
      await staff.visit(path);
      if (account) await staff.button(/Your account/).waitFor();
      return staff;
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
