import { expect, test } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { fails, startModel } from '../support/model.ts';
import { openShop } from '../support/shop.ts';
import { crowd, repeat, report, timed } from './measure.ts';

test('a workflow order look-up, with a model up', async () => {
  const model = await startModel(fails(500));
  const shop = await openShop({
    model,
    ownProcess: true,
    orders: [...sampleOrders(), ...crowd(1_000)],
    env: { HOLDLINE_ROUTING: 'auto', HOLDLINE_RATE_LIMITS: 'off' },
  });
  const mei = await shop.signIn();

  const samples = await repeat(1_000, () =>
    timed(async () => expect((await mei.ask('Where is my order A-1042?')).orders).toHaveLength(1)),
  );

  report(`A workflow look-up (model calls: ${model.requests.length})`, samples, 0.5, 10);
});
