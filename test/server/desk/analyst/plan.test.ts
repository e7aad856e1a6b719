import { expect, test } from 'vitest';
import { calls, gate, inTurn, says } from '../../../support/model.ts';
import { ANSWER, openCase, PLAN, plans, query, queryStep, settled, stepsOf, TOTALS } from './case.ts';

const IN_PLAN_MODE = { mode: 'plan' };
const asks = (question) => calls(['ask_admin', { question }]);
const textOf = ({ messages }) => messages.map(({ content }) => content).join('\n');
const toolsOf = ({ tools }) => tools.map((tool) => tool.function.name);
const statesOf = (analysis) => stepsOf(analysis, 'plan').map(({ tasks }) => tasks.map(({ state }) => state));

test('a plan waits for approval, and its later steps use the earlier results', async () => {
  const steps = [plans(...PLAN), query('SELECT * FROM totals WHERE total < 12000'), says(ANSWER)];
  const { model, ask, act } = await openCase(steps);

  const proposed = await ask(IN_PLAN_MODE);
  expect([proposed.state, statesOf(proposed)]).toEqual(['proposed', [['waiting', 'waiting', 'waiting']]]);
  expect(stepsOf(proposed, 'tool').map(({ name }) => name)).toEqual(['list_files']);
  expect(textOf(model.requests[0])).toMatch(/query_tables.*sales\.xlsx.*targets\.pdf/s);

  const analysis = await act(proposed, 'approve');
  expect([analysis.answer, statesOf(analysis)]).toEqual([ANSWER, [['done', 'done', 'done']]]);
  expect(textOf(model.requests[1])).toMatch(/September is \$12,000.*7425/s);
  expect(stepsOf(analysis, 'tool').at(-1).result.rows).toEqual([['Birch', 7425]]);
  expect(model.requests).toHaveLength(3);
});

test('steps that do not need each other run at the same time, and one that needs them waits', async () => {
  const held = gate();
  const plan = plans(queryStep('a'), queryStep('b'), queryStep('c', 'SELECT count(*) FROM a, b', ['a', 'b']));
  const one = inTurn(held, query('SELECT * FROM sales'));
  const { shop, model, ask } = await openCase([plan, one, one, says('There are 25.')]);
  const { id } = await ask(IN_PLAN_MODE);

  await shop.api(`/analyses/${id}/approve`, {});
  await expect.poll(() => model.requests).toHaveLength(3);
  expect(statesOf(await shop.api(`/analyses/${id}`))).toEqual([['running', 'running', 'waiting']]);

  held.open();
  expect(await settled(shop, { id })).toMatchObject({ state: 'answered' });
});

test('a plan that is stopped runs nothing, and cannot be approved afterwards', async () => {
  const { shop, ask, act } = await openCase([plans(...PLAN)]);

  const stopped = await act(await ask(IN_PLAN_MODE), 'stop');

  expect([stopped.state, stepsOf(stopped, 'tool').length]).toEqual(['stopped', 1]);
  expect((await shop.api(`/analyses/${stopped.id}/approve`, {})).httpStatus).toBe(409);
});

test('an impossible goal is declined, in words that pass the fact check', async () => {
  const declines = (reason) => calls(['decline', { reason }]);
  const reason = 'I cannot send email, and no file has their addresses.';
  const { ask } = await openCase([declines('No, but Birch sold 9,999.'), declines(reason)], { files: {} });

  expect(await ask({ ...IN_PLAN_MODE, question: 'Email the suppliers' })).toMatchObject({
    state: 'declined',
    answer: reason,
  });
});

test('replies reach the plan and the answer, and a third question is never put', async () => {
  const steps = [
    asks('Which year?'),
    asks('Net?'),
    asks('Sure?'),
    plans(queryStep('totals', TOTALS)),
    says('In 2026, Birch.'),
  ];
  const { model, ask, act } = await openCase(steps);

  const second = await act(await ask(IN_PLAN_MODE), 'reply', { text: '2026' });
  const analysis = await act(await act(second, 'reply', { text: 'Gross' }), 'approve');

  expect(stepsOf(analysis, 'question').map(({ text }) => text)).toEqual(['Which year?', 'Net?']);
  expect(toolsOf(model.requests[2])).toEqual(['decline', 'propose_plan']);
  expect([analysis.state, textOf(model.requests.at(-1))]).toEqual([
    'answered',
    expect.stringContaining('Gross'),
  ]);
});

test('endless questions are cut off', async () => {
  const { model, ask, act } = await openCase(['A?', 'B?', 'C?', 'D?', 'E?'].map(asks), { files: {} });

  const analysis = await act(await act(await ask(IN_PLAN_MODE), 'reply', { text: 'a' }), 'reply', {
    text: 'b',
  });

  expect(analysis).toMatchObject({
    state: 'failed',
    answer: expect.stringContaining('No more than 2 questions'),
  });
  expect(model.requests).toHaveLength(4);
});

test('after a failure it plans again, keeping what was done, and the new plan needs approval too', async () => {
  const { model, ask, act } = await openCase([
    plans(
      queryStep('totals', TOTALS),
      queryStep('bad', 'SELECT nope FROM sales'),
      queryStep('late', 'SELECT 1', ['bad']),
    ),
    plans(queryStep('least', 'SELECT min(total) FROM totals', ['totals'])),
    says('The least is 7,425.'),
  ]);

  const again = await act(await ask(IN_PLAN_MODE), 'approve');
  expect([again.state, statesOf(again)]).toEqual(['proposed', [['done', 'failed', 'waiting'], ['waiting']]]);
  expect(textOf(model.requests[1])).toContain('no such column: nope');

  expect(await act(again, 'approve')).toMatchObject({ state: 'answered' });
});

test('endless replanning is cut off after two new plans', async () => {
  const { model, ask, act } = await openCase([plans(queryStep('bad', 'DELETE FROM orders'))], { files: {} });

  let analysis = await ask(IN_PLAN_MODE);
  for (const _plan of [1, 2, 3]) analysis = await act(analysis, 'approve');

  expect([analysis.state, statesOf(analysis)]).toEqual(['failed', [['failed'], ['failed'], ['failed']]]);
  expect(model.requests).toHaveLength(3);
});

test('a step does not run on a result that was cut', async () => {
  const plan = plans(
    queryStep('every', 'SELECT * FROM sales'),
    queryStep('sum', 'SELECT sum(Units) FROM every', ['every']),
  );
  const { ask, act } = await openCase([plan], { settings: { analyst: { maxRows: 2 } } });

  const analysis = await act(await ask(IN_PLAN_MODE), 'approve');

  expect(stepsOf(analysis, 'plan')[0].tasks[1]).toMatchObject({
    state: 'failed',
    cause: expect.stringMatching(/cut at 2 rows/),
  });
  expect(stepsOf(analysis, 'tool').filter(({ result }) => result)).toHaveLength(1);
});

test('a malformed plan gets one repair, and no second', async () => {
  const { model, ask, act } = await openCase([]);
  const malformed = [
    [says('First I will look.'), /A call of a tool/],
    [calls(['propose_plan', '{"steps": [']), /not valid JSON/],
    [plans({ id: 1, goal: 'Mail them', tool: 'send_email' }), /tool/],
    [plans(queryStep('a', 'SELECT 1', ['b']), queryStep('b', 'SELECT 1', ['a'])), /"b" is no earlier step/],
    [plans(queryStep('Sales', 'SELECT 1')), /already that of a step or a table/],
    [plans({ ...PLAN[0], input: { file: 'goals.pdf', question: 'x' } }), /no file "goals.pdf"/],
  ];

  for (const [step, fault] of malformed) {
    model.script(step, plans(...PLAN));
    const analysis = await ask(IN_PLAN_MODE);
    expect([analysis.state, model.requests.at(-1).messages.at(-1).content]).toEqual([
      'proposed',
      expect.stringMatching(fault),
    ]);
    await act(analysis, 'stop');
  }

  model.script(malformed[0][0], malformed[1][0], plans(...PLAN));
  expect(await ask(IN_PLAN_MODE)).toMatchObject({
    state: 'failed',
    answer: expect.stringMatching(/even after a repair/),
  });
});

test("a figure in the admin's reply counts, and one in the model's own question does not", async () => {
  const steps = [
    asks('Is the target 45,000?'),
    plans(queryStep('totals', TOTALS)),
    says('Not 45,000, but 44,000.'),
  ];
  const { ask, act } = await openCase(steps);

  const proposed = await act(await ask(IN_PLAN_MODE), 'reply', { text: 'No, 44,000' });

  expect(await act(proposed, 'approve')).toMatchObject({
    state: 'failed',
    answer: expect.stringMatching(/supports 45,000\.$/),
  });
});
