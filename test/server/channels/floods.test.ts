/** Packets and bodies that are too large, too deep or too many. */
import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { connect } from '../../support/customer.ts';
import { openShop } from '../../support/shop.ts';

const refusal = (code, message) => ({ ok: false, error: { code, message: expect.stringMatching(message) } });
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const closing = ({ socket }) => new Promise((resolve) => socket.once('disconnect', resolve));

describe.each(['websocket', 'polling'])('over %s', (transport) => {
  const guestOf = (shop, auth = {}) => connect(shop.url, auth, { transports: [transport] });

  test('a packet past the limits is refused unparsed with its cause, and the socket goes on', async () => {
    const shop = await openShop();
    const guest = await guestOf(shop);
    const send = (fields) =>
      guest.socket.emitWithAck('message:send', { clientId: 'a', text: 'hi', ...fields });
    const parse = vi.spyOn(JSON, 'parse');

    expect(await send({ text: '好'.repeat(600_000) })).toEqual(refusal('text_too_long', /4000/));
    expect(await send({ files: Array(900_000).fill(0) })).toEqual(
      refusal('invalid_payload', /64000 characters/),
    );
    expect(await send({ files: Array(9_000).fill(0) })).toEqual(refusal('invalid_payload', /200 values/));
    expect(await send({ more: JSON.parse(nested(40)) })).toEqual(refusal('invalid_payload', /32 levels/));
    expect(await send({ text: Buffer.alloc(1_000_000) })).toEqual(refusal('invalid_payload', /text/));
    await expect(guestOf(shop, { locale: 'x'.repeat(1_800_000) })).rejects.toMatchObject({
      data: refusal('invalid_payload', /64000 characters/),
    });

    expect(Math.max(...parse.mock.calls.map(([json]) => json.length))).toBeLessThan(64_000);
    parse.mockRestore();
    expect(await send({ text: '[{",\\'.repeat(800) })).toMatchObject({ ok: true });
  });

  test('refused packets count as messages', async () => {
    const guest = await guestOf(await openShop());

    for (let count = 0; count < 20; count++) {
      expect(await guest.send('x'.repeat(count === 0 ? 1_800_000 : 4_001))).toEqual(
        refusal('text_too_long', /4000/),
      );
      expect(await guest.socket.emitWithAck('unknown', {})).toEqual(refusal('invalid_payload', /no such/));
    }

    expect(await guest.send('x'.repeat(1_800_000))).toEqual(refusal('rate_limited', /Try again/));
  });

  test('a flood of packets that no other limit counts closes its connection alone', async () => {
    const shop = await openShop();
    const [flooder, mei] = [await guestOf(shop), await shop.signIn()];
    const closed = closing(flooder);

    for (let count = 0; count < 2_100; count++) flooder.socket.emit('message:received');

    await closed;
    expect((await mei.ask('Where is A-1042?')).orders).toHaveLength(1);
  });
});

test("a customer does not wait behind another's backlog", async () => {
  const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
  const [flooder, other] = [await shop.guest(), await shop.guest()];
  const page = vi.spyOn(shop.conversations, 'page');

  const backlog = Array.from({ length: 1_000 }, () => flooder.caughtUp());
  await Promise.all([...backlog, other.caughtUp()]);

  expect(page.mock.calls.findIndex(([id]) => id === other.conversationId)).toBeLessThan(100);
});

test('a long-polling request of countless packets closes its connection before it is admitted', async () => {
  const url = `${(await openShop()).url}/socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(url)).text()).slice(1));

  await fetch(`${url}&sid=${sid}`, { method: 'POST', body: `${'6\x1e'.repeat(900_000)}6` }).catch(() => {});

  expect((await fetch(`${url}&sid=${sid}`, { method: 'POST', body: '6' })).status).toBe(400);
});

test('requests sent without waiting for their answers close the connection', async () => {
  const shop = await openShop();
  const socket = connectTcp(new URL(shop.url).port, '127.0.0.1').on('error', () => {});
  let answers = '';
  socket.on('data', (data) => {
    answers += data;
  });

  socket.end('GET /healthz HTTP/1.1\r\nHost: shop\r\n\r\n'.repeat(500));
  await once(socket, 'close').catch(() => {});

  expect(answers.split('200 OK').length - 1).toBeLessThanOrEqual(16);
  expect((await fetch(`${shop.url}/healthz`)).status).toBe(200);
});

test('a body that is nested too deeply, or has too many values, is refused with its cause', async () => {
  const shop = await openShop();
  const sendEvent = (data) => shop.api('/events', `{"name":"go","customerId":"c_17","data":{"a":${data}}}`);

  const deep = await sendEvent(nested(40_000));
  const wide = await shop.call('PUT /articles/a.md', `[${'{},'.repeat(1_000_000)}{}]`);

  expect([deep.httpStatus, deep]).toEqual([400, refusal('invalid_payload', /nested more than 32 levels/)]);
  expect(wide).toEqual(refusal('invalid_payload', /more than 20000 values/));
  expect(await sendEvent(nested(30))).toMatchObject({ accepted: true });
});

test('JSON is refused for its depth exactly when it is that deep, whatever its strings hold', async () => {
  const { excessOfJson } = await import('../../../tools/json-limits.ts');
  const text = fc.string({ unit: fc.constantFrom(...'[]{}",\\a') });

  fc.assert(
    fc.property(fc.array(text, { minLength: 25, maxLength: 40 }), (levels) => {
      const value = levels.reduce((inner, key, index) => (index % 2 ? [key, inner] : { [key]: inner }), 0);
      return (excessOfJson(JSON.stringify(value), 1_000) !== undefined) === levels.length > 32;
    }),
  );
});
