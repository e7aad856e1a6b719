import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isInSnapshot } from '../../../server/operations/snapshots/contents.ts';
import { restoreSnapshot } from '../../../server/operations/snapshots/restore.ts';
import { takeSnapshot } from '../../../server/operations/snapshots/take.ts';
import { confirm, listed, orderIn, reaches, untilDelivered } from '../../support/changes.ts';
import { runCommand } from '../../support/command.ts';
import { startFake } from '../../support/fake-server.ts';
import { attach, download, PHOTO } from '../../support/files.ts';
import { blocksOf, settingsIn } from '../../support/guides.ts';
import { calls } from '../../support/model.ts';
import { sharedMongo } from '../../support/mongo.ts';
import { runProcess, startProcess } from '../../support/process.ts';
import { needs } from '../../support/programs.ts';
import { scratchFile, scratchFiles, scratchFolder } from '../../support/scratch.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';
import { hire, signInStaff } from '../../support/staff.ts';
import { optionsOf, shopOn } from '../../tools/shops/connected.ts';
import { startApi } from '../../tools/shops/fakes/http.ts';

const newFolder = () => join(scratchFolder(), 'new');
const holdline = (dataDir, ...args) => runCommand(args, { HOLDLINE_DATA_DIR: dataDir });
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : []);
const refusal = (cause) => ({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });

async function backupOf({ dataDir }) {
  const folder = newFolder();
  await takeSnapshot(dataDir, folder);
  return folder;
}

async function restored(folder) {
  const dataDir = newFolder();
  await restoreSnapshot(folder, dataDir);
  return dataDir;
}

const openRestored = async (folder, options = {}) =>
  openShop({ ...options, orders: null, dataDir: await restored(folder) });

async function shopWithPhoto() {
  const shop = await openShop();
  const guest = await shop.guest();
  return { shop, guest, ...(await attach(shop, guest, PHOTO)) };
}

describe('a restored shop', () => {
  test('has its conversations, accounts, attachments and orders', async () => {
    const { shop, guest, file } = await shopWithPhoto();
    const kim = await hire(shop, 'kim');
    const mei = await shop.signIn();
    await confirm(mei, await mei.ask('Cancel order A-1057'));
    const { messages } = await shop.api(`/conversations/${mei.conversationId}`);
    const [folder, dataDir] = [newFolder(), newFolder()];

    expect(await holdline(shop.dataDir, 'backup', folder)).toMatchObject({ code: 0, stderr: '' });
    expect(await holdline(dataDir, 'restore', folder)).toMatchObject({ code: 0, stderr: '' });
    const after = await openShop({ dataDir, orders: null, locked: true });

    const meiAgain = await after.signIn();
    expect(meiAgain.messages.map(({ id }) => id)).toEqual(messages.map(({ id }) => id));
    expect((await meiAgain.ask('Where is A-1057?')).orders).toMatchObject([{ status: 'cancelled' }]);
    expect((await signInStaff(after.url, kim)).id).toBe(kim.id);
    const photo = await download(after, guest.resumeToken, file.id);
    expect(Buffer.from(await photo.arrayBuffer())).toEqual(PHOTO);
  });

  test('has the secrets that Holdline made, and what was imported into the backup store', async () => {
    const dataDir = scratchFolder();
    const orders = scratchFile('orders.jsonl', '{"id":"B-1","status":"shipped"}\n');
    await (await startProcess(['serve'], { HOLDLINE_DATA_DIR: dataDir })).kill('SIGTERM');
    expect(await holdline(dataDir, 'import', orders, '--backup')).toMatchObject({ code: 0 });

    const after = await restored(await backupOf({ dataDir }));

    for (const secret of ['api-key', 'identity-secret'])
      expect(readFileSync(join(after, secret))).toEqual(readFileSync(join(dataDir, secret)));
    expect(readFileSync(join(after, 'backup.db'), 'latin1')).toContain('"id":"B-1"');
  });

  test('has every message that was acknowledged before a backup taken under load, and answers each once', async () => {
    const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
    const mei = await shop.signIn();
    const sent = [(await mei.ask('Where is A-1042?')).replyTo];
    let isCopying = true;
    const folder = newFolder();
    const copying = runProcess(['backup', folder], { HOLDLINE_DATA_DIR: shop.dataDir }).finally(() => {
      isCopying = false;
    });
    while (isCopying) sent.push((await mei.ask('Where is A-1042?')).replyTo);

    expect(await copying).toMatchObject({ code: 0 });
    const after = await openRestored(folder);

    const stored = () =>
      after.conversations.journal
        .events(mei.conversationId, ['message'])
        .map(({ id, message }) => ({ id, ...message }));
    const asked = stored().flatMap(({ id, author }) => (author === 'customer' ? id : []));
    expect(asked).toEqual(sent.slice(0, Math.max(asked.length, 1)));
    await expect.poll(() => stored().flatMap(({ replyTo }) => replyTo ?? [])).toEqual(asked);
  });
});

describe('a change that was open in the backup', () => {
  test('is applied to the embedded primary, which went back with it', async () => {
    const shop = await openShop();
    const mei = await shop.signIn();
    shop.primary.close();
    await shop.until('embedded', 'down');
    await confirm(mei, await mei.ask('Cancel order A-1057'), 'queued');

    const after = await openRestored(await backupOf(shop));

    await untilDelivered(after);
    expect(await orderIn(after, 'A-1057')).toMatchObject({ status: 'cancelled' });
  });

  needs('mongod')('on MongoDB', () => {
    test('is found done, and not applied again', async () => {
      const mongo = await sharedMongo();
      const shop = await openShop({ mongo, settings: { changes: { approvalAbove: 1 } } });
      const mei = await shop.signIn();
      const card = await mei.ask('Cancel order A-1057');
      await confirm(mei, card, 'awaiting_approval');
      const folder = await backupOf(shop);
      await shop.api(`/changes/${card.action.id}/approve`, {});
      await reaches(mei, card, 'done');
      await shop.stop();

      const after = await openRestored(folder, { mongo });
      await after.api(`/changes/${card.action.id}/approve`, {});

      await expect.poll(() => listed(after, 'all')).toMatchObject([{ stage: 'done' }]);
      const { holdline: marks } = await mongo.db.collection('orders').findOne({ id: 'A-1057' });
      expect(marks.changes).toMatchObject([{ id: card.action.id }]);
    });
  });

  test.each([
    ['was made since', true, 'done'],
    ['does not show', false, 'with_staff'],
  ])('and %s in an API is read back, and not sent', async (_title, isMadeSince, stage) => {
    const api = await startApi();
    const { shop, mei } = await shopOn(api);
    const card = await mei.ask('Cancel order A-1057');
    api.cut();
    await confirm(mei, card, 'queued');
    const folder = await backupOf(shop);
    if (!isMadeSince) await shop.stop();
    api.restore();
    if (isMadeSince) await reaches(mei, card, 'done');
    await shop.stop();

    const after = await openRestored(
      folder,
      optionsOf(api, { settings: { changes: { deadlineMs: 6_000 } } }),
    );

    await expect.poll(() => listed(after, 'all')).toMatchObject([{ stage }]);
    expect(api.requests.filter(api.isWrite)).toHaveLength(Number(isMadeSince));
  });

  test("and is confirmed a second time does not call the shop's tool again", async () => {
    const crm = await startFake(() => ({ body: {} }));
    const settings = settingsIn(blocksOf('tools.md', 'yaml')[1], { 'https://crm.shop.example': crm.url });
    const note = calls(['add_gift_note', { orderId: 'A-1057', note: 'Happy birthday!' }]);
    const { shop, mei } = await shopWith([note], { settings });
    const card = await mei.ask('Add a note please');
    const folder = await backupOf(shop);
    await confirm(mei, card);
    await shop.stop();

    const meiAgain = await (await openRestored(folder, { settings })).signIn();
    await meiAgain.send('Confirm');

    await reaches(meiAgain, card, 'awaiting_approval');
    expect(crm.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  });
});

describe('holdline backup', () => {
  test('writes private files, and says what it holds and what it does not', async () => {
    const { shop, file } = await shopWithPhoto();
    writeFileSync(join(shop.dataDir, 'files/upload.partial'), 'half');
    const folder = newFolder();

    const { stdout } = await holdline(shop.dataDir, 'backup', folder);

    expect(stdout).toMatch(/Not in the backup:\n {2}the shop's primary.*\n {2}the archive in MongoDB/);
    const held = [
      'backup.db',
      'desk.db',
      'files',
      `files/${file.id}`,
      'journal.db',
      'manifest.json',
      'orders.db',
    ];
    expect(namesIn(folder)).toEqual(held);
    for (const place of [folder, await restored(folder)]) {
      const paths = ['.', ...namesIn(place)].filter((name) => name !== 'service.lock');
      expect(paths.filter((path) => statSync(join(place, path)).mode & 0o077)).toEqual([]);
    }
  });

  test('leaves out only what is built again', async () => {
    const { shop } = await shopWithPhoto();

    expect(
      namesIn(shop.dataDir).filter((name) => !isInSnapshot(name) && !/^files$|-(wal|shm)$/.test(name)),
    ).toEqual(['backup-products.db', 'insights.db', 'knowledge-for-commands.db']);
  });

  test('and restore print one value with --json', async () => {
    const { shop } = await shopWithPhoto();
    const [folder, dataDir] = [scratchFolder(), scratchFolder()];

    const made = JSON.parse((await holdline(shop.dataDir, 'backup', folder, '--json')).stdout);
    const taken = JSON.parse((await holdline(dataDir, 'restore', folder, '--json')).stdout);

    expect(made).toMatchObject({ folder, attachments: 1, files: expect.arrayContaining(['journal.db']) });
    expect(taken).toEqual({ ...made, dataDir, openChanges: 0 });
  });

  test('refuses a folder that holds something, a file, and a data folder that holds nothing', async () => {
    const { dataDir } = await openShop();
    const taken = scratchFiles({ 'notes.txt': 'mine' });

    expect(await holdline(dataDir, 'backup', taken)).toEqual(refusal(/is not empty/));
    await expect(takeSnapshot(dataDir, join(taken, 'notes.txt'))).rejects.toThrow(/Cannot create/);
    await expect(takeSnapshot(newFolder(), newFolder())).rejects.toThrow(/holds no data to back up/);
    expect(namesIn(taken)).toEqual(['notes.txt']);
  });

  test('names a damaged database, and leaves no half of a backup', async () => {
    const shop = await openShop();
    await shop.stop();
    writeFileSync(join(shop.dataDir, 'orders.db'), 'This is no database. '.repeat(100));
    const folder = newFolder();

    expect(await holdline(shop.dataDir, 'backup', folder)).toEqual(
      refusal(/orders\.db: file is not a database/),
    );
    expect(namesIn(folder)).toEqual([]);
  });
});

describe('holdline restore', () => {
  const inManifest = (change) => (folder) => {
    const path = join(folder, 'manifest.json');
    writeFileSync(path, JSON.stringify(change(JSON.parse(readFileSync(path, 'utf8')))));
  };
  const outside = ({ files: [first], ...rest }) => ({
    ...rest,
    files: [{ ...first, path: 'files/../../x' }],
  });

  test.each([
    ['is not there', (folder) => rmSync(folder, { recursive: true }), /it does not exist/],
    ['never finished', (folder) => rmSync(join(folder, 'manifest.json')), /never finished/],
    ['lacks a file', (folder) => rmSync(join(folder, 'files'), { recursive: true }), /files\/\w+ is missing/],
    ['has changed', (folder) => appendFileSync(join(folder, 'orders.db'), 'x'), /orders\.db does not match/],
    [
      'has a broken manifest',
      (folder) => appendFileSync(join(folder, 'manifest.json'), '}'),
      /cannot be read/,
    ],
    ['names a file elsewhere', inManifest(outside), /files\.0\.path: expected a file of the data folder/],
    ['is of a newer format', inManifest(() => ({ format: 2 })), /newer Holdline \(backup format 2;.*Upgrade/],
  ])('refuses a backup that %s, and restores nothing', async (_title, spoil, cause) => {
    const folder = await backupOf((await shopWithPhoto()).shop);
    const dataDir = newFolder();
    spoil(folder);

    await expect(restoreSnapshot(folder, dataDir)).rejects.toThrow(cause);
    expect(namesIn(dataDir).filter((name) => name !== 'service.lock')).toEqual([]);
  });

  test('refuses a data folder that is in use, or not empty', async () => {
    const shop = await openShop({ locked: true });
    const folder = await backupOf(shop);

    expect(await holdline(shop.dataDir, 'restore', folder)).toEqual(refusal(/Another Holdline is running/));
    await shop.stop();
    const before = namesIn(shop.dataDir);
    expect(await holdline(shop.dataDir, 'restore', folder)).toEqual(refusal(/is not empty\. Move it aside/));
    expect(namesIn(shop.dataDir)).toEqual(before);
  });

  test('clears away what a killed restore left', async () => {
    const folder = await backupOf(await openShop());
    const dataDir = scratchFiles({ '.restoring/api-key': 'half' });

    await restoreSnapshot(folder, dataDir);

    expect(namesIn(dataDir)).toEqual(['backup.db', 'desk.db', 'journal.db', 'orders.db', 'service.lock']);
  });
});
