import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { Backup } from '../../tools/backup.ts';
import { ORDER_TERMS } from '../../tools/orders/store.ts';
import { calls, orderPart, replies, startModel } from '../support/model.ts';
import { startMongo } from '../support/mongo.ts';
import { DEFAULT_PACE, openShop } from '../support/shop.ts';
import { crowd, repeat, report, timed, until } from './measure.ts';

const ROUNDS = 10;

async function shopOn(mongo, model = undefined) {
  return openShop({
    mongo,
    model,
    ownProcess: true,
    orders: [...sampleOrders(), ...crowd(1_000)],
    settings: DEFAULT_PACE,
    env: { HOLDLINE_RATE_LIMITS: 'off' },
  });
}

test.each([
  ['frozen', 'freeze', 'thaw'],
  ['killed', 'kill', 'start'],
])('mongod %s', async (name, cut, restore) => {
  const mongo = await startMongo();
  const shop = await shopOn(mongo);
  const mei = await shop.signIn();
  const isFromBackup = async () => (await mei.ask('Where is A-1042?')).sources[0].backup;
  const fromBackup = () => timed(async () => expect(await isFromBackup()).toBe(true));

  const rounds = await repeat(ROUNDS, async () => {
    await mongo[cut]();
    const first = await fromBackup();
    await shop.until('mongodb', 'down');
    const known = await repeat(100, fromBackup);
    // Long enough for the driver's timeouts to pass and for the probes to reach their slowest pace.
    await wait(6_000);

    await mongo[restore]();
    const back = await timed(() => until(async () => !(await isFromBackup())));
    return { first, known, back };
  });

  report(
    `First answer after mongod is ${name}`,
    rounds.map(({ first }) => first),
    1,
    300,
  );
  report(
    `Answers once it is known to be ${name}`,
    rounds.flatMap(({ known }) => known),
    0.99,
    50,
  );
  report(
    `Back on the primary after it was ${name}`,
    rounds.map(({ back }) => back),
    1,
    3_000,
  );
});

test('the agent, which looks an order up ahead and then calls for it, with mongod frozen', async () => {
  const [mongo, model] = [await startMongo(), await startModel()];
  const shop = await shopOn(mongo, model);
  const isFromBackup = async (mei) => {
    model.script(calls(['get_order', { orderId: 'A-1042' }]), replies(orderPart('A-1042')));
    const { sources } = await mei.ask('Where is A-1042?');
    // A workflow would give the same answer if the agent failed.
    expect(model.requests.splice(0)).toHaveLength(2);
    return sources[0].backup;
  };

  const samples = await repeat(ROUNDS, async () => {
    const mei = await shop.signIn();
    await until(async () => !(await isFromBackup(mei)));
    mongo.freeze();
    const first = await timed(async () => expect(await isFromBackup(mei)).toBe(true));
    await shop.until('mongodb', 'down');
    mongo.thaw();
    await shop.until('mongodb', 'up');
    return first;
  });

  report('First answer by the agent after mongod is frozen', samples, 1, 300);
});

test.each([
  ['change stream', true, 1_000],
  ['polling', false, 5_000],
])('a changed order reaches the backup by %s', async (name, replicaSet, targetMs) => {
  const mongo = await startMongo({ replicaSet });
  const backup = new Backup(
    join((await shopOn(mongo)).dataDir, 'backup.db'),
    { name: 'mongodb', isMirrored: true },
    ORDER_TERMS,
  );
  const totalInBackup = async () =>
    (await backup.search({ kind: 'order', key: 'A-1042' })).candidates[0].record.total;

  const samples = await repeat(ROUNDS * 2, (index) =>
    timed(async () => {
      const total = `${index}.00`;
      await mongo.db
        .collection('orders')
        .updateOne({ id: 'A-1042' }, { $set: { total, updatedAt: new Date() } });
      await until(async () => (await totalInBackup()) === total);
    }),
  );

  report(`A changed order in the backup, by ${name}`, samples, 1, targetMs);
});
