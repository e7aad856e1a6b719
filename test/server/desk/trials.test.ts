import { expect, test } from 'vitest';
import { startFake } from '../../support/fake-server.ts';
import { calls, courtesy, replies, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';

const articles = { 'returns.md': '# Return policy\n\nYou can return an item within 30 days.' };

const listed = async (shop) => [
  (await shop.api('/unanswered')).questions.map(({ question }) => question),
  (await shop.api('/reports')).unanswered.map(({ question }) => question),
];

test("a trial gets a customer's reply over several turns, and leaves no trace anywhere", async () => {
  const system = await startFake(() => ({ body: { ok: true } }));
  const flow = `trigger:
  intent: engraving
  examples: [engrave my bottle, can you engrave it, add an engraving]
steps:
  - http: ${system.url}/prices
  - http: ${system.url}/engravings
    body: { text: Mei }
  - say: Done.`;
  const shop = await openShop({ articles, flows: { 'engraving.yaml': flow } });
  const say = (text, { id } = {}) => shop.api('/trials', { text, continues: id });

  const policy = await say('What is your return policy?');
  const order = await say('mei@example.com', await say('Where is A-1042?'));
  expect(order.reply.orders).toMatchObject([{ id: 'A-1042' }]);
  expect((await say('Talk to a person', order)).trace.outcome).toBe('handed_off');
  await say('Do you offer gift wrapping?');
  await say('yes', await say('Cancel A-1057, my email is mei@example.com'));
  expect((await say('engrave my bottle')).trace.steps).toContainEqual(
    expect.objectContaining({
      outcome: 'failed',
      cause: expect.stringContaining('a trial sends no request'),
    }),
  );
  expect((await say('Hello', { id: 'lost' })).error.code).toBe('not_found');

  expect(system.requests.map(({ method }) => method)).toEqual(['GET']);
  expect(shop.conversations.journal.activity.lastArrival()).toBe(0);
  expect((await shop.status()).outbox.pending).toBe(0);

  const { text, citations } = await (await shop.guest()).ask('What is your return policy?');
  expect(policy.reply).toMatchObject({ text, citations: [{ title: citations[0].title }] });
});

test('the tokens of a trial still count after a restart', async () => {
  const model = await startModel(replies(courtesy('can_do')));
  const shop = await openShop({ model });
  expect((await shop.api('/trials', { text: 'Tell me something' })).trace.route).toBe('agent');

  await shop.stop();
  expect((await (await openShop({ model, dataDir: shop.dataDir })).status()).tokens.today).toBe(110);
});

test('a question leaves both lists while an article answers it', async () => {
  const shop = await openShop({ articles });
  const [warranty, wrapping] = ['What is your warranty policy?', 'Do you offer gift wrapping?'];
  for (const question of [warranty, wrapping]) await (await shop.guest()).ask(question);

  await shop.call('PUT /articles/warranty.md', { text: '# Warranty\n\nThe warranty lasts two years.' });
  expect(await listed(shop)).toEqual([[wrapping], [wrapping]]);

  await shop.call('DELETE /articles/warranty.md');
  for (const list of await listed(shop)) expect(list).toContain(warranty);
});

test('an article that the bot had and could not use clears no question until it is changed', async () => {
  const question = 'What is your return policy?';
  const model = await startModel(
    calls(['search_knowledge', { query: question }]),
    replies({ type: 'unknown', about: 'return policy' }),
  );
  const shop = await openShop({ model, articles });
  await (await shop.guest()).ask(question);
  expect(await listed(shop)).toEqual([[question], [question]]);

  await shop.call('PUT /articles/returns.md', { text: `${articles['returns.md']} Returns are free.` });
  expect(await listed(shop)).toEqual([[], []]);
});
