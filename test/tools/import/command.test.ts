import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { asOfMsOf, optionsOf } from '../../../server/cli/import-flags.ts';
import { packagePath } from '../../../server/settings/package-path.ts';
import { loadSettings } from '../../../server/settings/settings.ts';
import { confirm, orderIn, withCard } from '../../support/changes.ts';
import { runCommand } from '../../support/command.ts';
import { sharedMongo, startMongo } from '../../support/mongo.ts';
import { needs, program } from '../../support/programs.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';

const EXAMPLE = packagePath('examples/orders.jsonl');
const HOUR_MS = 3_600_000;

/** Waits until the backup has the cancellation that the shop has made. */
async function untilMirrored({ dataDir }) {
  const backup = new Sqlite(join(dataDir, 'backup.db'));
  const cancelled = backup.prepare("SELECT count(*) FROM records WHERE body LIKE '%cancel_order%'").pluck();
  await expect.poll(() => cancelled.get()).toBe(1);
  backup.close();
}

function fileFrom(date, content = '') {
  const file = scratchFile('nightly.csv', content);
  utimesSync(file, date, date);
  return file;
}

test('imported orders can be asked about, and a repeat doubles nothing', async () => {
  const env = { HOLDLINE_DATA_DIR: scratchFolder() };
  const summary = { orders: 3, items: 4, totals: { USD: '348.00', EUR: '113.50' }, skipped: [] };
  const json = async (...args) => JSON.parse((await runCommand([...args, '--json'], env)).stdout);

  expect([await json('import', EXAMPLE), await json('import', EXAMPLE)]).toEqual([summary, summary]);

  const { reply, turn } = await json('ask', 'Where is a-1042?', '--as', 'mei@example.com');
  expect(reply.orders).toMatchObject([{ id: 'A-1042', status: 'shipped' }]);
  expect(turn.steps).toMatchObject([
    { name: 'built-in/order_status' },
    { name: 'get_order', outcome: 'found' },
    { kind: 'reply', parts: [{ type: 'order' }] },
  ]);
  expect((await json('ask', 'Where is a-1042?', '--as', 'sam@example.com')).reply.orders).toBeUndefined();
});

test('an undated export undoes no cancellation, in the primary or the backup, and its row is named', async () => {
  const { shop, mei, card } = await withCard();
  await confirm(mei, card);
  await untilMirrored(shop);
  await shop.stop();
  const file = scratchFile(
    'orders.csv',
    'Order,Status,Email\nB-1,shipped,\nA-1057,pending,mei@example.com\n',
  );
  const run = (...args) => runCommand([...args, '--json'], { HOLDLINE_DATA_DIR: shop.dataDir });

  const { stdout, stderr } = await run('import', file);
  expect(JSON.parse(stdout).kept).toEqual([{ row: 3, id: 'A-1057' }]);
  expect(stderr).toMatch(/Row 3: kept the change .* A-1057/);
  expect(JSON.parse((await run('import', file, '--backup')).stdout).backup.older).toBe(1);
});

describe.each([['embedded', false], ...(program('mongod') ? [['mongodb', true]] : [])])(
  'filling a lost %s primary again',
  (name, isMongo) => {
    test('takes a cancellation back from the backup, so it cannot be refunded twice', async () => {
      const mongo = isMongo ? await sharedMongo() : undefined;
      const { shop, mei, card } = await withCard({ mongo });
      await confirm(mei, card);
      await untilMirrored(shop);
      if (mongo) await mongo.db.collection('orders').drop();
      else rmSync(join(shop.dataDir, 'orders.db'));
      await shop.until(name, 'down');

      const file = scratchFile(
        'orders.jsonl',
        sampleOrders()
          .map((order) => JSON.stringify({ ...order, updatedAt: undefined }))
          .join('\n'),
      );
      const env = { HOLDLINE_DATA_DIR: shop.dataDir, MONGODB_URI: mongo?.uri };
      expect(JSON.parse((await runCommand(['import', file, '--json'], env)).stdout).kept).toMatchObject([
        { id: 'A-1057' },
      ]);
      await shop.until(name, 'up');

      expect(await orderIn(shop, 'A-1057')).toMatchObject({
        status: 'cancelled',
        changes: [{ id: card.action.id }],
      });
      expect((await mei.ask('Cancel order A-1057')).action).toBeUndefined();
    });
  },
);

test("a dry run of the manual's sample shows what it understood, and writes nothing", async () => {
  const [table, mapping] = ['own.csv', 'own.yaml'].map((name) => packagePath(`examples/import/${name}`));
  const env = { HOLDLINE_DATA_DIR: join(scratchFolder(), 'data') };

  const { stdout, stderr } = await runCommand(
    ['import', table, '--mapping', mapping, '--time-zone', 'Europe/Berlin', '--dry-run', '--json'],
    env,
  );

  expect(JSON.parse(stdout)).toEqual({ orders: 2, items: 3, totals: { EUR: '1313.00' }, skipped: [] });
  expect(stderr).toMatch(/semicolons.*total +← +Summe.*row 1 above.*day first.*decimal comma.*Berlin/s);
  expect(stderr).toContain('"placedAt": "2026-09-04T08:15:00Z"');
  expect(existsSync(env.HOLDLINE_DATA_DIR)).toBe(false);
  expect(readFileSync(packagePath('docs/import.md'), 'utf8')).toContain(readFileSync(mapping, 'utf8'));
});

test('a file of which no order can be read fails, and still lists every row', async () => {
  const file = scratchFile('a.csv', 'Order,Total\n1,many\n2,few\n');

  const { code, stdout, stderr } = await runCommand(['import', file, '--json']);

  expect(code).toBe(1);
  expect(stderr).toMatch(/No order could be read.*Row 2: Total on row 2 is "many"/);
  expect(JSON.parse(stdout)).toMatchObject({ orders: 0, skipped: [{ row: 2 }, { row: 3 }] });
});

test('beside a connected shop, orders go only into the backup', async () => {
  const env = {
    HOLDLINE_DATA_DIR: scratchFolder(),
    HOLDLINE_CONFIG: scratchFile(
      'holdline.yaml',
      'orders: { primary: { type: http, order: { url: "http://127.0.0.1:1/orders/{orderId}" } } }',
    ),
  };

  const refused = await runCommand(['import', EXAMPLE], env);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/orders\.primary.*Add --backup/) });

  expect((await runCommand(['import', EXAMPLE, '--backup'], env)).code).toBe(0);
  const { stdout } = await runCommand(['ask', 'Where is A-1042?', '--as', 'mei@example.com', '--json'], env);
  expect(JSON.parse(stdout).reply).toMatchObject({ orders: [{ id: 'A-1042' }], sources: [{ backup: true }] });
});

needs('mongod')('with MongoDB down', () => {
  test('a nightly export goes into the backup of a running service, dated as the file is, and not over newer data', async () => {
    const mongo = await startMongo();
    const shop = await openShop({ mongo });
    const mei = await shop.signIn();
    await mongo.kill();
    await shop.until('mongodb', 'down');

    const exportedAt = new Date(Math.floor(Date.now() / 1_000) * 1_000 - 5 * HOUR_MS);
    const rows = ['Order,Email,Status', 'A-7001,mei@example.com,delivered', 'A-1042,mei@example.com,pending'];
    const { stdout } = await runCommand(
      ['import', fileFrom(exportedAt, rows.join('\n')), '--backup', '--json'],
      {
        HOLDLINE_DATA_DIR: shop.dataDir,
        MONGODB_URI: mongo.uri,
      },
    );

    const asOf = exportedAt.toISOString();
    expect(JSON.parse(stdout)).toMatchObject({ orders: 2, backup: { asOf, older: 1 } });
    expect(await mei.ask('Where is order A-7001?')).toMatchObject({
      orders: [{ id: 'A-7001', status: 'delivered' }],
      sources: [{ backup: true, asOf }],
      text: expect.stringContaining('5 hours ago'),
    });
    expect((await mei.ask('Where is order A-1042?')).orders).toMatchObject([{ status: 'shipped' }]);
  });
});

describe('flags', () => {
  test('--as-of dates a file, in the zone of the import, and no file is from the future', () => {
    const file = fileFrom(new Date(Date.now() + 48 * HOUR_MS));

    expect(asOfMsOf(file, '2025-07-15 02:00', 'Europe/Berlin')).toBe(Date.UTC(2025, 6, 15));
    expect(asOfMsOf(file, undefined, 'UTC')).toBeLessThanOrEqual(Date.now());
    expect(() => asOfMsOf(file, '2999-01-01', 'UTC')).toThrow(/--as-of: .*has passed/);
    expect(() => asOfMsOf(file, '03/04/2025', 'UTC')).toThrow(/--as-of: expected a time such as/);
  });

  test("times are in the shop's zone by default", () => {
    const settings = loadSettings({
      HOLDLINE_CONFIG: scratchFile('a.yaml', 'shop: { timeZone: Asia/Taipei }'),
    });

    expect(optionsOf({}, settings).timeZone).toBe('Asia/Taipei');
  });

  test.each([
    [{ timeZone: 'Mars/Olympus' }, /--time-zone: expected/],
    [{ currency: 'dollars' }, /--currency: expected/],
    [{ asOf: '2025-07-15' }, /--as-of: expected --backup/],
  ])('%o is refused', (flags, cause) => {
    expect(() => optionsOf(flags, loadSettings({}))).toThrow(cause);
  });
});
