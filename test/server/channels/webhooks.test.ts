import { createHmac, randomBytes } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newWebhookEvent } from '../../../server/channels/webhooks/events.ts';
import { Receiver, retryWaitMs } from '../../../server/channels/webhooks/receiver.ts';
import { confirm, untilDelivered } from '../../support/changes.ts';
import { SAM } from '../../support/customer.ts';
import { startFake } from '../../support/fake-server.ts';
import { blocksOf, settingsIn } from '../../support/guides.ts';
import { quietLog } from '../../support/scratch.ts';
import { openShop, settingsFrom } from '../../support/shop.ts';

const KEY = randomBytes(32);
const secret = `whsec_${KEY.toString('base64')}`;
const HOUR_MS = 3_600_000;

async function startReceiver() {
  const fake = await startFake(() => ({ status: 204 }));
  const types = () => fake.requests.map(({ body }) => body.type);
  return { ...fake, types, endpoint: { url: fake.url, secret } };
}

const handOff = (customer) => customer.ask('Talk to a person');

test("with the guide's settings, it tells of a change, a handoff and its end, in order and signed", async () => {
  const crm = await startReceiver();
  const settings = settingsIn(blocksOf('api.md', 'yaml')[0], { 'https://crm.shop.example': crm.url });
  const shop = await openShop({ settings, env: { CRM_WEBHOOK_SECRET: secret } });
  const mei = await shop.signIn();
  const { conversationId } = mei;

  await confirm(mei, await mei.ask('Cancel order A-1057'));
  await handOff(mei);
  await shop.api(`/conversations/${conversationId}/resolve`, {});
  await untilDelivered(shop);

  const customer = { id: 'c_17', email: 'mei@example.com' };
  expect(crm.requests.map(({ body }) => body)).toMatchObject([
    {
      type: 'change.done',
      data: {
        conversationId,
        customer,
        change: { kind: 'cancel_order', orderId: 'A-1057', refundOwed: '49.00' },
      },
    },
    { type: 'conversation.handed_off', data: { conversationId, customer, handoff: { kind: 'asked' } } },
    { type: 'conversation.resolved', data: { conversationId } },
  ]);
  for (const { headers, raw, body } of crm.requests) {
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${raw}`;
    expect(headers['webhook-signature']).toBe(
      `v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`,
    );
    expect(Object.keys(body)).toEqual(['type', 'timestamp', 'data']);
  }
});

test('it tells of a source that goes down and comes back', async () => {
  const crm = await startReceiver();
  const shop = await openShop({ settings: { webhooks: { crm: crm.endpoint } } });
  const ofPrimary = () => crm.requests.map(({ body }) => body).filter(({ data }) => data.role === 'primary');

  shop.primary.close();
  await shop.until('embedded', 'down');
  shop.primary.reopen();

  await expect.poll(ofPrimary).toMatchObject([
    { type: 'source.down', data: { name: 'embedded', cause: 'the order database is closed' } },
    { type: 'source.up', data: { name: 'embedded' } },
  ]);
});

test('an endpoint that hangs holds up no other, and gets its events after a restart, with the same ids', async () => {
  const [dead, alive] = [await startReceiver(), await startReceiver()];
  const events = ['conversation.*', 'change.*'];
  const settings = { webhooks: { dead: { ...dead.endpoint, events }, alive: { ...alive.endpoint, events } } };
  dead.freeze();
  const shop = await openShop({ settings });
  const mei = await shop.signIn();

  await confirm(mei, await mei.ask('Cancel order A-1057'));
  await handOff(mei);
  await expect.poll(alive.types).toEqual(['change.queued', 'change.done', 'conversation.handed_off']);
  await expect.poll(dead.types).toEqual(['change.queued']);
  await shop.stop();
  dead.restore();
  await untilDelivered(await openShop({ settings, dataDir: shop.dataDir }));

  const ids = ({ requests }) => [...new Set(requests.map(({ headers }) => headers['webhook-id']))];
  expect(ids(dead)).toEqual(ids(alive));
});

test('an event that is refused is tried again, and holds up no other conversation; a redirect is not followed', async () => {
  const crm = await startReceiver();
  const shop = await openShop({
    settings: { webhooks: { crm: { ...crm.endpoint, events: ['conversation.*'] } } },
  });
  const triesFor = (id) => crm.requests.filter(({ body }) => body.data.customer.id === id).length;
  crm.intercept(({ body }, proceed) =>
    body.data.customer.id === 'c_17' ? { status: 307, headers: { location: '/moved' } } : proceed(),
  );

  await handOff(await shop.signIn());
  await handOff(await shop.signIn(SAM));

  await expect.poll(() => triesFor('c_17')).toBeGreaterThan(1);
  await expect
    .poll(async () => (await shop.status()).outbox)
    .toEqual({ pending: 1, cause: expect.stringMatching(/^webhook crm: .*307/) });
  crm.restore();
  await untilDelivered(shop);
  expect([triesFor('c_23'), crm.requests.some(({ path }) => path === '/moved')]).toEqual([1, false]);
});

test('the events of an endpoint that has left the settings do not wait for ever', async () => {
  const crm = await startReceiver();
  crm.cut();
  const shop = await openShop({ settings: { webhooks: { crm: crm.endpoint } } });
  await handOff(await shop.signIn());
  expect((await shop.status()).outbox.pending).toBeGreaterThan(0);
  await shop.stop();

  await untilDelivered(await openShop({ dataDir: shop.dataDir }));
});

describe('a receiver', () => {
  async function answering(reply) {
    const crm = await startReceiver();
    crm.intercept(() => reply);
    const receiver = new Receiver('crm', crm.endpoint, quietLog);
    onTestFinished(() => receiver.breaker.stop());
    const deliver = (ageMs = 0) => {
      const event = {
        ...newWebhookEvent('source.up', {}),
        timestamp: new Date(Date.now() - ageMs).toISOString(),
      };
      return receiver
        .deliver([JSON.stringify(event)], new AbortController().signal)
        .catch(({ waitMs }) => waitMs);
    };
    return { crm, deliver };
  }

  test.each([() => '7200', () => new Date(Date.now() + 2 * HOUR_MS).toUTCString()])(
    'heeds Retry-After for every event',
    async (after) => {
      const { crm, deliver } = await answering({ status: 429, headers: { 'retry-after': after() } });

      for (const waitMs of [await deliver(), await deliver()]) expect(waitMs / HOUR_MS).toBeCloseTo(2, 1);
      expect(crm.requests).toHaveLength(1);
    },
  );

  test('is off after a 410', async () => {
    const { crm, deliver } = await answering({ status: 410 });

    expect([await deliver(), await deliver(), crm.requests.length]).toEqual([undefined, undefined, 1]);
  });

  test('tries for a day, with waits that grow and differ', async () => {
    const { deliver } = await answering({ status: 500 });

    expect(await deliver(23 * HOUR_MS)).toBeGreaterThanOrEqual(HOUR_MS / 2);
    expect(await deliver(25 * HOUR_MS)).toBeUndefined();
    expect(retryWaitMs(0)).toBeLessThan(retryWaitMs(60_000));
    expect(new Set([1, 2, 3].map(() => retryWaitMs(60_000))).size).toBe(3);
  });
});

test.each([
  [{ secret: 'hunter2' }, /secret: expected whsec_/],
  [{ events: ['order.created'] }, /one of: conversation\.handed_off/],
])('%j is refused at the start', (wrong, message) => {
  const webhooks = { crm: { url: 'http://127.0.0.1:9', secret, ...wrong } };
  expect(() => settingsFrom({ settings: { webhooks } })).toThrow(message);
});
