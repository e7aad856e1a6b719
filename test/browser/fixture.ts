import { type Browser, chromium, type Page } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { packagePath } from '../../server/config/package-path.ts';
import { program } from '../support/programs.ts';
import { type ChatWindow, chatWindow } from './chat-window.ts';

const NO_BACKGROUND_TRAFFIC = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

interface Fixtures {
  browser: Browser;
  /** Fails its test if a script throws or a Content-Security-Policy is violated. */
  page: Page;
  chat: ChatWindow;
}

export const test = base.extend<Fixtures>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await chromium.launch({
        executablePath: program('chromium'),
        args: NO_BACKGROUND_TRAFFIC,
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],

  page: async ({ browser }, use) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-US' });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (entry) => {
      if (entry.text().includes('Content Security Policy')) faults.push(entry.text());
    });

    await use(page);
    await page.close();
    expect(faults).toEqual([]);
  },

  chat: ({ page }, use) => use(chatWindow(page)),
});

export function photograph(page: Page, name: string): Promise<Buffer> {
  return page.screenshot({ path: packagePath(`test/screenshots/${name}.png`), animations: 'disabled' });
}
