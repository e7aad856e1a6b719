import { expect, test } from 'vitest';
import { calls, courtesy, gate, inTurn, orderPart, replies, startModel } from '../support/model.ts';
import { sharedMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';

const NO_LIMITS = { HOLDLINE_RATE_LIMITS: 'off' };

const holdThread = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const crowdOf = (shop, count) =>
  Promise.all(Array.from({ length: count }, (_, index) => shop.signIn({ sub: `b_${index}` })));

needs('mongod')('with a healthy MongoDB', () => {
  test('a stall of the service, longer than the hedge and the deadline, is no outage', async () => {
    const settings = { orders: { hedgeMs: 1_000, deadlineMs: 1_500 } };
    const shop = await openShop({ mongo: await sharedMongo(), settings });
    const search = shop.primary.search.bind(shop.primary);
    shop.primary.search = (...given) => {
      setImmediate(holdThread, 1_600);
      return search(...given);
    };

    const reply = await (await shop.signIn()).ask('Where is A-1042?');

    expect(reply.sources).toMatchObject([{ name: 'mongodb', backup: false }]);
    expect((await shop.api('/outages')).sources.find(({ name }) => name === 'mongodb').outages).toEqual([]);
  });
});

test('the agent waits once for a silent primary, though it looks ahead and then calls', async () => {
  const model = await startModel(
    calls(['get_order', { orderId: 'A-1057' }]),
    replies(orderPart('A-1042'), orderPart('A-1057')),
  );
  const shop = await openShop({ model, settings: { orders: { hedgeMs: 1_000 } } });
  const mei = await shop.signIn();
  // It answers every call but the first, though only after the backup has. A second hedge would let it win.
  const search = shop.primary.search.bind(shop.primary);
  const delaysMs = [60_000, 500];
  shop.primary.search = async (...given) => {
    await new Promise((resolve) => setTimeout(resolve, delaysMs.shift()).unref());
    return search(...given);
  };

  await mei.ask('Where is A-1042?');

  const [{ steps }] = await shop.turnsOf(mei);
  expect(steps.filter(({ kind }) => kind === 'tool').map(({ attempts }) => attempts[0].outcome)).toEqual([
    'slow',
    'slow',
  ]);
});

test('a burst past capacity.turns is refused, and all that is accepted is answered', async () => {
  // The model holds every turn, so that none ends and makes room while the burst is still arriving.
  const held = gate();
  const model = await startModel(inTurn(held, replies(courtesy('hello'))));
  const shop = await openShop({ model, settings: { capacity: { turns: 10 } }, env: NO_LIMITS });
  const crowd = await crowdOf(shop, 30);

  const acks = await Promise.all(crowd.map((customer) => customer.send('Hello')));

  const refusals = acks.filter(({ ok }) => !ok).map(({ error }) => error.message);
  expect(refusals).toEqual(Array(20).fill(expect.stringMatching(/very busy/)));
  held.open();
  await Promise.all(acks.map(({ ok, id }, index) => ok && crowd[index].replyTo(id)));
  expect((await crowd.at(-1).send('Hello')).ok).toBe(true);
});
