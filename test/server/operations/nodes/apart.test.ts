import { expect, test, vi } from 'vitest';
import { confirm, orderIn, reaches, untilDelivered } from '../../../support/changes.ts';
import { movableClock } from '../../../support/clock.ts';
import { courtesy, gate, replies, startModel } from '../../../support/model.ts';
import { startMongo, startReplicaSet } from '../../../support/mongo.ts';
import { openNodes, startValkey, transcript, untilLapsed } from '../../../support/nodes.ts';
import { needs } from '../../../support/programs.ts';
import { openShop } from '../../../support/shop.ts';
import { call, hire, onShift } from '../../../support/staff.ts';

vi.setConfig({ testTimeout: 240_000, expect: { poll: { timeout: 60_000, interval: 50 } } });

const PATIENT_AGENT = { agent: { silenceMs: 120_000, deadlineMs: 180_000 } };

const untilAlike = async (nodes, customer, length) =>
  expect
    .poll(async () => {
      const all = await Promise.all(nodes.map((node) => transcript(node, customer)));
      return [new Set(all.map(String)).size, all[0].length];
    })
    .toEqual([1, length]);

needs('mongod', 'valkey')('two nodes', () => {
  test.each(['kill', 'freeze'])(
    'with Valkey cut by a %s, both serve and messages cross through MongoDB',
    async (cut) => {
      const { a, b, valkey } = await openNodes();
      const kim = await onShift(b, 'Kim');
      const mei = await a.signIn();

      await valkey[cut]();

      expect((await mei.ask('Where is A-1042?')).orders).toMatchObject([{ id: 'A-1042' }]);
      await untilAlike([a, b], mei, 2);
      await kim.act(mei, 'messages', { text: 'Anything else?' });
      await mei.until('message:created', ({ text }) => text === 'Anything else?');

      await (cut === 'kill' ? valkey.start() : valkey.thaw());
      await Promise.all([a, b].map((node) => node.until('valkey', 'up')));
      const typing = setInterval(
        () => kim.socket.emit('typing:set', { conversationId: mei.conversationId, isTyping: true }),
        200,
      );
      await mei
        .until('activity:changed', ({ activity }) => activity === 'typing')
        .finally(() => clearInterval(typing));
      expect(mei.received('message:created')).toHaveLength(3);
    },
  );

  test('with both links down each serves its own sockets, and all catch up afterwards', async () => {
    const { a, b, valkey, mongo } = await openNodes({ ownMongo: true });
    const lee = await hire(a, 'Lee');
    const here = await a.signIn();
    await here.ask('Hello');
    await untilAlike([a, b], here, 2);
    const there = await b.signIn();
    await expect.poll(async () => (await b.api('/staff')).staff).toHaveLength(1);
    await Promise.all([valkey.kill(), mongo.kill()]);

    await b.call(`DELETE /staff/${lee.id}`);
    await lee.call('PATCH /session', { isAvailable: false });
    for (const [customer, order] of [
      [here, 'A-1042'],
      [there, 'A-1057'],
    ])
      expect(await customer.ask(`Where is ${order}?`)).toMatchObject({
        orders: [{ id: order }],
        sources: [{ backup: true }],
      });
    await Promise.all([valkey.start(), mongo.start()]);

    await untilAlike([a, b], here, 6);
    await expect.poll(() => there.received('message:created')).toHaveLength(4);
    await expect
      .poll(async () => (await call(a.url, 'GET /session', undefined, { cookie: lee.cookie })).httpStatus)
      .toBe(401);
    expect((await b.api('/staff')).staff).toEqual([]);
  });

  test('with MongoDB down they talk through Valkey, and what a lost node had not archived or applied is not lost', async () => {
    const clock = movableClock();
    const { a, b, mongo, another } = await openNodes({
      clock,
      ownMongo: true,
      leader: { ownProcess: true },
    });
    const here = await a.signIn();
    await mongo.kill();
    await a.until('mongodb', 'down');
    const card = await here.ask('Cancel order A-1057');
    await confirm(here, card, 'queued');
    await untilAlike([a, b], here, 3);

    await a.kill();
    const there = await b.signIn();
    await mongo.start();
    await untilLapsed(clock, b);

    await reaches(there, card, 'done');
    await untilDelivered(b);
    expect(await orderIn(b, 'A-1057')).toMatchObject({
      status: 'cancelled',
      changes: [{ id: card.action.id }],
    });
    expect((await transcript(await another(), here)).slice(0, 4)).toEqual(
      (await transcript(b, here)).slice(0, 4),
    );
  });

  test('through an election and the loss of the leading node, each message gets one reply', async () => {
    const [set, held] = [await startReplicaSet(), gate()];
    const hello = replies(courtesy('hello'));
    const model = await startModel(hello, hello, held, replies(courtesy('sorry_wait')));
    const clock = movableClock();
    const { a, b, another } = await openNodes({
      clock,
      mongo: set,
      model,
      leader: { ownProcess: true },
      settings: PATIENT_AGENT,
    });
    const here = await a.signIn();
    await here.ask('Hi');

    const first = await set.leader();
    await first.kill();
    await here.ask('Hi again');
    await set.leader(set.members.filter((member) => member !== first));
    await untilDelivered(a);

    const { id } = await here.send('Are you there?');
    await held.reached;
    await untilAlike([a, b], here, 5);
    await a.kill();
    const there = await b.signIn();
    await untilLapsed(clock, b);
    expect((await there.replyTo(id)).text).toBe("I'm sorry for the wait, Mei.");
    await untilDelivered(b);

    const back = await another({ dataDir: a.dataDir });
    await untilAlike([back, b, await another()], here, 6);
    expect(model.requests).toHaveLength(4);
  });

  test('a node that dies as it shows a message has passed it on, and the other answers it', async () => {
    const clock = movableClock();
    const { b, another, valkey } = await openNodes({ clock });
    const preload = new URL('../../../support/last-words.js', import.meta.url);
    const env = { REDIS_URL: valkey.url, NODE_OPTIONS: `--import ${preload}` };
    const here = await (await another({ ownProcess: true, env })).signIn();

    here.socket.emit('message:send', { clientId: 'last', text: 'Where is A-1042? Last words' });
    const { id } = await here.until('message:created');

    const there = await b.signIn();
    await untilLapsed(clock, b, 2);
    expect((await there.replyTo(id)).orders).toMatchObject([{ id: 'A-1042' }]);
  });

  test('a node that is stopped hands over at once', async () => {
    const { a, b } = await openNodes({ settings: { nodes: { leaseMs: 600_000 } } });

    await a.stop();

    await expect.poll(async () => (await b.status()).nodes).toMatchObject([{ isSelf: true, isLeader: true }]);
  });

  test('a lone MongoDB server is named as the cause, and the node still answers', async () => {
    const shop = await openShop({ mongo: await startMongo(), env: { REDIS_URL: (await startValkey()).url } });

    await expect
      .poll(async () => (await shop.status()).sources.find(({ role }) => role === 'record').cause)
      .toMatch(/not a replica set/);
    expect((await (await shop.signIn()).ask('Where is A-1042?')).orders).toHaveLength(1);
  });
});
