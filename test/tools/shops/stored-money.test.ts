/** Changes and backup rows that were stored before orders had `paid` must still end truthfully. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { confirm, listed, reaches } from '../../support/changes.ts';
import { openShop } from '../../support/shop.ts';
import { optionsOf, shopOn } from './connected.ts';
import { startWoo } from './fakes/woocommerce.ts';
import { daysAgo, MEI_SIGNED_IN, orderOf } from './orders.ts';

const CANCEL = 'Cancel order A-1057';
const UNPAID = orderOf('A-1057', { status: 'failed', paid: '0.00', updatedAt: daysAgo(0) });

const WITHOUT_PAID = {
  'journal.db': "UPDATE events SET body = json_remove(body, '$.action.change.paid') WHERE type = 'action'",
  'backup.db': "UPDATE records SET body = json_remove(body, '$.paid')",
};

/** Starts the shop again on its data, with every trace of `paid` taken out of that. */
async function reopened(woo, shop, options = {}) {
  await shop.stop();
  for (const [file, statement] of Object.entries(WITHOUT_PAID)) {
    const database = openDatabase(join(shop.dataDir, file));
    expect(database.prepare(statement).run().changes).toBeGreaterThan(0);
    database.close();
  }
  const again = await openShop({ ...optionsOf(woo, { ...options, dataDir: shop.dataDir }), orders: null });
  return { again, mei: await again.signIn(MEI_SIGNED_IN) };
}

test.each([
  ['unpaid', UNPAID, /no payment on record/, undefined],
  ['paid', orderOf('A-1057'), /owed a refund of \$49\.00/, '49.00'],
])(
  'a card for the total of an order that is %s is made with the true refund',
  async (_title, order, said, refund) => {
    const woo = await startWoo();
    const first = await shopOn(woo);
    const card = await first.mei.ask(CANCEL);
    woo.put([order]);
    const { again, mei } = await reopened(woo, first.shop);

    const done = await confirm(mei, card);

    expect(done.text).toMatch(said);
    expect(done.action.summary.includes('$49.00')).toBe(refund !== undefined);
    expect((await listed(again))[0].change.refundOwed).toBe(refund);
  },
);

test('a queued cancellation of an unpaid order leaves no refund owed', async () => {
  const woo = await startWoo();
  const first = await shopOn(woo);
  const card = await first.mei.ask(CANCEL);
  woo.cut();
  await confirm(first.mei, card, 'queued');
  woo.put([UNPAID]);
  const { again, mei } = await reopened(woo, first.shop);

  woo.restore();

  expect((await reaches(mei, card, 'done')).text).toMatch(/no payment on record/);
  expect((await listed(again))[0].change).not.toHaveProperty('refundOwed');
});

test('a change that staff make by hand names no figure that was not checked', async () => {
  const [woo, options] = [await startWoo(), { primary: { write: false } }];
  const first = await shopOn(woo, options);
  const card = await first.mei.ask(CANCEL);
  await confirm(first.mei, card, 'awaiting_approval');
  const { again, mei } = await reopened(woo, first.shop, options);
  expect(JSON.stringify(await listed(again))).not.toContain('49.00');

  await again.api(`/changes/${card.action.id}/complete`, {});

  expect((await reaches(mei, card, 'done')).text).toMatch(/will check what you have paid/);
  expect(await listed(again)).toMatchObject([{ needsFollowUp: true, change: { isRefundUnknown: true } }]);
});

test('a card from a backup row names no amount, and gets it once the shop is back', async () => {
  const woo = await startWoo();
  const first = await shopOn(woo);
  await first.mei.ask(CANCEL);
  woo.cut();
  const { mei } = await reopened(woo, first.shop);

  const card = await mei.ask(CANCEL);
  expect(card.action.summary).not.toContain('$');
  await confirm(mei, card, 'queued');
  woo.restore();

  expect((await reaches(mei, card, 'done')).text).toMatch(/owed a refund of \$49\.00/);
});

test('a refund that was recorded as owed is not repeated for an order that says it was never paid', async () => {
  const order = orderOf('A-1057', { paid: undefined });
  const shop = await openShop({ orders: [order] });
  const mei = await shop.signIn(MEI_SIGNED_IN);
  await confirm(mei, await mei.ask(CANCEL));
  const question = 'Where is my refund for order A-1057?';
  expect((await mei.ask(question)).text).toMatch(/A refund of \$49\.00 has been owed/);

  await shop.primary.save([{ ...order, status: 'cancelled', paid: '0.00', updatedAt: daysAgo(-1) }]);

  expect((await mei.ask(question)).text).not.toMatch(/owed/);
});
