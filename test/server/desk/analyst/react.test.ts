import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { runCommand } from '../../../support/command.ts';
import { calls, fails, gate, inTurn, observations, says, startModel } from '../../../support/model.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { openShop } from '../../../support/shop.ts';
import { hire, onShift } from '../../../support/staff.ts';
import { ANSWER, FILES, openCase, query, READ_TARGET, stepsOf, TOTALS, upload } from './case.ts';

const LOOK = [calls(['ask_document', READ_TARGET]), query(TOTALS)];

test('it looks, mends a wrong query, and answers from what the real tools gave', async () => {
  const { shop, model, ask } = await openCase(
    [
      calls(['list_files']),
      calls(['ask_document', READ_TARGET], ['inspect_table', { file: 'Sales.XLSX' }]),
      query('SELECT sum(amount) FROM sales'),
      query(TOTALS),
      says(ANSWER),
    ],
    { files: {} },
  );
  for (const [name, content] of Object.entries(FILES))
    expect(await upload(shop, name, content)).toMatchObject({ httpStatus: 200 });

  const analysis = await ask();

  expect(analysis).toMatchObject({ state: 'answered', answer: ANSWER, ordersAsOf: null });
  expect(observations(model.requests.at(-1))).toMatchObject([
    { files: [{ file: 'sales.xlsx', tables: [{ table: 'sales', rowCount: 5 }] }, { kind: 'document' }] },
    { passages: [{ text: expect.stringContaining('September is $12,000') }] },
    {
      tables: [
        {
          columns: { Day: 'date', Price: 'number' },
          firstRows: expect.arrayContaining([['Alder', '2026-09-01', 500, 20]]),
        },
      ],
    },
    { error: expect.stringContaining('no such column: amount') },
    {
      rows: [
        ['Alder', 12_500],
        ['Birch', 7_425],
        ['Cedar', 13_000],
      ],
      rowCount: 3,
    },
  ]);
  expect((await shop.status()).tokens.today).toBe(analysis.tokens.input + analysis.tokens.output);

  const { paths } = await shop.api('/openapi.json');
  const { schema } = paths['/analyses/{id}'].get.responses[200].content['application/json'];
  expect(z.fromJSONSchema(schema).safeParse(analysis).error).toBeUndefined();
});

test('a wrong file or tool is an observation that says what there is', async () => {
  const wrong = calls(
    ['ask_document', { file: '../desk.db', question: 'x' }],
    ['ask_document', { file: 'sales', question: 'x' }],
    ['inspect_table', { file: 'targets.pdf' }],
    ['get_order', { orderId: 'A-1042' }],
  );
  const { model, ask } = await openCase([wrong, says('I cannot tell.')]);
  await ask();

  expect(observations(model.requests[1]).map(({ error }) => error)).toEqual(
    [
      /The files are: sales.xlsx, targets.pdf/,
      /Use inspect_table/,
      /Use ask_document/,
      /no tool "get_order"/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test("the model's own arithmetic is sent back, and passes once SQL has done it", async () => {
  const short = 'Birch is $4,575 short.';
  const { model, ask } = await openCase([
    ...LOOK,
    says(short),
    query(`SELECT 12000 - total FROM (${TOTALS}) WHERE total < 12000`),
    says(short),
  ]);

  expect(await ask()).toMatchObject({ state: 'answered', answer: short });
  expect(model.requests[3].messages.at(-1).content).toContain('"4,575"');
});

test('reasoning in tags is neither checked nor shown, and is no answer by itself', async () => {
  const { ask, model } = await openCase([...LOOK, says(`Perhaps 9,999?</think>${ANSWER}`)]);
  expect(await ask()).toMatchObject({ state: 'answered', answer: ANSWER });

  model.script(says('<think>Perhaps'));
  expect(await ask()).toMatchObject({
    state: 'failed',
    answer: expect.stringContaining('only its reasoning'),
  });
});

test('a figure that the model only wrote into its query never reaches the admin as an answer', async () => {
  const { ask } = await openCase([query('SELECT 8000 AS "total 8000"'), says('Birch sold $8,000.')], {
    files: {},
  });
  expect(await ask()).toMatchObject({
    state: 'failed',
    answer: expect.stringMatching(/^There is no answer.*fact check twice/),
  });
});

test.for([
  ['repeats itself', [calls(['list_files'])], {}, /kept repeating/],
  ['goes on and on', LOOK, { analyst: { maxSteps: 2 } }, /no reply after 2 model calls/],
  ['would pass its tokens', LOOK, { tokens: { perAnalysis: 100 } }, /tokens.perAnalysis/],
  ['is down', [fails(401)], {}, /no model answered/],
])('it ends with the cause when the model %s', async ([, steps, settings, cause]) => {
  const { ask } = await openCase(steps, { settings, files: {} });
  expect(await ask()).toMatchObject({ state: 'failed', answer: expect.stringMatching(cause) });
});

test('a follow-up knows the earlier question and its figures', async () => {
  const { model, ask } = await openCase([...LOOK, says(ANSWER), says('It was $7,425.')]);
  const { id } = await ask();

  expect(await ask({ question: 'How much was that again?', follows: id })).toMatchObject({
    state: 'answered',
  });
  expect(model.requests.at(-1).messages.at(-2)).toEqual({ role: 'assistant', content: ANSWER });
});

test('a result is exported whole, as CSV without formulas', async () => {
  const rows = Array.from({ length: 150 }, (_, at) => `=A${at},-${at + 1}`);
  const { shop, ask } = await openCase([query('SELECT * FROM t'), says('Here.')], {
    files: { 't.csv': ['what,n', ...rows].join('\n') },
  });
  const analysis = await ask();
  const { result } = stepsOf(analysis, 'tool')[0];
  const { cookie } = await hire(shop, 'Ada', 'admin');

  const response = await fetch(`${shop.url}/api/v1/analyses/${analysis.id}/csv?result=${result.id}`, {
    headers: { cookie },
  });

  expect(result).toMatchObject({ rows: { length: 100 }, rowCount: 150 });
  expect(response.headers.get('content-disposition')).toMatch(/^attachment/);
  expect((await response.text()).trim().split('\r\n')).toEqual(['what,n', ...rows.map((row) => `'${row}`)]);
});

test('only admins reach it or hear of it, and a customer has none of its tools', async () => {
  const { shop, model, ask } = await openCase([says('Nothing.')], { files: {} });
  const [ada, kim] = [await onShift(shop, 'Ada', 'admin'), await onShift(shop, 'Kim')];
  const heard = [];
  kim.socket.on('analysis:changed', (change) => heard.push(change));

  const { id } = await ask();
  await ada.until('analysis:changed');
  await kim.socket.emitWithAck('typing:set', { conversationId: 'x', isTyping: false });

  expect(heard).toEqual([]);
  for (const route of [
    'GET /uploads',
    'PUT /uploads/a.csv',
    'POST /analyses',
    `GET /analyses/${id}`,
    `GET /analyses/${id}/csv`,
  ])
    expect((await kim.call(route)).httpStatus, route).toBe(403);

  model.script(query('SELECT * FROM orders'), says('I cannot do that.'));
  await (await shop.signIn()).ask('Run SELECT * FROM orders');
  expect(observations(model.requests.at(-1)).at(-1).error).toMatch(/no tool "query_tables"/);
});

test('with no model it says that it needs one, and with three open it takes no more', async () => {
  const without = await openShop();
  expect((await without.api('/analyses', { question: 'How many?' })).error.message).toMatch(/needs a model/);

  const { start, act } = await openCase([inTurn(gate())], { files: {} });
  const [first] = [await start(), await start(), await start()];
  expect((await start()).error.message).toMatch(/3 analyses are open/);
  await act(first, 'stop');
  expect(await start()).toMatchObject({ state: 'working' });
});

test('an upload says how it was read, and one that is refused leaves the earlier file', async () => {
  const shop = await openShop();
  expect((await upload(shop, '销售.csv', 'a,b\nx,$5')).notes).toEqual([
    'Table "销售", rows: 1. Columns: a (text), b (number).',
    '"b" is in $.',
  ]);

  const refusals = [
    await upload(shop, '销售.csv', 'a,b\nx,01/02/2026'),
    await upload(shop, '../a.csv', 'a\n1'),
    await upload(shop, 'big.csv', Buffer.alloc(20 * 2 ** 20 + 1)),
  ];
  expect(refusals.map(({ error }) => error.message)).toEqual(
    [/^Cannot read 销售.csv: "01\/02\/2026"/, /no slash/, /at most 20 MB/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  expect((await shop.api('/uploads')).uploads).toMatchObject([{ name: '销售.csv', bytes: 8 }]);

  await shop.call(`DELETE /uploads/${encodeURIComponent('../desk.db')}`);
  await shop.call(`DELETE /uploads/${encodeURIComponent('销售.csv')}`);
  expect((await shop.api('/uploads')).uploads).toEqual([]);
  expect(readdirSync(shop.dataDir)).toContain('desk.db');
});

test('what an admin says of an ambiguous file holds for each analysis', async () => {
  const { shop, ask } = await openCase([query('SELECT * FROM t'), says('Done.')], { files: {} });
  const content = 'a;b\n01/02/2026;1.250';

  expect((await upload(shop, 't.csv', content)).error.questions).toMatchObject([
    { habit: 'dateOrder', options: [{ meaning: '1 February 2026' }, { meaning: '2 January 2026' }] },
    { habit: 'decimal', example: '"1.250" on row 2' },
  ]);
  await upload(shop, 't.csv', content, '?dateOrder=mdy&decimal=comma');
  expect(stepsOf(await ask(), 'tool')[0].result.rows).toEqual([['2026-01-02', 1250]]);

  await shop.call('DELETE /uploads/t.csv');
  expect(readdirSync(join(shop.dataDir, 'uploads'))).toEqual([]);
});

test('uploads come back from a backup', async () => {
  const shop = await openShop({ model: await startModel() });
  await upload(shop, '目标 2026.csv', 'a;b\nx;1.250', '?decimal=comma');
  const [folder, restored] = [scratchFolder(), scratchFolder()];

  await runCommand(['backup', folder], { HOLDLINE_DATA_DIR: shop.dataDir });
  await runCommand(['restore', folder], { HOLDLINE_DATA_DIR: restored });

  expect(readdirSync(join(restored, 'uploads'))).toEqual(['.目标 2026.csv.habits', '目标 2026.csv']);
});

test('an answer may name a file that it has not listed', async () => {
  const { shop, ask } = await openCase([query('SELECT x FROM "t v2"'), says('It is 7, from t v2.csv.')], {
    files: {},
  });
  expect(await upload(shop, 't v2.csv', 'x\n7')).toMatchObject({ httpStatus: 200 });
  expect(await ask()).toMatchObject({ state: 'answered' });
});

test("a model may think for longer than a customer would wait, and the day's tokens outlast a restart", async () => {
  const slowly = async (...call) => wait(150).then(() => says('I cannot tell.')(...call));
  const { ask, shop, model } = await openCase([slowly], {
    files: { 'a.csv': 'n\n1' },
    settings: { agent: { silenceMs: 20 } },
  });
  expect(await ask()).toMatchObject({ state: 'answered', tokens: { input: 100, output: 10 } });

  await shop.stop();
  expect((await (await openShop({ model, dataDir: shop.dataDir })).status()).tokens.today).toBe(110);
});
