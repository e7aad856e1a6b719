import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { startDemo } from '../../server/cli/demo/demo.ts';
import { DataFolder } from '../../server/settings/data-folder.ts';
import { loadSettings } from '../../server/settings/settings.ts';
import { startProcess } from '../support/process.ts';
import { needs, program } from '../support/programs.ts';
import { quietLog, scratchFile, scratchFolder } from '../support/scratch.ts';
import { chatWindow } from './chat-window.ts';
import { inspect, photograph, test } from './fixture.ts';

async function startHere(env) {
  const settings = loadSettings({ ...env, PORT: '0', HOLDLINE_DATA_DIR: scratchFolder() });
  const demo = await startDemo(settings, new DataFolder(settings.dataDir), quietLog, false);
  onTestFinished(() => demo.stop());
  return demo;
}

/** With `args`, the shop is the built `holdline demo` in a process of its own. */
async function visitSampleShop(page: Page, args?: string[]): Promise<void> {
  // A patient hedge, so that a healthy primary wins however busy the machine.
  const HOLDLINE_CONFIG = scratchFile('holdline.yaml', 'orders: { hedgeMs: 2000, deadlineMs: 3000 }');
  const env = { HOLDLINE_CONFIG, MONGOD_BIN: program('mongod') };
  const { url } = await (args ? startProcess(['demo', ...args], env) : startHere(env));
  await page.goto(url);
  await page.getByRole('radio', { name: 'Mei Lin', checked: true }).waitFor();
}

const primarySwitch = (page: Page) => page.getByRole('switch', { name: 'Cut off the order database' });
const chooseCustomer = (page: Page, name: string) => page.getByRole('radio', { name }).check();

async function primaryIs(page: Page, state: 'up' | 'down'): Promise<void> {
  const sources = page.getByRole('list', { name: 'Sources' }).getByRole('listitem');
  await sources.filter({ hasText: new RegExp(`^Order database \\w+ ${state}`) }).waitFor();
}

const PRIMARIES = [
  { primary: 'embedded', args: [], runs: true },
  { primary: 'mongodb', args: ['--mongo'], runs: program('mongod') },
];

needs('chromium')('the sample shop', () => {
  for (const { primary, args, runs } of PRIMARIES) {
    test.runIf(runs)(`answers from the backup while ${primary} is cut off`, async ({ page, chat }) => {
      await visitSampleShop(page, args);
      await page.getByRole('button', { name: 'A-1057' }).click();
      await chat.draft.press('Enter');
      await chat.replies.getByText('2 × $24.50').waitFor();
      expect(await chat.dialog.getByRole('note').count()).toBe(0);

      await primarySwitch(page).click();
      await primarySwitch(page)
        .and(page.getByRole('switch', { checked: true }))
        .waitFor();
      const during = await chat.ask('Where is order A-1042?');

      expect(await during.getByRole('note').innerText()).toContain('backup');
      expect(await during.locator('.bubble').innerText()).not.toContain('backup');
      expect(await during.getByRole('group', { name: 'Order A-1042' }).innerText()).toContain('$299.00');
      await page.getByRole('list', { name: 'Last turn' }).getByText('backup found').waitFor();
      await page
        .getByRole('list', { name: 'Last turn' })
        .getByText('From the order look-up (backup)')
        .waitFor();
      await primaryIs(page, 'down');
      await photograph(page, `outage-${primary}`);

      await primarySwitch(page).click();
      await primaryIs(page, 'up');
      const after = await chat.ask('And A-1042 now?');

      expect(await after.innerText()).toContain('Shipped');
      expect(await after.getByRole('note').count()).toBe(0);
    });
  }

  test('answers in Chinese, by quick reply and from a cited article, with no model', async ({
    page,
    chat,
  }) => {
    await visitSampleShop(page);
    await chat.launcher.click();
    await primarySwitch(page).click();
    await primaryIs(page, 'down');

    expect(await (await chat.ask('我想查詢上個月的訂單')).getByRole('note').innerText()).toContain('備份');
    await photograph(page, 'history-in-chinese');

    await chat.ask('Where is my order?');
    await photograph(page, 'which-order');
    await chat.dialog.getByRole('button', { name: 'A-1042 · Travel headphones' }).click();
    await chat.replies.getByText('The UPS tracking number').waitFor();
    const card = chat.replies.getByRole('group', { name: 'Order A-1042' }).last();
    expect(await card.innerText()).toMatch(/Expected by .*Travel headphones · Black/s);

    const policy = await chat.ask('How long do I have to return an item?');
    expect(
      await policy.getByRole('list', { name: 'Sources' }).getByRole('link').getAttribute('href'),
    ).toMatch(/^https:.*returns/);
    await photograph(page, 'help-article');
  });

  test('makes a change that was confirmed during an outage', async ({ page, chat }) => {
    await visitSampleShop(page);
    await primarySwitch(page).click();
    await primaryIs(page, 'down');

    for (const [hint, reply] of [
      ['Return', 'Which item'],
      ['New address', '22 Oak St'],
      ['Exchange', 'A-1057 is being processed'],
      ['Cancel', 'Refund due'],
    ]) {
      await page.getByRole('button', { name: hint, exact: true }).click();
      await chat.draft.press('Enter');
      await chat.replies.last().getByText(reply).waitFor();
    }
    const card = chat.card('Cancel order A-1057');
    await card.confirm.click();
    await card.reaches('queued');
    await photograph(page, 'change-in-outage');

    await primarySwitch(page).click();
    await card.reaches('done');
  });

  test('a guest finds an order by its email, and still has it after a reload', async ({ page, chat }) => {
    await visitSampleShop(page);
    await chooseCustomer(page, 'Guest');
    await chat.launcher.click();

    expect(await (await chat.ask('Where is A-1042?')).innerText()).not.toContain('Shipped');
    expect(await (await chat.ask('mei@example.com')).innerText()).toContain('Shipped');

    await page.reload();
    await chat.launcher.click();

    await chat.replies.getByRole('group', { name: 'Order A-1042' }).waitFor();
    expect(await chat.questions.allInnerTexts()).toEqual(['Where is A-1042?', 'mei@example.com']);
  });

  test('shows nothing of one customer to the next', async ({ page, chat }) => {
    await visitSampleShop(page);
    await chooseCustomer(page, 'Guest');
    await chat.launcher.click();

    for (const next of ['Mei Lin', 'Sam Okafor', 'Guest']) {
      await chat.ask('Where is A-1042? I am mei@example.com');
      await chat.draft.fill('Half a thought');

      await chooseCustomer(page, next);

      expect(await chat.draft.inputValue()).toBe('');
      await chat.ask('Hello');
      expect(await chat.questions.allInnerTexts()).toEqual(['Hello']);
    }
  });

  test('a quick reply reaches the queue, and the panel gives the chat back', async ({ page, chat }) => {
    await visitSampleShop(page);
    await chat.launcher.click();
    await chat.ask('Hello');

    await chat.transcript.getByRole('button', { name: 'Talk to a person' }).click();

    await chat.dialog.getByText('Waiting for a person').waitFor();
    expect(await chat.dialog.getByRole('group', { name: 'Quick replies' }).count()).toBe(0);
    const release = page.getByRole('button', { name: 'Give back to the bot' });
    await release.waitFor();
    await photograph(page, 'handoff');

    await release.click();

    await chat.dialog.getByText('Automated assistant').waitFor();
    expect(await (await chat.ask('Where is A-1042?')).innerText()).toContain('Shipped');
  });

  test('leads to the console, and shows the chat in another language', async ({ page, chat }) => {
    await visitSampleShop(page);
    await chat.launcher.click();
    await inspect(page, 'sample-shop', 'html');

    await page.getByRole('combobox', { name: 'Language' }).selectOption('zh-TW');
    await chatWindow(page, 'zh-Hant').person.waitFor();

    const opening = page.waitForEvent('popup');
    await page.getByRole('link', { name: 'Open the staff console' }).click();
    await (await opening).getByLabel('Password').waitFor();
  });
});
