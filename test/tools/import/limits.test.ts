import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { inPortions } from '../../../tools/import/portions.ts';
import { EmbeddedOrders } from '../../../tools/shops/embedded.ts';
import { runProcess } from '../../support/process.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';

const heavy = (count) =>
  Array.from({ length: count }, (_, at) => ({
    id: `H-${at}`,
    status: 'pending',
    items: [{ name: 'a'.repeat(600_000) }],
  }));

function openStore() {
  const path = join(scratchFolder(), 'orders.db');
  const store = new EmbeddedOrders(path);
  onTestFinished(() => store.close());
  return { store, path };
}

test('a file of open brackets is refused with its name and the cause', async () => {
  const file = scratchFile('orders.json', '['.repeat(4_000_000));

  const { code, stderr } = await runProcess(['import', file], { NODE_OPTIONS: '--max-old-space-size=128' });

  expect(stderr).toContain(`Cannot read ${file}: it is nested more than 100 deep, on line 1`);
  expect(code).toBe(1);
});

test('a line that is nested too deeply costs no other', async () => {
  const deep = `{"id":"A-1","status":"pending","note":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  const file = scratchFile('orders.jsonl', `${deep}\n{"id":"A-2","status":"pending"}\n`);

  const { stdout } = await runProcess(['import', file, '--json']);

  expect(JSON.parse(stdout)).toMatchObject({
    orders: 1,
    skipped: [{ row: 1, reason: 'it is nested more than 100 deep' }],
  });
});

test('large orders are saved a few at a time, each once', async () => {
  const saved = [];

  await inPortions(async (orders) => void saved.push(orders.map(({ id }) => id)))(heavy(5));

  expect(saved).toEqual([['H-0', 'H-1'], ['H-2', 'H-3'], ['H-4']]);
});

test('the service takes large imported orders one at a time', async () => {
  const { store } = openStore();
  await store.save(heavy(3));

  const batches = [];
  for await (const changes of store.feed.scan()) batches.push(changes.map(({ ref }) => ref));

  expect(batches).toEqual([['H-0'], ['H-1'], ['H-2']]);
});

test("a customer's change waits for an import's lock without holding the event loop", async () => {
  const { store, path } = openStore();
  await store.save([{ id: 'A-1', status: 'pending' }]);
  const [held] = await store.hold({ key: 'A-1' });
  const importer = new Sqlite(path).exec('BEGIN IMMEDIATE');

  // Only a loop that still turns can let go of the lock.
  setImmediate(() => importer.close());

  expect(await held.write({ rejected: 'action-1' })).toBe('written');
});
