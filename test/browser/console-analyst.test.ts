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
  queryStep,
  READ_TARGET,
  TOTALS,
} from '../server/desk/analyst/case.ts';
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
    await ada.button('Cancel').click();
    await ada.sees('dates.csv was not added.');
    expect(await ada.page.locator('.callout.good').count()).toBe(2);

    await ada.page
      .locator('input[type=file]')
      .setInputFiles(
        chosen({ 'open.csv': 'a;b;c;n\n01/02/2026;1.250;Pegs;15\n02/02/2026;;Rope;30\n;;Poles;45' }),
      );
    await ada.page.getByLabel('1 February 2026').check();
    await ada.page.getByLabel('1250').check();
    await ada.page.getByRole('group', { name: 'row 4, Poles' }).getByLabel('A total of other rows').check();
    await inspect(ada, 'analyst-notation');
    await ada.confirm('Add file');
    await ada.sees('Added open.csv.');

    await ada.page.locator('input[type=file]').setInputFiles(chosen({ 'costs.csv': 'a,b\nx,1' }));
    await ada.page.locator('.callout.good', { hasText: 'Added costs.csv.' }).waitFor();
    await ada.page
      .locator('input[type=file]')
      .setInputFiles(chosen({ 'costs.csv': 'a,b\nx,1\ny,2\nTotal,3' }));
    await ada.page
      .locator('.callout.wary', { hasText: 'Replaced costs.csv. Check how it was read.' })
      .waitFor();
    await inspect(ada, 'analyst');

    await ada.page.getByLabel('Question', { exact: true }).fill(QUESTION);
    await ada.page.keyboard.press('Enter');
    await ada.page.getByRole('cell', { name: '7,425' }).waitFor();
    await ada.sees('SELECT <b>');
    await ada.sees('Working…');
    held.open();
    await ada.sees(ANSWER);
    await ada.sees('Its figures passed the fact check.');
    expect(await ada.page.locator('.page h2').allTextContents()).toEqual([QUESTION, 'Steps']);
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
    await ada.sees('3. Find missed');
    expect(await ada.page.locator('.plan small').allTextContents()).toEqual([
      'Later queries read its result as the table totals',
      'After steps 1 and 2',
    ]);
    await inspect(ada, 'analysis-plan');
    await ada.button('Run this plan').click();

    await ada.sees(ANSWER);
    await expect.poll(async () => (await ada.page.getByText(ANSWER).boundingBox()).y).toBeGreaterThan(0);
    expect(await ada.page.getByText('Done', { exact: true }).count()).toBe(3);
    expect(await ada.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test('a second plan numbers on from the first, whose results it may use', async ({ sitDown }) => {
    const { shop, ask, act } = await openCase([
      plans(PLAN[0], queryStep('totals', 'SELECT * FROM nowhere'), PLAN[2]),
      plans(PLAN[1], PLAN[2]),
    ]);
    const { id } = await act(await ask({ mode: 'plan' }), 'approve');
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path: `/analyst/${id}` });

    await ada.sees('5. Find missed');
    await ada.sees('After steps 1 and 4');
  });

  test('a follow-up shows what came before it, and says when it rests on no query', async ({ sitDown }) => {
    const markdown = [
      'Only **Birch** missed it. <i>See</i> [the report](https://example.com/report).',
      '| Supplier | Total | Remark |\n|-|-|-|\n| Birch | 7,425 | Sold less than the others did in the month |',
      '- Ask them why\n- Look again soon',
    ].join('\n\n');
    const { shop, ask } = await openCase([query(TOTALS), says(markdown), says('Yes, it was Birch.')]);
    const { id } = await ask({ question: `${QUESTION} See https://example.com/report` });
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path: `/analyst/${id}` });

    const answer = ada.page.getByRole('region', { name: QUESTION });
    expect(await answer.locator('strong').textContent()).toBe('Birch');
    expect(await answer.getByRole('link').allTextContents()).toEqual(['https://example.com/report']);
    await answer.getByRole('cell', { name: '7,425' }).waitFor();
    await ada.sees('<i>See</i>');

    await ada.page.getByLabel('Ask a follow-up').fill('Are you sure?');
    await ada.button('Ask').click();
    await ada.sees('This answer rests on no file or query of its own.');
    expect(await ada.page.getByText('passed the fact check').count()).toBe(0);
    expect(await ada.page.getByRole('region', { name: 'Steps' }).count()).toBe(0);
    const earlier = ada.page.getByRole('region', { name: 'Earlier questions' });
    await earlier.getByText('Only Birch missed it.').waitFor();
    await inspect(ada, 'analysis-follow-up');
    await ada.page.setViewportSize({ width: 375, height: 800 });
    await inspect(ada, 'analysis-follow-up-phone');

    await earlier.getByRole('link', { name: QUESTION }).click();
    await ada.sees('Its figures passed the fact check.');
  });

  test('a wide result scrolls, keeps ids and dates whole, and groups a column one way', async ({
    sitDown,
  }) => {
    const remark = 'The parcel was left with a neighbour, who was away for the rest of the week';
    const { shop, ask } = await openCase([
      query(`WITH t("order", placed, season, customerId, paid, remark) AS (VALUES
('A-1042', '2026-09-15 03:30:00', 2026, 1234567, 41000.1, '${remark}'),
('A-1051', '2026-09-02 14:40:00', 2025, 17, -1200, NULL)) SELECT * FROM t`),
      says('Here they are.'),
    ]);
    const { id } = await ask();
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada', 'admin'), path: `/analyst/${id}` });
    const result = ada.page.getByRole('region', { name: 'Result 1' });
    await result.waitFor();
    expect(await result.getByRole('cell').allTextContents()).toEqual([
      ...['A-1042', '2026-09-15 03:30:00', '2026', '1234567', '41,000.1', remark],
      ...['A-1051', '2026-09-02 14:40:00', '2025', '17', '-1,200', ''],
    ]);
    await inspect(ada, 'analysis-wide');

    await ada.page.setViewportSize({ width: 375, height: 800 });
    const heightOf = async (row) => (await result.getByRole('row').nth(row).boundingBox()).height;
    expect(await heightOf(2)).toBeLessThan((await heightOf(0)) + 2);
    expect((await result.getByRole('cell', { name: remark }).boundingBox()).width).toBeGreaterThan(200);
    await result.focus();
    await inspect(ada, 'analysis-wide-phone');
    await result.press('ArrowRight');
    await expect.poll(() => result.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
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
