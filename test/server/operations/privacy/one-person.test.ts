import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../../../fallbacks/clients/sqlite.ts';
import { sampleOrders } from '../../../../server/cli/demo/sample-shop.ts';
import { Journal } from '../../../../server/conversations/journal.ts';
import { EmbeddedOrders } from '../../../../tools/shops/embedded.ts';
import { untilDelivered } from '../../../support/changes.ts';
import { runCommand } from '../../../support/command.ts';
import { MEI, SAM } from '../../../support/customer.ts';
import { entryOf, waiting } from '../../../support/desk.ts';
import { startFake } from '../../../support/fake-server.ts';
import { calls, orderPart, replies, says, startModel } from '../../../support/model.ts';
import { startMongo } from '../../../support/mongo.ts';
import { openNodes } from '../../../support/nodes.ts';
import { column, filesHolding, customerCommand as run } from '../../../support/privacy.ts';
import { needs } from '../../../support/programs.ts';
import { scratchFile, scratchFolder } from '../../../support/scratch.ts';
import { environmentOf, openShop } from '../../../support/shop.ts';

vi.setConfig({ testTimeout: 240_000 });

const ordersOf = (email) => sampleOrders().filter((order) => order.email === email);
const [SAMS] = ordersOf(SAM.email);
const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

/** Mei's address, name, street, card, order numbers and tracking numbers. */
const MEIS = new RegExp(
  [
    MEI.email,
    MEI.name,
    '1 Sample St',
    'ending in 4242',
    ...ordersOf(MEI.email).flatMap(({ id, shipments = [] }) => [
      `(?<![\\da-f])${id}(?![\\da-f]{4})`,
      ...shipments.map(({ trackingNumber }) => trackingNumber),
    ]),
  ].join('|'),
  'i',
);

const everythingIn = async ({ db }) =>
  JSON.stringify(
    await Promise.all((await db.collections()).map((collection) => collection.find().toArray())),
  );
const textsOf = async (shop, guest) =>
  (await entryOf(shop, guest)).messages.map(({ text }) => text).join('\n');

/** Sam, as a guest, asks after his own order and then after Mei's. */
async function samAsksForMei(shop) {
  const sam = await shop.guest();
  await sam.ask(`Where is ${SAMS.id}? ${SAM.email}`);
  await sam.ask('My phone is 555-201-7788. Do you gift-wrap a wombat for mei@example.com?');
  expect((await sam.ask('Where is A-1042? mei@example.com')).orders).toMatchObject([{ id: 'A-1042' }]);
  await shop.api(`/conversations/${sam.conversationId}/notes`, {
    text: 'Asked after A-1042 of Mei@example.com.',
  });
  return sam;
}

test("her name and street go from a chat that names her, but not from a housemate's or a namesake's", async () => {
  const shipTo = (id, email, name, line1) => ({
    ...SAMS,
    id,
    email,
    customerId: undefined,
    shipments: [],
    shippingAddress: { name, line1 },
  });
  const orders = [
    shipTo('B-3006', 'zelda@example.com', 'Zelda Quarry', '77 Quince Lane'),
    shipTo('B-3007', 'zelda@example.com', '王小美', '中山路12号'),
    shipTo('B-3008', 'yan@example.com', 'Yan Quarry', '77 Quince Lane'),
  ];
  const shop = await openShop({ orders });
  const [bob, yan, other] = [await shop.guest(), await shop.guest(), await shop.guest()];
  await bob.ask('My friend Zelda Quarry, Zelda@Example.com, ordered B-3006 to 77 Quince Lane');
  await bob.ask('ZELDA QUARRY就是王小美，住在中山路12号, not at 177 Quince Lane');
  await yan.ask('My email is yan@example.com. Zelda Quarry ordered B-3006 to 77 Quince Lane');
  await other.ask('I am another Zelda Quarry');

  expect(await run(shop, ['erase', '--email', 'zelda@example.com'])).toMatchObject({
    code: 0,
    conversations: [],
  });

  const stored = (guest) => JSON.stringify(shop.conversations.journal.all(guest.conversationId));
  expect(stored(bob)).not.toMatch(/zelda|\b77 Quince|王小美|中山路/i);
  expect(stored(bob)).toContain('••••就是••••，住在••••, not at 177 Quince Lane');
  expect(stored(yan)).toContain('•••• ordered •••• to 77 Quince Lane');
  expect(stored(other)).toContain('another Zelda Quarry');
});

test('a guest who named her keeps his conversation, and no byte of her is left in it or anywhere', async () => {
  const dead = await startFake(() => ({ status: 500, body: '' }));
  const shop = await openShop({ settings: { webhooks: { crm: { url: dead.url, secret: SECRET } } } });
  const [sam, mei, folder] = [await samAsksForMei(shop), await shop.guest(), scratchFolder()];
  await mei.ask('Where is A-1057? mei@example.com');
  await sam.ask('Let me talk to a person about mei@example.com');
  await expect.poll(async () => (await shop.api('/search?q=wombat')).conversations).toHaveLength(1);
  copyFileSync(join(shop.dataDir, 'orders.db'), join(shop.dataDir, 'backup.db.damaged'));
  mkdirSync(join(shop.dataDir, 'scratch/left'), { recursive: true });
  writeFileSync(join(shop.dataDir, 'scratch/left/tables.db'), MEI.email);

  await run(shop, ['export', folder, '--email', MEI.email]);
  const erased = await run(shop, ['erase', '--email', MEI.email]);

  expect(readFileSync(join(folder, 'customer.json'), 'utf8')).not.toMatch(new RegExp(`7788|${SAMS.id}`));
  expect(erased).toMatchObject({
    code: 0,
    conversations: [mei.conversationId],
    mentionedIn: [sam.conversationId],
  });
  await expect.poll(() => filesHolding(shop, MEIS)).toEqual([]);
  const { messages } = await entryOf(shop, sam);
  expect(messages.flatMap(({ orders = [] }) => orders.map(({ id }) => id))).toEqual([SAMS.id]);
  expect(await textsOf(shop, sam)).toContain('My phone is 555-201-7788. Do you gift-wrap a wombat for ••••?');
  expect((await shop.api('/search?q=wombat')).conversations).toHaveLength(1);
  expect((await shop.api('/search?q=mei')).conversations).toEqual([]);
  expect((await (await shop.signIn(SAM)).ask(`Where is ${SAMS.id}?`)).orders).toHaveLength(1);

  const file = scratchFile(
    'old.jsonl',
    sampleOrders()
      .map((order) => JSON.stringify(order))
      .join('\n'),
  );
  const imported = await runCommand(['import', file], environmentOf({ dataDir: shop.dataDir }));
  expect([imported.code, filesHolding(shop, MEIS)]).toEqual([0, []]);
});

test("what a model was shown of her order goes too, and so do the analyst's results", async () => {
  const model = await startModel(
    calls(['get_order', { orderId: 'A-1042', email: MEI.email }]),
    replies(orderPart('A-1042')),
    says('Nothing to add.'),
  );
  const shop = await openShop({ model });
  const guest = await shop.guest();
  await guest.ask("My sister's order is A-1042, and her email is mei@example.com");
  await shop.api('/analyses', { question: 'Who ordered most?', mode: 'react' });
  expect((await shop.api('/analyses')).analyses).toHaveLength(1);

  const erased = await run(shop, ['erase', '--email', MEI.email]);

  expect(erased.conversations).toEqual([]);
  await expect.poll(async () => (await shop.api('/analyses')).analyses).toEqual([]);
  await expect.poll(() => filesHolding(shop, MEIS)).toEqual([]);
  expect(JSON.stringify(shop.conversations.journal.all(guest.conversationId))).not.toMatch(
    /headphones|299\.00/,
  );
});

test('an address that an earlier version took from a mention does not make the conversation hers', async () => {
  const dataDir = scratchFolder();
  const database = openDatabase(join(dataDir, 'journal.db'));
  const journal = new Journal(database);
  const typed = (text) => ({
    type: 'message',
    message: { author: 'customer', text },
    sender: { network: '' },
  });
  const contact = (email) => ({ type: 'contact', email });
  journal.append('ben', () => [
    typed('ben@example.com'),
    contact('ben@example.com'),
    typed('I already wrote to mei@example.com'),
    contact(MEI.email),
  ]);
  journal.append('typed', () => [typed('mei@example.com'), contact(MEI.email)]);
  journal.append('form', () => [typed('A person, please'), contact(MEI.email)]);

  const erased = await run({ dataDir }, ['erase', '--email', MEI.email]);

  expect([erased.conversations.sort(), journal.state('ben').replyEmail]).toEqual([
    ['form', 'typed'],
    'ben@example.com',
  ]);
  database.close();
  expect(filesHolding({ dataDir }, MEIS)).toEqual([]);
});

test('an old copy of a row, which SQLite left behind when it moved the row, goes too', async () => {
  const dataDir = scratchFolder();
  const path = join(dataDir, 'orders.db');
  const store = new EmbeddedOrders(path);
  await store.save(sampleOrders());
  store.close();
  // Which rows leave one depends on the history of the file, so here it is put where they are found.
  const bytes = readFileSync(path);
  const pageSize = bytes.readUInt16BE(16);
  bytes.write('A-1042c_17mei@example.comA-1042', bytes.length - pageSize / 2);
  writeFileSync(path, bytes);

  const erased = await run({ dataDir }, ['erase', '--email', MEI.email]);

  expect([erased.isComplete, filesHolding({ dataDir }, MEIS)]).toEqual([true, []]);
  expect(column({ dataDir }, 'orders.db', 'SELECT email FROM orders')).toContain(SAM.email);
});

test('databases that were set aside go, and so does what a kill left of an upload', async () => {
  const [erasedIn, startedIn] = [scratchFolder(), scratchFolder()];
  const strays = [
    'insights.db.damaged',
    'journal.db.replaced',
    'journal.db.replaced-wal',
    'backup.db.repair-wal',
  ];
  for (const name of strays) writeFileSync(join(erasedIn, name), MEI.email);
  for (const dataDir of [erasedIn, startedIn]) {
    mkdirSync(join(dataDir, 'files'));
    writeFileSync(join(dataDir, 'files', `${randomUUID()}.partial`), 'half a photo');
  }

  await run({ dataDir: erasedIn }, ['erase', '--email', MEI.email]);
  await openShop({ dataDir: startedIn });

  expect(filesHolding({ dataDir: erasedIn }, /mei@|half a photo/)).toEqual([]);
  expect(filesHolding({ dataDir: startedIn }, /half a photo/)).toEqual([]);
});

test('she is found by her email although her token named only her id', async () => {
  const shop = await openShop();
  const mei = await waiting(shop.signIn({ sub: MEI.sub }));

  expect((await run(shop, ['erase', '--email', MEI.email])).conversations).toEqual([mei.conversationId]);
});

needs('mongod')("with Holdline's own collection", () => {
  test("an erasure in an outage takes all that the shop wrote of her, and neither a look-alike's order nor her next", async () => {
    const mongo = await startMongo();
    const shop = await openShop({ mongo, ownProcess: true });
    const orders = () => mongo.db.collection('orders');
    await orders().insertMany([
      { _id: 7, id: 'B-1', status: 'shipped', email: ' MEI@Example.com ', phone: '555-0199' },
      { _id: 'unreadable', email: MEI.email, phone: '555-0199' },
      { id: 'B-2', status: 'shipped', email: 'm.ei@example.com' },
    ]);
    const [sam, folder] = [await samAsksForMei(shop), scratchFolder()];
    await untilDelivered(shop);
    await run(shop, ['export', folder, '--email', MEI.email], { mongo });
    expect(readFileSync(join(folder, 'customer.json'), 'utf8').match(/555-0199|B-2/g)).toEqual([
      '555-0199',
      '555-0199',
    ]);
    await mongo.kill();
    await sam.send('Please tell mei@example.com');

    const erased = await run(shop, ['erase', '--email', MEI.email], { mongo, isDown: true });
    await shop.kill();
    await mongo.start();
    await orders().insertOne({
      id: 'B-3',
      status: 'pending',
      customerId: MEI.sub,
      email: MEI.email,
      placedAt: new Date(),
    });
    const again = await openShop({ mongo, orders: null, dataDir: shop.dataDir });

    expect([erased.isComplete, erased.notes[1]]).toEqual([
      false,
      expect.stringMatching(/orders did not answer/),
    ]);
    await expect.poll(() => orders().distinct('id', { email: /m\.?ei@/i })).toEqual(['B-2', 'B-3']);
    await orders().deleteOne({ id: 'B-3' });
    await untilDelivered(again);
    await expect.poll(() => everythingIn(mongo)).not.toMatch(MEIS);
    expect(await everythingIn(mongo)).toMatch(/Please tell ••••/);
  });
});

needs('mongod', 'valkey')('with two nodes', () => {
  test('what a node that was away had not yet passed on is redacted on both', async () => {
    const { a, b, another, mongo, valkey } = await openNodes({
      ownMongo: true,
      ownProcess: true,
      leader: { ownProcess: false },
    });
    const sam = await samAsksForMei(b);
    await untilDelivered(b);
    await Promise.all([mongo.kill(), valkey.kill()]);
    await sam.send('Please tell mei@example.com');
    await b.kill();
    await Promise.all([mongo.start(), valkey.start()]);

    await run(a, ['erase', '--email', MEI.email], { mongo });
    const back = await another({ dataDir: b.dataDir, ownProcess: false });

    for (const node of [a, back]) {
      await expect.poll(() => textsOf(node, sam), { timeout: 90_000 }).toContain('Please tell ••••');
      await expect.poll(() => filesHolding(node, MEIS)).toEqual([]);
    }
    await expect.poll(() => everythingIn(mongo)).not.toMatch(MEIS);
  });
});
