import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  ANSWER,
  FILES,
  openCase,
  PLAN,
  plans,
  QUESTION,
  query,
  READ_TARGET,
  TOTALS,
} from '../analyst/case.ts';
import { calls, gate, inTurn, says } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

const chosen = (files) =>
  Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) }));

needs('chromium')('the analyst in the console', { timeout: 120_000 }, () => {
  test('an admin adds files, watches the steps arrive, and exports a result', async ({ sitDown }) => {
    const held = gate();
    const steps = [
      calls(['ask_document', READ_TARGET]),
      query('SELECT <b>'),
      query(TOTALS),
      inTurn(held, says(ANSWER)),
    ];
    const { shop } = await openCase(steps, { files: {} });
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin') });
    await ada.goTo('Analyst');

    await ada.page
      .locator('input[type=file]')
      .setInputFiles(chosen({ ...FILES, 'dates.csv': 'a,b\nx,01/02/2026' }));
    await ada.sees('Day (date)');
    await ada.sees('dates.csv was not added.');
    await inspect(ada, 'analyst');

    await ada.page.getByLabel('Question', { exact: true }).fill(QUESTION);
    await ada.page.keyboard.press('Enter');
    await ada.page.getByRole('cell', { name: '7425' }).waitFor();
    await ada.sees('SELECT <b>');
    await ada.sees('Working…');
    held.open();
    await ada.sees(ANSWER);
    await inspect(ada, 'analysis');

    const [download] = await Promise.all([
      ada.page.waitForEvent('download'),
      ada.page.getByText('Export as CSV').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('Birch,7425\r\n');

    await ada.goTo('Analyst');
    await ada.button('Delete sales.xlsx').click();
    await ada.confirm('Delete');
    await ada.button('Delete sales.xlsx').waitFor({ state: 'detached' });
    await ada.page.getByRole('link', { name: QUESTION }).waitFor();
  });

  test('on a phone, an admin replies to its question and approves its plan', async ({ sitDown }) => {
    const { shop } = await openCase([
      calls(['ask_admin', { question: 'Which year do you mean?' }]),
      plans(...PLAN),
      query('SELECT * FROM totals WHERE total < 12000'),
      says(ANSWER),
    ]);
    const seat = {
      account: await hire(shop, 'Ada', 'admin'),
      path: '/analyst',
      viewport: { width: 375, height: 800 },
    };
    const ada = await sitDown(shop, seat);

    await ada.page.getByLabel('Question', { exact: true }).fill(QUESTION);
    await ada.button('Plan first').click();
    await ada.button('Ask').click();
    await ada.page.getByLabel('Your reply').fill('This one');
    await ada.button('Reply').click();
    await ada.button('Run this plan').waitFor();
    await inspect(ada, 'analysis-plan');
    await ada.button('Run this plan').click();

    await ada.sees(ANSWER);
    expect(await ada.page.getByText('Done', { exact: true }).count()).toBe(3);
    expect(await ada.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test('other staff are not offered it, and without a model it says that it needs one', async ({
    sitDown,
  }) => {
    const shop = await openShop();
    const kim = await sitDown(shop, { account: await hire(shop, 'Kim'), path: '/analyst' });
    await kim.sees('The analyst is for admins');
    expect(await kim.page.getByRole('link', { name: 'Analyst' }).count()).toBe(0);

    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path: '/analyst' });
    await ada.sees('The analyst needs a model');
  });
});
