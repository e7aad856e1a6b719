import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { sampleOrders } from '../../../../server/cli/demo/sample-shop.ts';
import { calls, observations, says } from '../../../support/model.ts';
import { openCase, query, settled, stepsOf } from './case.ts';

vi.setConfig({ testTimeout: 120_000 });

const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';
const queries = (...list) => calls(...list.map((sql) => ['query_tables', { sql }]));

async function outcomesOf(list, options = {}) {
  const { ask, model } = await openCase([queries(...list), says('Done.')], options);
  expect((await ask()).answer).toBe('Done.');
  return observations(model.requests[1]);
}

test('nothing can be written, attached, loaded or read beyond the tables', async () => {
  const { ask, model, shop } = await openCase([]);
  const [desk, copy] = ['desk.db', 'copy.db'].map((name) => join(shop.dataDir, name));
  const refused = {
    'DELETE FROM sales': /only one SELECT/,
    'WITH a AS (SELECT 1) DELETE FROM sales RETURNING *': /only one SELECT/,
    '/* select */ DROP TABLE sales': /only one SELECT/,
    [`ATTACH '${desk}' AS desk`]: /only one SELECT/,
    [`SELECT 1; ATTACH '${desk}' AS desk`]: /more than one statement/,
    [`VACUUM INTO '${copy}'`]: /only one SELECT/,
    'PRAGMA query_only = OFF': /only one SELECT/,
    "SELECT load_extension('x')": /not authorized/,
    [`SELECT readfile('${desk}')`]: /no such function/,
    'SELECT * FROM accounts': /no such table/,
  };
  const checks = ['-- Still there?\nSELECT count(*) FROM sales;', 'SELECT name FROM sqlite_schema'];
  model.script(queries(...Object.keys(refused)), queries(...checks), says('Done.'));

  await ask();

  const seen = observations(model.requests[2]);
  expect(seen.map(({ error, rows }) => error ?? rows.flat())).toEqual([
    ...Object.values(refused).map((cause) => expect.stringMatching(cause)),
    [5],
    ['sales', 'orders', 'order_items', 'conversations', 'chat_counts'],
  ]);
  expect(existsSync(copy)).toBe(false);
  await expect.poll(() => readdirSync(join(shop.dataDir, 'scratch'))).toEqual([]);
});

test('an unending query is stopped at its time, and the model hears why', async () => {
  const settings = { analyst: { queryMs: 500 } };
  expect(await outcomesOf([`${ENDLESS} SELECT count(*) FROM n`], { settings, files: {} })).toEqual([
    { outcome: 'error', error: expect.stringMatching(/stopped at the limit of 0.5 s/) },
  ]);
});

test('a greedy query is stopped at its memory, and a long result is cut', async () => {
  const settings = { analyst: { queryMs: 80_000, memoryMb: 200, maxRows: 70 } };
  const [greedy, long, exact, wide] = await outcomesOf(
    [
      `${ENDLESS} SELECT hex(zeroblob(100000)), i FROM n ORDER BY -i`,
      `${ENDLESS} SELECT i FROM n`,
      `${ENDLESS} SELECT i FROM n LIMIT 70`,
      `${ENDLESS} SELECT hex(zeroblob(300000)) FROM n`,
    ],
    { settings, files: {} },
  );

  expect(greedy.error).toMatch(/limit of 200 MB/);
  expect([long, exact, wide]).toMatchObject([
    { moreRowsThan: 70, rows: { length: 50 } },
    { rowCount: 70, note: expect.any(String) },
    { moreRowsThan: 3 },
  ]);
});

test('customers are answered while a query runs away, and stopping it leaves nothing behind', async () => {
  const settings = { analyst: { queryMs: 600_000 } };
  const steps = [query(`${ENDLESS} SELECT count(*) FROM n`)];
  const { shop, start, act } = await openCase(steps, {
    settings,
    files: {},
    env: { HOLDLINE_ROUTING: 'auto' },
  });
  const analysis = await start();
  await expect.poll(async () => stepsOf(await shop.api(`/analyses/${analysis.id}`), 'model')).toHaveLength(1);

  expect((await (await shop.signIn()).ask('Where is my order A-1042?')).orders).toHaveLength(1);

  expect(await shop.api(`/analyses/${analysis.id}`)).toMatchObject({ state: 'working' });
  expect(await act(analysis, 'stop')).toMatchObject({ state: 'stopped' });
  await expect.poll(() => readdirSync(join(shop.dataDir, 'scratch'))).toEqual([]);
});

test('values keep their meaning', async () => {
  const [{ rows }] = await outcomesOf([
    "SELECT 0.1 + 0.2, 9007199254740993, x'0102', 1e999, NULL, (SELECT Units / 4 FROM sales LIMIT 1 OFFSET 1)",
  ]);
  expect(rows).toEqual([[0.3, '9007199254740993', '[2 bytes]', 'Infinity', null, 2.5]]);
});

test("the backup's orders and the statistics are tables, in the shop's time, and an answer from them has their age", async () => {
  const orders = [
    { ...sampleOrders()[0], id: 'B-1', status: 'processing', placedAt: '2026-09-15T20:00:00Z' },
  ];
  const steps = [
    queries(
      'SELECT o.id, status, placed_at, count(*) FROM orders o JOIN order_items ON order_id = o.id',
      "SELECT outcome, (SELECT sum(count) FROM chat_counts WHERE metric = 'handoffs') FROM conversations",
    ),
    says('B-1 is stuck.'),
  ];
  const settings = { shop: { timeZone: 'Asia/Shanghai' } };
  const { shop, model, start } = await openCase(steps, {
    orders,
    settings,
    files: {},
    env: { HOLDLINE_ROUTING: 'auto' },
  });
  await (await shop.signIn()).ask('I want to talk to a person');
  await shop.api('/reports');
  model.requests.length = 0;
  model.script(...steps);

  const analysis = await settled(shop, await start());

  expect(stepsOf(analysis, 'tool').map(({ result }) => result.rows)).toEqual([
    [['B-1', 'processing', '2026-09-16 04:00:00', orders[0].items.length]],
    [['open', 1]],
  ]);
  expect(analysis).toMatchObject({ answer: 'B-1 is stuck.', ordersAsOf: expect.stringMatching(/Z$/) });
});

test('a look at the orders has their age too, and so has a follow-up to it', async () => {
  const { model, ask } = await openCase([calls(['list_files']), says('No files.')], { files: {} });
  expect((await ask()).ordersAsOf).toBeNull();
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain('rowCount');

  model.script(calls(['inspect_table', { file: 'orders' }]), says('There are some.'));
  const { id, ordersAsOf } = await ask();

  expect(ordersAsOf).toMatch(/Z$/);
  expect(await ask({ follows: id })).toMatchObject({ state: 'answered', ordersAsOf });
});

test('a refund without its amount is unknown, and not 0', async () => {
  const at = '2026-09-15T20:00:00Z';
  const orders = [
    { status: 'delivered', refunds: undefined },
    { status: 'refunded', refunds: [{ amount: '5.50', at }] },
    { status: 'refunded', refunds: undefined },
    { status: 'delivered', refunds: [{ amount: '5.50', at }, { at }] },
  ].map((fields, index) => ({ ...sampleOrders()[0], id: `B-${index}`, ...fields }));
  const { ask } = await openCase([queries('SELECT refunded FROM orders ORDER BY id'), says('Here.')], {
    orders,
    files: {},
  });

  expect(stepsOf(await ask(), 'tool')[0].result.rows.flat()).toEqual([0, 5.5, null, null]);
});
