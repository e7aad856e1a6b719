import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { SAM } from '../support/customer.ts';
import { calls, courtesy, observations, orderPart, replies, startModel } from '../support/model.ts';
import { startMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';

const QUICK = { orders: { hedgeMs: 200, deadlineMs: 1_000 } };
const FROM_BACKUP = {
  orders: [{ id: 'A-1042', status: 'shipped' }],
  sources: [{ name: 'backup', backup: true, asOf: expect.any(String) }],
  text: expect.stringMatching(/backup copy, as of .* \(\d+ seconds? ago\)/),
};
const lookUpThen = (part) => [calls(['get_order', { orderId: 'A-1042' }]), replies(part)];

needs('mongod')('with MongoDB as the primary', () => {
  test.each([
    ['frozen', 'freeze', 'thaw'],
    ['killed', 'kill', 'start'],
  ])(
    'the order comes from the backup while it is %s, and from it again afterwards',
    async (_name, cut, restore) => {
      const [mongo, model] = [await startMongo(), await startModel()];
      const shop = await openShop({ mongo, model, settings: QUICK, env: { HOLDLINE_RATE_LIMITS: 'off' } });
      const mei = await shop.signIn();
      const ask = () => {
        model.script(...lookUpThen(orderPart('A-1042', 'carrier')));
        return mei.ask('Where are my headphones?');
      };
      const fromPrimary = {
        text: expect.stringMatching(/^UPS is the carrier[^.]*\.$/),
        sources: [{ name: 'mongodb', backup: false }],
      };
      await expect.poll(ask).toMatchObject(fromPrimary);

      await mongo[cut]();
      expect(await ask()).toMatchObject(FROM_BACKUP);
      expect(observations(model.requests.at(-1)).at(-1)).toMatchObject({
        failedSources: ['mongodb'],
        backup: { name: 'backup' },
      });

      await shop.until('mongodb', 'down');
      expect(await ask()).toMatchObject(FROM_BACKUP);
      expect(
        (await shop.turnsOf(mei)).at(-1).steps.find(({ kind }) => kind === 'tool').attempts[0].outcome,
      ).toBe('skipped');
      expect((await fetch(`${shop.url}/readyz`)).status).toBe(200);

      await mongo[restore]();
      await expect.poll(ask).toMatchObject(fromPrimary);
    },
  );

  test('the service starts and answers while it is down, and connects later', async () => {
    const mongo = await startMongo();
    const earlier = await openShop({ mongo });
    await earlier.stop();
    await mongo.kill();

    const settings = { ...QUICK, mongodb: { connectTimeoutMs: 300 } };
    const shop = await openShop({ mongo, settings, dataDir: earlier.dataDir, orders: null });
    const mei = await shop.signIn();
    expect(await mei.ask('Where is A-1042?')).toMatchObject(FROM_BACKUP);
    await shop.until('mongodb', 'down');

    await mongo.start();
    await shop.until('mongodb', 'up');
    await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);
    await expect
      .poll(async () => (await mei.ask('Where is A-1042?')).sources, { interval: 500 })
      .toMatchObject([{ name: 'mongodb' }]);
  });

  test('a copy of the embedded primary does not stand in for it', async () => {
    const { dataDir, stop } = await openShop();
    await stop();
    const mongo = await startMongo({ running: false });
    const shop = await openShop({ mongo, dataDir, settings: QUICK, orders: null });

    expect((await (await shop.signIn()).ask('Where is A-1042?')).text).toMatch(
      /can't reach our order systems/,
    );
  });

  test('with no primary and no copy yet, the agent is told and the customer is handed off whatever it says', async () => {
    const model = await startModel(...lookUpThen(courtesy('goodbye')));
    const shop = await openShop({
      mongo: await startMongo({ running: false }),
      model,
      settings: QUICK,
      orders: null,
    });
    const mei = await shop.signIn();

    const reply = await mei.ask('Where are my headphones?');

    expect(observations(model.requests[1])).toEqual([
      {
        outcome: 'unavailable',
        failedSources: ['mongodb', 'backup'],
        advice: expect.stringMatching(/hand_off/),
      },
    ]);
    expect(reply.text).toMatch(/can't reach our order systems.*team/);
    expect(mei.received('owner:changed')).toEqual([{ owner: 'queue' }]);
  });
});

test("a miss in the backup is not a denial, and someone else's order reads the same", async () => {
  const shop = await openShop();
  const sam = await shop.signIn(SAM);
  shop.primary.close();
  const answer = async (id) => {
    const { text, notice, orders } = await sam.ask(`Where is ${id}?`);
    return [text.replace(notice, '').replace(id, 'X'), orders];
  };

  expect(await answer('A-9999')).toEqual([expect.stringMatching(/can't confirm order X/), undefined]);
  expect(await answer('A-1042')).toEqual(await answer('A-9999'));
});

test("in a maintenance window the reply says when the primary returns, on the customer's clock", async () => {
  const maintenance = [
    { from: '2020-01-01T00:00Z', until: '2099-03-01T00:00Z' },
    { from: '2099-03-01T00:00Z', until: '2099-03-04T22:30Z' },
  ];
  const shop = await openShop({ settings: { maintenance } });
  const mei = await shop.signIn(undefined, { timeZone: 'Asia/Taipei' });
  expect((await mei.ask('Where is A-1042?')).text).not.toMatch(/maintenance/);

  shop.primary.close();

  expect((await mei.ask('Where is A-1042?')).notice).toMatch(/back at Mar 5, 6:30\sAM GMT\+8/);
});

test('with both stores broken and no model, the customer is handed off', async () => {
  const shop = await openShop();
  shop.primary.close();
  new Sqlite(join(shop.dataDir, 'backup.db')).exec('DROP TABLE terms; DROP TABLE records').close();

  expect((await (await shop.signIn()).ask('Where is A-1042?')).text).toMatch(/can't reach our order systems/);
  expect((await shop.signIn()).owner).toBe('queue');
  expect((await shop.status()).backup).toEqual({ orders: 0, products: 6, asOf: null });
});

test('a backup that is damaged behind a sound first page is filled again', async () => {
  const first = await openShop();
  await first.stop();
  const path = join(first.dataDir, 'backup.db');
  writeFileSync(path, readFileSync(path).fill(7, 4_096));

  expect((await (await openShop({ dataDir: first.dataDir })).status()).backup.orders).toBe(
    sampleOrders().length,
  );
});

test('a damaged backup file is filled again, and a damaged primary file is an outage', async () => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, 'backup.db'), 'not a database '.repeat(100));
  const first = await openShop({ dataDir });
  expect((await first.status()).backup.orders).toBe(sampleOrders().length);
  await first.stop();

  writeFileSync(join(dataDir, 'orders.db'), 'not a database '.repeat(100));
  const second = await openShop({ dataDir, orders: null });

  expect(await (await second.signIn()).ask('Where is A-1042?')).toMatchObject(FROM_BACKUP);
});
