import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Breaker } from '../../fallbacks/breaker.ts';
import { migrate, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { Outbox } from '../../fallbacks/outbox.ts';
import { quietLog, scratchFolder } from '../support/scratch.ts';

function deliverTo(outbox, deliver) {
  const breaker = new Breaker({ name: 'far', deadlineMs: 10_000, probe: async () => {} });
  outbox.route('far', { breaker, deliver });
  onTestFinished(() => {
    outbox.stop();
    breaker.stop();
  });
}

test('rows left by an earlier process are delivered in order, through failures', async () => {
  const path = join(scratchFolder(), 'outbox.db');
  const earlier = new Outbox(openDatabase(path), quietLog);
  const sent = Array.from({ length: 250 }, (_, index) => String(index));
  for (const payload of sent) earlier.add('far', 'lane', payload);

  const outbox = new Outbox(openDatabase(path), quietLog);
  const received = [];
  let attempts = 0;
  deliverTo(outbox, async (payloads) => {
    if (++attempts % 2 === 1) throw new Error('refused');
    received.push(...payloads);
  });

  await expect.poll(() => outbox.pending()).toBe(0);
  expect(received).toEqual(sent);
});

test('lanes that always fail hold up no other', async () => {
  const outbox = new Outbox(openDatabase(':memory:'), quietLog);
  const received = [];
  deliverTo(outbox, async (payloads) => {
    if (payloads.includes('poison')) throw new Error('refused');
    received.push(...payloads);
  });

  for (const lane of ['a', 'b', 'c', 'd', 'e']) outbox.add('far', lane, 'poison');
  outbox.add('far', 'healthy', 'hello');

  await expect.poll(() => outbox.pending()).toBe(5);
  expect(received).toEqual(['hello']);
});

test('many lanes are served a few at a time, and a row added during a delivery follows it', async () => {
  const outbox = new Outbox(openDatabase(':memory:'), quietLog);
  for (let lane = 0; lane < 5_000; lane++) outbox.add('far', `lane ${lane}`, String(lane));
  const inFlight = { now: 0, most: 0 };
  const received = [];

  deliverTo(outbox, async (payloads) => {
    inFlight.most = Math.max(inFlight.most, ++inFlight.now);
    if (payloads[0] === '0') outbox.add('far', 'lane 0', 'late');
    received.push(...(await Promise.resolve(payloads)));
    inFlight.now -= 1;
  });

  await expect.poll(() => outbox.pending()).toBe(0);
  expect([received.length, received.includes('late'), inFlight.most]).toEqual([5_001, true, 4]);
});

test('a row rolls back with its transaction', async () => {
  const database = openDatabase(':memory:');
  const outbox = new Outbox(database, quietLog);
  const received = [];
  deliverTo(outbox, async (payloads) => void received.push(...payloads));

  const failing = database.transaction(() => {
    outbox.add('far', 'lane', 'undone');
    throw new Error('the event failed');
  });
  expect(failing).toThrow();
  outbox.add('far', 'lane', 'kept');

  await expect.poll(() => received).toEqual(['kept']);
});

test('a database is durable on every open, migrates forward, and refuses a newer format', () => {
  const path = join(scratchFolder(), 'any.db');
  const steps = ['CREATE TABLE notes (text)', 'ALTER TABLE notes ADD author'];
  migrate(openDatabase(path), 'notes', steps.slice(0, 1));

  const database = openDatabase(path);
  migrate(database, 'notes', steps);

  expect(database.pragma('synchronous', { simple: true })).toBe(2);
  expect(database.pragma('table_info(notes)').map(({ name }) => name)).toEqual(['text', 'author']);
  expect(() => migrate(database, 'notes', steps.slice(0, 1))).toThrow(/written by a newer Holdline/);
});
