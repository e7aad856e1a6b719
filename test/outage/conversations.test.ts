import { expect, test } from 'vitest';
import { courtesy, gate, replies, startModel } from '../support/model.ts';
import { sharedMongo, startMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';

const drained = (shop) => expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);

needs('mongod')('the archive', () => {
  test.each([
    ['killed', 'kill', 'start'],
    ['frozen', 'freeze', 'thaw'],
  ])(
    'gets what was said while it was %s, once and in order, across a SIGKILL',
    async (_name, cut, restore) => {
      const mongo = await startMongo();
      const options = { mongo, settings: { orders: { hedgeMs: 50 } } };
      const first = await openShop({ ...options, ownProcess: true });
      const [mei, guest] = [await first.signIn(), await first.guest()];
      await guest.ask('A-1042 mei@example.com');
      await mongo[cut]();
      for (const number of [1, 2, 3, 4, 5]) await mei.ask(`Where is A-1042? ($${number}.00, 第${number}次)`);
      const said = mei.received('message:created');
      await first.kill();

      const second = await openShop({ ...options, dataDir: first.dataDir, orders: null });
      expect((await second.signIn()).messages).toEqual(said);
      await mongo[restore]();
      await drained(second);

      const filter = { conversationId: mei.conversationId, type: 'message' };
      const archived = await mongo.db
        .collection('holdline_events')
        .find(filter)
        .sort({ $natural: 1 })
        .toArray();
      expect(archived.map(({ _id, message }) => [_id, message.text])).toEqual(
        said.map(({ id, text }) => [id, text]),
      );
      expect(said).toHaveLength(10);

      const emptyNode = await openShop({ mongo });
      await emptyNode.until('archive', 'up');
      expect(await emptyNode.signIn()).toMatchObject({ conversationId: mei.conversationId, messages: said });
      expect((await emptyNode.guest({ resumeToken: guest.resumeToken })).messages).toHaveLength(2);
      const another = await openShop({ mongo });
      await another.until('archive', 'up');
      expect(await another.turnsOf(mei)).toHaveLength(5);
    },
  );

  test('being down when customers reach an empty node does not cost them their conversations', async () => {
    const mongo = await startMongo();
    const first = await openShop({ mongo });
    const [mei, guest] = [await first.signIn(), await first.guest()];
    await Promise.all([mei.ask('Where is A-1042?'), guest.ask('A-1042 mei@example.com')]);
    await drained(first);
    const emptyNode = await openShop({ mongo });

    mongo.freeze();
    await emptyNode.until('archive', 'down');
    await emptyNode.signIn();
    const { resumeToken } = await emptyNode.guest({ resumeToken: guest.resumeToken });
    mongo.thaw();
    await emptyNode.until('archive', 'up');
    await drained(emptyNode);

    expect((await emptyNode.signIn()).conversationId).toBe(mei.conversationId);
    expect((await emptyNode.guest({ resumeToken })).conversationId).toBe(guest.conversationId);
  });

  test('refusing one conversation holds up no other, and the status says why', async () => {
    const mongo = await sharedMongo();
    await mongo.db.createCollection('holdline_events', { validator: { 'message.text': { $ne: 'poison' } } });
    const shop = await openShop({ mongo });

    await (await shop.guest()).ask('poison');
    const { id } = await (await shop.signIn()).ask('Where is A-1042?');

    await expect.poll(() => mongo.db.collection('holdline_events').countDocuments({ _id: id })).toBe(1);
    await expect.poll(async () => (await shop.status()).outbox.cause).toMatch(/validation/);
  });
});

async function killedWhileThinking(model, dataDir?) {
  const thinking = gate();
  model.script(thinking);
  const shop = await openShop({ model, dataDir, ownProcess: true });
  const { id } = await (await shop.signIn()).send('Anyone there?', 'same');
  await thinking.reached;
  await shop.kill();
  return { id, dataDir: shop.dataDir };
}

async function messagesAfterRestart(model, dataDir) {
  const shop = await openShop({ model, dataDir });
  await expect.poll(async () => (await shop.signIn()).messages.length, { interval: 200 }).toBe(2);
  return shop.signIn();
}

test('a message left unanswered by a crash is answered at the next start', async () => {
  const model = await startModel();
  const { id, dataDir } = await killedWhileThinking(model);
  model.script(replies(courtesy('sorry_wait')));

  expect((await messagesAfterRestart(model, dataDir)).messages).toMatchObject([
    { id },
    { replyTo: id, text: "I'm sorry for the wait, Mei." },
  ]);
});

test('a second crash on one message hands it off', async () => {
  const model = await startModel();
  const { id, dataDir } = await killedWhileThinking(model);
  await killedWhileThinking(model, dataDir);

  expect(await messagesAfterRestart(model, dataDir)).toMatchObject({
    owner: 'queue',
    messages: [{ id }, { replyTo: id, author: 'system' }],
  });
  expect(model.requests).toHaveLength(2);
});

test('a service asked to stop finishes its turn without the model', async () => {
  const thinking = gate();
  const shop = await openShop({ model: await startModel(thinking), ownProcess: true });
  const mei = await shop.signIn();
  const reply = mei.ask('Where is A-1042?');
  await thinking.reached;

  expect(await shop.kill('SIGTERM')).toBe(0);
  expect((await reply).orders).toMatchObject([{ id: 'A-1042' }]);
});
