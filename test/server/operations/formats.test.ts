import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { EVENT_VERSION } from '../../../server/conversations/events.ts';
import { untilDelivered } from '../../support/changes.ts';
import { runCommand } from '../../support/command.ts';
import { sharedMongo } from '../../support/mongo.ts';
import { needs } from '../../support/programs.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { environmentOf, openShop } from '../../support/shop.ts';

const NEWER = 1_000;

/** The embedded primary is left out: trouble with it is an outage, and no reason not to start. */
const NEEDED_TO_START = [
  'backup-products.db',
  'backup.db',
  'desk.db',
  'insights.db',
  'journal.db',
  'knowledge.db',
];

const refusalOf = (file) =>
  new RegExp(`/${file} was written by a newer Holdline \\(\\w+ format ${NEWER}; .*\\)\\. Upgrade Holdline`);

function inDatabase(path, use) {
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

const versionsIn = (path) =>
  inDatabase(path, (database) => database.prepare('SELECT version FROM migrations').pluck().all());

const makeNewer = (path) =>
  inDatabase(path, (database) => database.exec(`UPDATE migrations SET version = ${NEWER}`));

async function usedDataFolder() {
  const shop = await openShop({ locked: true, dataDir: scratchFolder() });
  await shop.stop();
  return shop.dataDir;
}

test('every database carries a format version, and a newer one stops the start and is left as it is', async () => {
  const used = await usedDataFolder();
  const databases = readdirSync(used).filter((name) => name.endsWith('.db'));
  expect(databases.sort()).toEqual([...NEEDED_TO_START, 'orders.db']);

  for (const file of NEEDED_TO_START) {
    const dataDir = scratchFolder();
    cpSync(used, dataDir, { recursive: true });
    makeNewer(join(dataDir, file));

    const { code, stderr } = await runCommand(['serve'], environmentOf({ dataDir }));

    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(refusalOf(file)) });
    expect(new Set(versionsIn(join(dataDir, file)))).toEqual(new Set([NEWER]));
  }
}, 180_000);

test('a newer embedded primary is down with that cause, and the backup answers', async () => {
  const dataDir = await usedDataFolder();
  makeNewer(join(dataDir, 'orders.db'));

  const shop = await openShop({ dataDir, orders: null });
  await shop.until('embedded', 'down');

  expect((await shop.status()).sources[0].cause).toMatch(refusalOf('orders.db'));
  expect((await (await shop.signIn()).ask('Where is A-1042?')).sources).toMatchObject([{ backup: true }]);
});

test('a backup that holds a newer journal is not restored', async () => {
  const [used, folder, dataDir] = [await usedDataFolder(), scratchFolder(), scratchFolder()];
  makeNewer(join(used, 'journal.db'));
  await runCommand(['backup', folder], { HOLDLINE_DATA_DIR: used });

  const { stderr } = await runCommand(['restore', folder], { HOLDLINE_DATA_DIR: dataDir });

  expect(stderr).toMatch(refusalOf('journal.db'));
  expect(readdirSync(dataDir)).toEqual(['service.lock']);
});

needs('mongod')('the archive', () => {
  test('holds a version in every event, and a conversation with a newer one is not read at all', async () => {
    const mongo = await sharedMongo();
    const events = mongo.db.collection('holdline_events');
    const first = await openShop({ mongo });
    const mei = await first.signIn();
    await mei.ask('Where is A-1042?');
    await untilDelivered(first);
    await first.stop();
    expect(await events.distinct('version')).toEqual([EVENT_VERSION]);
    expect(await events.countDocuments({ version: { $exists: false } })).toBe(0);

    await events.updateOne({ type: 'turn' }, { $set: { version: NEWER } });
    const { conversations } = await openShop({ mongo });

    await expect
      .poll(() => conversations.load(mei.conversationId).catch((error) => error.message))
      .toMatch(/written by a newer Holdline/);
    expect(conversations.journal.state(mei.conversationId)).toBeUndefined();
  });
});
