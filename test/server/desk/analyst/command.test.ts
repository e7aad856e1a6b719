import { expect, test } from 'vitest';
import { runCommand } from '../../../support/command.ts';
import { calls, says, startModel } from '../../../support/model.ts';
import { scratchFiles } from '../../../support/scratch.ts';
import { ANSWER, FILES, PLAN, plans, QUESTION, query, READ_TARGET, TOTALS } from './case.ts';

const PLANNED = [plans(...PLAN), query('SELECT * FROM totals WHERE total < 12000'), says(ANSWER)];

async function analyse(steps, flags, typed = '') {
  const model = await startModel(...steps);
  const folder = scratchFiles({ ...FILES, '~$sales.xlsx': 'a lock', 'photo.png': 'x' });
  const args = ['analyse', QUESTION, '--files', folder, ...flags];
  return { model, ...(await runCommand(args, { OPENAI_BASE_URL: model.url }, undefined, typed)) };
}

test('it prints the answer, and the steps beside it', async () => {
  const steps = [calls(['list_files'], ['ask_document', READ_TARGET]), query(TOTALS), says(ANSWER)];
  const [plain, json] = [await analyse(steps, []), await analyse(steps, ['--json'])];

  expect([plain.code, plain.stdout]).toEqual([0, `${ANSWER}\n`]);
  expect(plain.stderr).toMatch(/Cannot read photo.png.*query_tables: SELECT.*Birch \| 7425/s);
  expect(plain.stderr).not.toContain('~$');
  expect(JSON.parse(json.stdout)).toMatchObject({
    answer: ANSWER,
    steps: expect.arrayContaining([expect.objectContaining({ name: 'query_tables', outcome: 'found' })]),
  });
});

test('with --plan it takes replies and the approval from the terminal, or --yes', async () => {
  const steps = [calls(['ask_admin', { question: 'Which year?' }]), ...PLANNED];

  const typed = await analyse(steps, ['--plan', '--json'], 'This one\ny\n');
  expect(typed.stderr).toMatch(/Which year\?.*Plan:.*Run this plan/s);
  expect(typed.model.requests[1].messages.at(-1).content).toBe('This one');
  expect(JSON.parse(typed.stdout).answer).toBe(ANSWER);

  expect(await analyse(steps, ['--plan', '--yes'])).toMatchObject({ code: 0, stdout: `${ANSWER}\n` });
  expect(await analyse(PLANNED, ['--plan'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/not approved.*--yes/),
  });
});

test('--sums says what a row is that may be a total', async () => {
  const model = await startModel(query('SELECT sum(n) AS total FROM stock'), says('It is 45.'));
  const folder = scratchFiles({ 'stock.csv': 'item,n,note\nPegs,15,tin\nRope,30,red\nPoles,45,' });
  const args = ['analyse', 'How many?', '--files', folder, '--sums', 'totals'];

  expect(await runCommand(args, { OPENAI_BASE_URL: model.url })).toMatchObject({ stdout: 'It is 45.\n' });
});

test('it names a missing model or folder', async () => {
  expect(await runCommand(['analyse', QUESTION, '--files', scratchFiles(FILES)])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/needs a model. Set OPENAI_API_KEY/),
  });
  expect((await runCommand(['analyse', QUESTION, '--files', 'nowhere'])).stderr).toMatch(
    /nowhere is not a folder/,
  );
});

test('it says why there are no orders before the service has run', async () => {
  const { url } = await startModel(says('I cannot tell.'));
  const { stderr } = await runCommand(['analyse', 'How many orders?'], { OPENAI_BASE_URL: url });
  expect(stderr).toMatch(/backup store is empty. holdline serve fills it/);
});
