import { expect, test } from 'vitest';
import { openShop } from '../../support/shop.ts';

test('the API needs its key; health and the widget do not; the sample shop is not served', async () => {
  const shop = await openShop();
  const statusOf = async (path, authorization = '') =>
    (await fetch(shop.url + path, { headers: { authorization } })).status;

  expect([await statusOf('/api/v1/status'), await statusOf('/api/v1/status', 'Bearer wrong')]).toEqual([
    401, 401,
  ]);
  for (const path of ['/healthz', '/readyz', '/widget.js']) expect(await statusOf(path)).toBe(200);
  for (const path of ['/', '/demo/state']) expect(await statusOf(path)).toBe(404);
});

test('the status names each source, the backup and the outbox', async () => {
  expect(await (await openShop()).status()).toMatchObject({
    sources: [
      { name: 'embedded', state: 'up' },
      { name: 'backup', state: 'up' },
    ],
    backup: { orders: 9, asOf: expect.stringMatching(/^\d{4}-.*Z$/) },
    outbox: { pending: 0 },
  });
});

test('a bad request gets its cause and changes nothing', async () => {
  const shop = await openShop();
  const path = `/conversations/${(await shop.guest()).conversationId}`;
  const post = async (route, body) => {
    const { httpStatus, error } = await shop.api(route, body);
    return `${httpStatus} ${error.code}: ${error.message}`;
  };

  expect(await post(`${path}/messages`, '{"text":')).toMatch(/^400 invalid_payload: .*JSON/);
  expect(await post(`${path}/messages`, { text: 5 })).toMatch(/^400 invalid_payload: text/);
  expect(await post(`${path}/messages`, { text: 'x'.repeat(4_001) })).toMatch(/^400 text_too_long/);
  expect(await post(`${path}/messages`, { text: 'x'.repeat(200_000) })).toMatch(/^413 .*too large/);
  expect(await post('/conversations/unknown/messages', { text: 'hi' })).toMatch(/^404 not_found/);
  expect(await shop.api(path)).toMatchObject({ owner: 'bot', messages: [] });
});
