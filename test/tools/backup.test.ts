import { expect, test } from 'vitest';
import { Backup } from '../../tools/backup.ts';
import { byNumber, ORDER_TERMS } from '../../tools/orders/store.ts';

const order = (id, fields = {}) => ({ id, status: 'pending', email: 'mei@example.com', ...fields });

function open() {
  const backup = new Backup(':memory:', { name: 'shop', isMirrored: true }, ORDER_TERMS);
  const scan = (atMs, orders, feed = 'shop', sight = {}) => {
    const pass = backup.copy.beginScan(atMs);
    pass.add(orders.map((record) => ({ ref: `ref ${record.id}`, record, followed: true })));
    return pass.complete(feed, '', sight);
  };
  const held = async (query = { kind: 'customer', email: 'mei@example.com' }) =>
    (await backup.search(query)).candidates
      .map(({ record, asOf }) => `${record.id} ${record.status} ${Date.parse(asOf)}`)
      .sort();
  return { backup, scan, held };
}

test('a loose order answers before any scan, and no pass of the mirror makes it look fresh', async () => {
  const { backup, scan, held } = open();
  backup.keep([order('1')], 2_000);
  expect(await held()).toEqual(['1 pending 2000']);

  await scan(1_000, [order('2')]);
  backup.copy.advance({ changes: [], position: '', asOfMs: 5_000 });

  expect(await held()).toEqual(['1 pending 2000', '2 pending 5000']);
});

test("it never replaces a newer copy, by the copy's age or by its own date", async () => {
  const { backup, scan, held } = open();
  await scan(2_000, [order('1'), order('2', { updatedAt: '2026-09-16T00:00:00Z' })]);
  const [first, second] = [
    order('#1', { status: 'shipped' }),
    order('2', { status: 'shipped', updatedAt: '2026-09-15T00:00:00Z' }),
  ];

  expect(backup.keep([first], 1_000)).toEqual([first]);
  expect(backup.keep([first, second], 3_000)).toEqual([second]);

  expect(await held()).toEqual(['#1 shipped 3000', '2 pending 2000']);
});

test('the mirror takes its place, so an earlier owner no longer finds it; a later scan that lacks it removes it', async () => {
  const { backup, scan, held } = open();
  backup.keep([order('1'), order('2')], 1_000);

  await scan(2_000, [order('1', { email: 'sam@example.com' })]);

  expect([await held(), await held(byNumber('1'))]).toEqual([[], ['1 pending 2000']]);
});

test("another primary's copy neither answers nor keeps an export out", async () => {
  const { backup, scan, held } = open();
  await scan(2_000, [order('1'), order('2')], 'embedded');

  backup.keep([order('1', { status: 'shipped' })], 1_000);

  expect(await held()).toEqual(['1 shipped 1000']);
});

test('an export does not replace what a first scan has just read', () => {
  const { backup } = open();
  backup.copy.beginScan(2_000).add([{ ref: '1', record: order('1', { status: 'shipped' }), followed: true }]);

  expect(backup.keep([order('1')], 1_000)).toEqual([order('1')]);
});

test('where pages can slip, it takes two scans to remove an order', async () => {
  const { scan, held } = open();
  const scanPages = (atMs, ids) =>
    scan(
      atMs,
      ids.map((id) => order(id)),
      'shop',
      { maySkip: true },
    );
  await scanPages(1_000, ['1', '2']);

  await scanPages(2_000, ['1']);
  expect(await held()).toEqual(['1 pending 2000', '2 pending 1000']);

  await scanPages(3_000, ['1']);
  expect(await held()).toEqual(['1 pending 3000']);
});

test('a primary that hides old orders still removes an imported one that it would have shown', async () => {
  const { backup, scan, held } = open();
  backup.keep([order('old'), order('deleted')], 1_000);

  await scan(2_000, [order('1')], 'shop', { covers: ({ id }) => id !== 'old' });

  expect(await held()).toEqual(['1 pending 2000', 'old pending 1000']);
});
