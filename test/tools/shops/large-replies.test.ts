import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { send } from '../../../fallbacks/clients/http.ts';
import { httpOrders } from '../../../tools/shops/http/http.ts';
import { quietLog } from '../../support/scratch.ts';
import { settingsFrom } from '../../support/shop.ts';

const { signal } = new AbortController();

/** Spaces that make any reply one that is parsed in slices. */
const PADDING = ' '.repeat(524_270);

async function serve(answer) {
  const server = createServer((_request, response) =>
    response.setHeader('content-type', 'application/json').end(answer()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

const bodyAt = async (url) => (await send({ url }, { maxBytes: 30_000_000, signal })).body;

async function shopOf(orders) {
  const url = await serve(() => JSON.stringify(orders));
  const mapping = { id: 'number', items: { path: 'lines', name: 'title' } };
  const primary = { type: 'http', order: { url: `${url}/{orderId}` }, list: { url }, mapping };
  const settings = settingsFrom({ settings: { orders: { primary } } }).orders.primary;
  return httpOrders(settings, { name: 'http', pollEveryMs: 1_000, timeZone: 'UTC', log: quietLog });
}

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test.for([
  ['a small nested reply', /nested more than 100 deep/, nested(5_000)],
  ['a large nested reply', /nested more than 100 deep/, nested(2_000_000)],
  ['a reply of empty objects', /more than 1000000 lists and objects/, `[${'{},'.repeat(1_000_000)}{}]`],
  ['a large reply that is cut short', /./, `${PADDING}[{"id":1},`],
  ['a large reply with more after its end', /./, `[]${PADDING}<html>`],
  ['a large reply of nothing', /./, PADDING],
])('%s is refused with the host and the cause', async ([, cause, text]) => {
  const { message } = await bodyAt(await serve(() => text)).catch((error) => error);

  expect(message).toMatch(/^the JSON from 127\.0\.0\.1:\d+ cannot be read: /);
  expect(message).toMatch(cause);
});

test('a large reply is read exactly as a small one is', async () => {
  let text = '';
  const url = await serve(() => `${PADDING}${text}\n`);
  const same = async (json) => {
    text = json;
    expect(JSON.stringify(await bodyAt(url))).toBe(JSON.stringify(JSON.parse(json)));
  };

  await fc.assert(fc.asyncProperty(fc.json({ stringUnit: 'binary' }), same), {
    seed: 13,
    numRuns: 25,
    examples: [
      ['{"__proto__":{"id":1},"name":"登山背包登山背包🎒"}'],
      ['["\\ud83c\\udf92","\\ud83c"]'],
      ['null'],
    ],
  });
});

test('a list with no pages reaches the mirror in slices', async () => {
  const shop = await shopOf(Array.from({ length: 3_000 }, (_, at) => ({ number: `N-${at}` })));

  const sizes = [];
  for await (const changes of shop.feed.scan(signal)) sizes.push(changes.length);

  expect(Math.max(...sizes)).toBeLessThanOrEqual(500);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(3_000);
});

test('an order with endless lines is still found, and says that they are unreadable', async () => {
  const shop = await shopOf({ number: 'N-1', lines: Array(5_001).fill({ title: 'Peg' }) });

  const { candidates } = await shop.search({ kind: 'order', key: 'N-1', typed: 'N-1' }, signal);

  expect(candidates).toEqual([{ record: { id: 'N-1', status: 'unknown', unreadable: ['items'] } }]);
});
