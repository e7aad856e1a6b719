import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../../fallbacks/clients/sqlite.ts';
import { Archive } from '../../../../server/conversations/archive.ts';
import { Journal } from '../../../../server/conversations/journal.ts';
import { SWEEP_BATCH, Tombstones } from '../../../../server/operations/privacy/tombstones.ts';
import { untilDelivered } from '../../../support/changes.ts';
import { MEI } from '../../../support/customer.ts';
import { sharedMongo } from '../../../support/mongo.ts';
import { transcript } from '../../../support/nodes.ts';
import { needs } from '../../../support/programs.ts';
import { quietLog, scratchFolder } from '../../../support/scratch.ts';
import { openShop, settingsFrom } from '../../../support/shop.ts';

vi.setConfig({ testTimeout: 120_000 });

const settings = { retention: { days: 30 } };
const NOTE = { type: 'note', text: 'Called.' };

const refund = (id, step, needsFollowUp) => ({
  type: 'action',
  key: `action:${id}:${step}`,
  step,
  action: { id, stage: 'done', change: { kind: 'cancel', orderId: 'A-1057' }, summary: '', needsFollowUp },
});

/** Each entry is a conversation's id, an age in days, and what happened then. */
function write(database, entries) {
  const journal = new Journal(database);
  const today = Date.now();
  const writeAll = database.transaction(() =>
    entries.flatMap(([id, days, draft = NOTE]) => {
      vi.setSystemTime(today - days * 86_400_000);
      return journal.append(id, () => [draft]);
    }),
  );
  const events = writeAll();
  vi.useRealTimers();
  database.close();
  return events;
}

function folderWith(...entries) {
  const dataDir = scratchFolder();
  write(openDatabase(join(dataDir, 'journal.db')), entries);
  return dataDir;
}

function archiveWith({ db }, ...entries) {
  const events = write(openDatabase(':memory:'), entries);
  return db
    .collection('holdline_events')
    .insertMany(events.map(({ id, ...event }) => ({ _id: id, ...event })));
}

const archivedIds = ({ db }) => db.collection('holdline_events').distinct('conversationId');

test('reading a mention leaves a conversation idle', () => {
  const journal = new Journal(openDatabase(':memory:'));
  for (const id of ['read', 'noted']) journal.append(id, () => [NOTE]);
  vi.setSystemTime(Date.now() + 1000);
  const [{ id: limit }] = journal.append('read', () => [
    { type: 'mention_read', noteId: '1', by: { id: 'kim', name: 'Kim' } },
  ]);
  vi.setSystemTime(Date.now() + 1000);
  journal.append('noted', () => [NOTE]);
  vi.useRealTimers();

  expect(journal.activity.idleBefore(limit)).toEqual(['read']);
  expect(['read', 'noted'].map((id) => journal.activity.isIdleSince(id, limit))).toEqual([true, false]);
});

test('a customer who returns while retention works through a backlog keeps their conversation', async () => {
  const backlog = Array.from({ length: SWEEP_BATCH * 2 }, (_, index) => [`idle-${index}`, 40]);
  const dataDir = folderWith(...backlog, ['returning', 40], ['unvisited', 40]);
  const { conversations } = await openShop({ dataDir, settings, orders: null });

  // The first erasure of the backlog is the moment of the return.
  const written = await new Promise((resolve) =>
    conversations.once('erased', () => resolve(conversations.append('returning', () => [NOTE]))),
  );

  await expect.poll(() => conversations.journal.state('unvisited')).toBeUndefined();
  expect([written.length, conversations.journal.all('returning').length]).toEqual([1, 2]);
});

test.each([
  ['a customer', async (_shop, mei) => (await mei.send('Are you there?')).error],
  [
    'staff',
    async (shop, mei) =>
      (await shop.api(`/conversations/${mei.conversationId}/notes`, { text: NOTE.text })).error,
  ],
])('between a tombstone and its sweep, nothing from %s is acknowledged', async (_who, writeTo) => {
  const shop = await openShop();
  const mei = await shop.signIn(MEI);
  await mei.ask('Hello');
  const desk = openDatabase(join(shop.dataDir, 'desk.db'));
  onTestFinished(() => void desk.close());

  // The sweep is told that it has passed this tombstone, and so never comes.
  desk.exec("REPLACE INTO swept VALUES ('here', 1)");
  new Tombstones(desk).addConversations([mei.conversationId]);

  expect((await writeTo(shop, mei))?.message).toMatch(/has been erased/);
  expect(await transcript(shop, mei)).toEqual([]);
});

needs('mongod')('with MongoDB', () => {
  test('retention erases what has been idle too long, here and where only the archive has it', async () => {
    const mongo = await sharedMongo();
    await archiveWith(mongo, ['aged-50', 50], ['aged-20', 20]);

    const shop = await openShop({ mongo, settings, dataDir: folderWith(['aged-31', 31], ['aged-29', 29]) });

    await untilDelivered(shop);
    await expect.poll(() => archivedIds(mongo)).toEqual(['aged-20', 'aged-29']);
    await expect.poll(async () => (await shop.api('/conversations/aged-31')).httpStatus).toBe(404);
  });

  test('retention keeps what the archive alone knows to be recent or unfinished', async () => {
    const mongo = await sharedMongo();
    await archiveWith(
      mongo,
      ['continued', 2],
      ['owed', 50, refund('a', 'applied', true)],
      ['paid', 50, refund('b', 'applied', true)],
      ['paid', 49, refund('b', 'followed_up', false)],
    );
    const dataDir = folderWith(['continued', 40], ['idle', 40]);

    const shop = await openShop({ mongo, settings, dataDir });

    await untilDelivered(shop);
    await expect.poll(() => shop.conversations.journal.state('idle')).toBeUndefined();
    await expect.poll(() => archivedIds(mongo)).toEqual(['continued', 'owed']);
    expect(shop.conversations.journal.state('continued')).toBeDefined();
  });

  test('events that were on their way during an erasure do not stay in the archive', async () => {
    const mongo = await sharedMongo();
    const { mongodb } = settingsFrom({ mongo });
    const archive = new Archive({ ...mongodb, uri: mongo.uri }, quietLog, {
      isErased: (id) => id === 'erased',
      redactedCopyOf: () => undefined,
    });
    onTestFinished(() => archive.close());

    const events = write(openDatabase(':memory:'), [
      ['erased', 0],
      ['kept', 0],
    ]);
    for (const event of events) await archive.deliver([JSON.stringify(event)]);

    expect(await archivedIds(mongo)).toEqual(['kept']);
  });

  test('an event that was on its way during a redaction is redacted in the archive', async () => {
    const mongo = await sharedMongo();
    const { mongodb } = settingsFrom({ mongo });
    const sent = { id: '1', conversationId: 'c', type: 'message', message: { text: 'Tell mei@example.com' } };
    const redacted = { ...sent, message: { text: 'Tell ••••' }, isRedacted: true };
    let inJournal: object | undefined;
    const erasures = { isErased: () => false, redactedCopyOf: () => inJournal };
    const archive = new Archive({ ...mongodb, uri: mongo.uri }, quietLog, erasures);
    onTestFinished(() => archive.close());

    const delivery = archive.deliver([JSON.stringify(sent)]);
    inJournal = redacted;
    await delivery;

    expect(await mongo.db.collection('holdline_events').distinct('message.text')).toEqual(['Tell ••••']);
  });
});
