import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { untilDelivered } from '../../../support/changes.ts';
import { MEI } from '../../../support/customer.ts';
import { openNodes, transcript } from '../../../support/nodes.ts';
import { column, customerCommand } from '../../../support/privacy.ts';
import { needs } from '../../../support/programs.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { hire } from '../../../support/staff.ts';

vi.setConfig({ testTimeout: 240_000, expect: { poll: { timeout: 60_000, interval: 50 } } });

/** Mei asks for a person on that node, and Kim reads it. */
async function readByStaff(node) {
  const [mei, kim] = [await node.signIn(), await hire(node, 'Kim')];
  await mei.ask('I want to talk to a person');
  const { id } = await mei.send('Is anyone there?');
  await kim.act(mei, 'read', { upTo: id });
  return mei;
}

const queuedRows = (node) =>
  column(node, 'journal.db', "SELECT payload FROM outbox WHERE destination = 'rows'").join();

needs('mongod', 'valkey')('two nodes', () => {
  test('an erasure with MongoDB down reaches a node that missed it in Valkey, and a new one', async () => {
    const { a, b, another, mongo, valkey } = await openNodes({ ownMongo: true });
    const mei = await a.signIn();
    await mei.ask('Where is A-1042?');
    await untilDelivered(a);
    await expect.poll(() => transcript(b, mei)).toHaveLength(2);
    const { orders } = (await a.status()).backup;
    await Promise.all([mongo.kill(), valkey.kill()]);

    const erased = await customerCommand(a, ['erase', '--email', MEI.email], { mongo, isDown: true });
    await expect.poll(() => queuedRows(a)).toContain(mei.conversationId);
    await expect.poll(() => mei.socket.connected).toBe(false);
    // The sweep may have come before the queueing, so it is made to run again.
    column(a, 'desk.db', "DELETE FROM swept WHERE place = 'here' RETURNING place");
    await expect.poll(() => column(a, 'desk.db', 'SELECT place FROM swept')).toContain('here');
    expect(queuedRows(a)).toContain(mei.conversationId);
    await Promise.all([mongo.start(), valkey.start()]);

    await expect.poll(() => transcript(b, mei)).toEqual([]);
    expect(erased.orders).toContain('A-1042');
    for (const node of [b, await another()])
      await expect.poll(async () => (await node.status()).backup.orders).toBe(orders - erased.orders.length);
  });

  test('an erasure takes with it how far staff had read, on both', async () => {
    const { a, b, mongo } = await openNodes();
    const mei = await readByStaff(a);
    const reads = () =>
      [a, b].flatMap((node) => column(node, 'desk.db', 'SELECT conversation_id FROM reads'));
    await expect.poll(reads).toEqual([mei.conversationId, mei.conversationId]);

    await customerCommand(a, ['erase', '--email', MEI.email], { mongo });

    await expect.poll(reads).toEqual([]);
  });

  test("an export with MongoDB down holds none of staff's rows that wait for it", async () => {
    const { a, mongo } = await openNodes({ ownMongo: true });
    await mongo.kill();
    await a.until('mongodb', 'down');
    const mei = await readByStaff(a);
    await expect.poll(() => queuedRows(a)).toContain(mei.conversationId);
    const folder = scratchFolder();

    await customerCommand(a, ['export', folder, '--email', MEI.email], { mongo, isDown: true });

    const { undelivered } = JSON.parse(readFileSync(join(folder, 'customer.json'), 'utf8'));
    expect(new Set(undelivered.map(({ destination }) => destination))).toEqual(new Set(['archive']));
  });
});
