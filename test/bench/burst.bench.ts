import { setTimeout as wait } from 'node:timers/promises';
import { test } from 'vitest';
import { startMongo } from '../support/mongo.ts';
import { DEFAULT_PACE, openShop } from '../support/shop.ts';
import { repeat, report } from './measure.ts';
import { customerOf, orderOf } from './scripted-turn.ts';

test.each([500, 1_500])('%i customers ask at once of a healthy MongoDB', async (count) => {
  const shop = await openShop({
    mongo: await startMongo(),
    ownProcess: true,
    orders: Array.from({ length: count }, (_, number) => orderOf(number)),
    settings: DEFAULT_PACE,
    env: { HOLDLINE_RATE_LIMITS: 'off' },
  });
  const customers = await repeat(count, (number) => shop.signIn(customerOf(number)));
  // So that what is left of connecting is no part of the burst.
  await wait(2_000);

  const startedAt = performance.now();
  const outcomes = await Promise.all(
    customers.map(async (customer, number) => {
      const ack = await customer.send(`Where is my order ${orderOf(number).id}?`);
      const reply = ack.ok ? await customer.replyTo(ack.id) : undefined;
      return { reply, ms: performance.now() - startedAt };
    }),
  );

  const answered = outcomes.filter(({ reply }) => reply);
  const fromBackup = answered.filter(({ reply }) => reply.sources?.[0]?.backup !== false);
  const { outages } = (await shop.api('/outages')).sources.find(({ name }) => name === 'mongodb');
  console.log(
    `\n${count} at once: ${answered.length} answered, ${count - answered.length} refused as past capacity.turns; ` +
      `${fromBackup.length} not from the primary and ${outages.length} outages recorded (target 0 and 0)`,
  );
  report(
    `${count} at once, the last answer`,
    answered.map(({ ms }) => ms),
    1,
    30_000,
  );
});
