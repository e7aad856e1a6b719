import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DataFolder } from '../../../server/settings/data-folder.ts';
import { packagePath } from '../../../server/settings/package-path.ts';
import { attach, PHOTO } from '../../support/files.ts';
import { runProcess } from '../../support/process.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';
import { environmentOf, openShop } from '../../support/shop.ts';

const modeOf = (path) => lstatSync(path).mode & 0o7777;
const everything = (folder) =>
  ['.', ...readdirSync(folder, { recursive: true })].map((name) => join(folder, name));
const openToOthers = (folder) => everything(folder).filter((path) => modeOf(path) & 0o077);
const readiness = (shop) => fetch(`${shop.url}/readyz`);

function remove(folder, ...names) {
  for (const name of names) rmSync(join(folder, name));
}

function replace(folder, name) {
  const other = join(folder, 'other');
  new Sqlite(other).exec('CREATE TABLE other (x)').close();
  renameSync(other, join(folder, name));
}

describe('a data folder that already exists', () => {
  test("becomes its owner's alone, with all that is or comes to be in it, also through a command", async () => {
    const dataDir = scratchFolder();
    chmodSync(dataDir, 0o755);
    const shop = await openShop({ dataDir });
    await attach(shop, await shop.guest(), PHOTO);
    expect(openToOthers(dataDir)).toEqual([]);
    await shop.stop();

    for (const path of everything(dataDir)) chmodSync(path, modeOf(path) | 0o044);
    await runProcess(['backup', scratchFolder()], { HOLDLINE_DATA_DIR: dataDir });
    expect(openToOthers(dataDir)).toEqual([]);
  });

  test("keeps its hands off what a link leads to, and off others' files in a folder like /tmp", () => {
    const [common, outside] = [scratchFolder(), scratchFile('outside', '')];
    const [theirs, ours] = [join(common, 'theirs.txt'), join(common, 'desk.db')];
    for (const path of [theirs, ours, outside]) writeFileSync(path, '');
    for (const path of [theirs, ours, outside]) chmodSync(path, 0o644);
    symlinkSync(outside, join(common, 'api-key'));
    chmodSync(common, 0o1777);

    new DataFolder(common);

    expect([common, theirs, outside, ours].map(modeOf)).toEqual([0o1777, 0o644, 0o644, 0o600]);
  });
});

describe('under a running service', () => {
  test.for([
    ['journal.db was deleted', (folder) => remove(folder, 'journal.db', 'journal.db-wal', 'journal.db-shm')],
    ['journal.db-wal was deleted', (folder) => remove(folder, 'journal.db-wal')],
    ['journal.db was replaced', (folder) => replace(folder, 'journal.db')],
    ['journal.db was overwritten', (folder) => writeFileSync(join(folder, 'journal.db'), '')],
    ['desk.db was deleted', (folder) => remove(folder, 'desk.db')],
  ])('%s: nothing more is acknowledged, and a restart has all that was', async ([cause, harm]) => {
    // Overwriting destroys the pages that are in the file. After a first start they are all still in the log.
    const shop = await openShop(cause.endsWith('overwritten') ? { dataDir: scratchFolder() } : {});
    const mei = await shop.signIn();
    const saveReply = (title) => shop.api('/saved-replies', { title, text: 'Hello' });
    await saveReply('before');
    await mei.ask('Where is A-1042?');

    harm(shop.dataDir);

    expect(await mei.send('And A-1019?')).toMatchObject({ ok: false, error: { code: 'unavailable' } });
    expect((await saveReply('after')).httpStatus).toBe(503);
    const ready = await readiness(shop);
    expect([ready.status, (await ready.json()).error.message]).toEqual([503, expect.stringContaining(cause)]);
    expect((await shop.status()).refusing).toContain(cause);

    await shop.stop();
    const again = await openShop({ dataDir: shop.dataDir });
    expect((await again.signIn()).messages.map(({ author }) => author)).toEqual(['customer', 'bot']);
    expect((await again.api('/saved-replies')).savedReplies).toMatchObject([{ title: 'before' }]);
    expect(existsSync(join(shop.dataDir, 'journal.db.replaced'))).toBe(cause.endsWith('replaced'));
  });

  test('a lock file that is deleted or replaced lets no second service in, and is taken again', async () => {
    const shop = await openShop({ ownProcess: true });
    const startSecond = () => new DataFolder(shop.dataDir).lock();
    // Stopped, so that it cannot take the lock again first.
    process.kill(shop.pid, 'SIGSTOP');
    try {
      remove(shop.dataDir, 'service.lock');
      expect(startSecond).toThrow(/Another Holdline is running/);
      replace(shop.dataDir, 'service.lock');
      expect(startSecond).toThrow(/Another Holdline is running/);
    } finally {
      process.kill(shop.pid, 'SIGCONT');
    }

    await expect.poll(shop.logs).toMatch(/service.lock was deleted or replaced/);
    expect(startSecond).toThrow(/Another Holdline is running/);
    expect((await (await shop.signIn()).ask('Where is A-1042?')).orders).toHaveLength(1);

    remove(shop.dataDir, 'journal.db');
    await expect.poll(shop.logs).toMatch(/journal.db was deleted.*\n.*put back/);
  });
});

test('a service starts over a garbled lock file, and beside a command that reads the journal', () => {
  const folder = new DataFolder(scratchFolder());
  writeFileSync(folder.file('service.lock'), 'not a database, whatever it once was');
  folder.lock()();

  const reader = new Sqlite(folder.file('journal.db'));
  onTestFinished(() => reader.close());
  reader.exec('PRAGMA journal_mode = WAL; CREATE TABLE events (x)');

  expect(() => folder.lock()()).not.toThrow();
});

test('a start with no room to write is refused, with the folder and the remedy', async () => {
  const earlier = await openShop({ locked: true });
  await earlier.stop();

  // No file may grow past 36 kB: room for SQLite's shared memory, and none for a message.
  const script = 'ulimit -f 72; exec "$0" "$1" serve';
  const child = spawn('/bin/sh', ['-c', script, process.execPath, packagePath('dist/server/cli/main.js')], {
    cwd: scratchFolder(),
    env: environmentOf({ dataDir: earlier.dataDir }),
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const complaint = text(child.stderr);

  const [code] = await Promise.race([once(child, 'exit'), once(child.stdout, 'data')]);

  expect(String(code)).toBe('1');
  expect(await complaint).toMatch(new RegExp(`Cannot write to ${earlier.dataDir}: .* Free some space`));
});

test('a journal that cannot be written is known before any message meets it', async () => {
  const shop = await openShop();
  const locker = new Sqlite(join(shop.dataDir, 'journal.db')).exec('BEGIN EXCLUSIVE');

  await expect.poll(async () => (await readiness(shop)).status).toBe(503);
  locker.close();

  expect((await readiness(shop)).status).toBe(200);
});
