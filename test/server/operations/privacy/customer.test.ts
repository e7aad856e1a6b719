import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { emptyLog, openDatabase } from '../../../../fallbacks/clients/sqlite.ts';
import { confirm, untilDelivered } from '../../../support/changes.ts';
import { identityOf, MEI, SAM } from '../../../support/customer.ts';
import { startFake } from '../../../support/fake-server.ts';
import { attach, PHOTO } from '../../../support/files.ts';
import { startMongo } from '../../../support/mongo.ts';
import { openNodes, transcript } from '../../../support/nodes.ts';
import { column, filesHolding, customerCommand as run } from '../../../support/privacy.ts';
import { needs } from '../../../support/programs.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { openShop } from '../../../support/shop.ts';

vi.setConfig({ testTimeout: 120_000 });

const MARKS = /mei@example\.com|Mei Lin|quokka/;
const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

/** The files whose bytes still tell of Mei, and her attachments. */
const traces = (shop) => [
  ...filesHolding(shop, MARKS),
  ...readdirSync(join(shop.dataDir, 'files')).map((name) => `files/${name}`),
];

const archived = async ({ db }) => JSON.stringify(await db.collection('holdline_events').find().toArray());

/** Mei signed in, Mei as a guest, and Sam. */
async function visit(shop) {
  const [mei, guest, sam] = [await shop.signIn(), await shop.guest(), await shop.signIn(SAM)];
  await mei.ask('Where is A-1042?');
  await mei.ask('What is your policy on a quokka?');
  await guest.ask('Where is A-1057? My email is Mei@Example.com');
  await sam.ask('Hello');
  const { file } = await attach(shop, { ...mei, resumeToken: await identityOf(MEI) }, PHOTO);
  await shop.api(`/conversations/${mei.conversationId}/notes`, { text: 'Keeps a quokka.' });
  await expect.poll(async () => (await shop.api('/search?q=quokka')).conversations).toHaveLength(1);
  return { mei, guest, sam, file, ids: [mei.conversationId, guest.conversationId].sort() };
}

test("an export has the customer's conversations, traces, notes, files and orders, and nobody else's", async () => {
  const shop = await openShop();
  const { ids, file } = await visit(shop);
  const folder = scratchFolder();

  const result = await run(shop, ['export', folder, '--id', MEI.sub]);

  const text = readFileSync(join(folder, 'customer.json'), 'utf8');
  const { conversations, orders } = JSON.parse(text);
  expect([result.code, conversations.map(({ id }) => id).sort()]).toEqual([0, ids]);
  expect(conversations.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
    expect.arrayContaining(['message', 'turn', 'note']),
  );
  expect(orders.map(({ id }) => id)).toContain('A-1042');
  expect(text).not.toMatch(/sam@example|tokenHash/);
  expect(readFileSync(join(folder, 'files', file.id, file.name))).toEqual(PHOTO);
  expect((await run(shop, ['export', folder, '--id', MEI.sub])).stderr).toMatch(/is not empty/);
});

test('an erasure leaves no byte in the data folder, outlasts the mirror, and spares others', async () => {
  const dead = await startFake(() => ({ status: 500, body: '' }));
  const settings = {
    webhooks: { crm: { url: dead.url, secret: SECRET } },
    orders: { reconcileEveryMs: 100 },
  };
  const shop = await openShop({ settings, ownProcess: true });
  const { mei, guest, sam, ids } = await visit(shop);
  await guest.ask('I want to talk to a person');
  expect((await run(shop, ['erase', '--email', MEI.email, '--dry-run'])).conversations.sort()).toEqual(ids);
  expect(traces(shop).sort().join()).toMatch(/backup\.db.*files.*insights\.db.*journal\.db.*orders\.db/);
  expect((await shop.status()).outbox.pending).toBeGreaterThan(0);
  const orders = (await shop.status()).backup.orders;

  const result = await run(shop, ['erase', '--email', 'MEI@example.com']);

  expect(result).toMatchObject({
    code: 0,
    isComplete: true,
    notes: [
      expect.stringMatching(/under way: A-1057/),
      expect.stringMatching(/systems are untouched.*backup files/),
    ],
  });
  await expect.poll(() => mei.socket.connected).toBe(false);
  const erasedAt = new Date().toISOString();
  await expect.poll(async () => (await shop.status()).backup.asOf > erasedAt).toBe(true);
  await expect.poll(() => traces(shop)).toEqual([]);
  // A slow start queues webhooks about the backup store, which are no customer's.
  expect(column(shop, 'journal.db', "SELECT lane FROM outbox WHERE lane NOT LIKE 'source %'")).toEqual([]);
  expect((await shop.status()).backup.orders).toBe(orders - result.orders.length);
  expect(await transcript(shop, sam)).toHaveLength(2);

  const back = await shop.signIn();
  expect([ids.includes(back.conversationId), back.messages]).toEqual([false, []]);
  expect((await back.ask('Where is A-1042?')).orders).toBeUndefined();
});

/** Holds a file's present state open, as a backup or an analysis does. */
function startReading(path) {
  const reader = openDatabase(path);
  onTestFinished(() => void reader.close());
  reader.exec('BEGIN; SELECT * FROM sqlite_schema');
  return () => reader.exec('COMMIT');
}

test('emptying a log does not wait for a reader, and says that it is not done', () => {
  const path = join(scratchFolder(), 'any.db');
  const database = openDatabase(path);
  onTestFinished(() => void database.close());
  database.exec('CREATE TABLE notes (text)');
  const stopReading = startReading(path);
  database.pragma('busy_timeout = 30000');
  const startedAtMs = Date.now();

  expect(emptyLog(database)).toBe(false);
  expect(Date.now() - startedAtMs).toBeLessThan(30_000);

  stopReading();
  expect([emptyLog(database), statSync(`${path}-wal`).size]).toEqual([true, 0]);
  expect(database.pragma('busy_timeout', { simple: true })).toBeGreaterThan(0);
});

test('an erasure beside a reader says so, holds up no other, and is finished when the reader is', async () => {
  const shop = await openShop();
  const { sam } = await visit(shop);
  const readers = ['journal.db', 'insights.db', 'backup.db'].map((file) =>
    startReading(join(shop.dataDir, file)),
  );

  const result = await run(shop, ['erase', '--email', MEI.email]);

  expect(result).toMatchObject({ code: 0, isComplete: false });
  expect(result.notes[0]).toMatch(/Something is reading/);
  await run(shop, ['erase', '--conversation', sam.conversationId]);
  await expect.poll(() => sam.socket.connected).toBe(false);
  for (const stopReading of readers) stopReading();
  await expect.poll(() => traces(shop)).toEqual([]);
});

test('an erasure works on a data folder that no service has run on', async () => {
  const result = await run({ dataDir: scratchFolder() }, ['erase', '--email', MEI.email]);

  expect(result).toMatchObject({ code: 0, isComplete: true });
});

test('a refund that is still owed stops an erasure until it is forced, and a customer must be named', async () => {
  const shop = await openShop();
  const mei = await shop.signIn();
  await confirm(mei, await mei.ask('Cancel order A-1057'));

  expect(await run(shop, ['erase'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/--email, --id or/),
  });
  expect((await run(shop, ['erase', '--id', MEI.sub])).stderr).toMatch(
    /work to do\. Cancel order A-1057.*: pay the refund of \d+\.\d\d.*--force/,
  );
  expect(await transcript(shop, mei)).not.toEqual([]);

  await run(shop, ['erase', '--id', MEI.sub, '--force']);
  expect([await transcript(shop, mei), (await shop.api('/changes?list=all')).changes]).toEqual([[], []]);
});

needs('mongod')('with MongoDB', () => {
  test('an erasure during an outage reaches the archive afterwards, also what only the archive holds', async () => {
    const mongo = await startMongo();
    const earlier = await openShop({ mongo });
    await (await earlier.guest()).ask('Where is A-1042? I am mei@example.com');
    await untilDelivered(earlier);
    await earlier.stop();
    const shop = await openShop({ mongo });
    const { mei, sam } = await visit(shop);
    await untilDelivered(shop);
    await mongo.kill();
    await mei.send('My quokka is waiting.');

    const exported = await run(shop, ['export', scratchFolder(), '--email', MEI.email], {
      mongo,
      isDown: true,
    });
    const erased = await run(shop, ['erase', '--email', MEI.email], { mongo, isDown: true });

    for (const result of [exported, erased]) {
      expect(result).toMatchObject({ code: 0, isComplete: false, conversations: { length: 2 } });
      expect(result.notes[0]).toMatch(/archive did not answer/);
    }
    await expect.poll(() => traces(shop)).toEqual([]);
    await mongo.start();
    await expect.poll(() => archived(mongo)).not.toMatch(MARKS);
    await untilDelivered(shop);
    expect(await archived(mongo)).toContain(sam.conversationId);
    await expect
      .poll(() => mongo.db.collection('orders').distinct('email'))
      .toEqual(['ana@example.com', SAM.email]);
  });
});

needs('mongod', 'valkey')('with two nodes', () => {
  test('an erasure on one reaches the other, which was stopped at the time', async () => {
    const { a, b, another, mongo } = await openNodes();
    const { mei } = await visit(b);
    await untilDelivered(b);
    await expect.poll(async () => (await a.api('/search?q=quokka')).conversations).toHaveLength(1);
    await b.stop();

    await run(a, ['erase', '--email', MEI.email], { mongo });
    const back = await another({ dataDir: b.dataDir });

    await expect.poll(() => [traces(a), traces(back)]).toEqual([[], []]);
    expect([
      await transcript(back, mei),
      await mongo.db.collection('holdline_files').countDocuments(),
    ]).toEqual([[], 0]);
    expect(await archived(mongo)).not.toMatch(MARKS);
  });
});
