import { expect, test } from 'vitest';
import { moved } from '../../../server/conversations/moves.ts';
import { confirm, talk } from '../../support/changes.ts';
import { SAM } from '../../support/customer.ts';
import { openShop } from '../../support/shop.ts';

const found = async (shop, query) =>
  (await shop.api(`/search?q=${encodeURIComponent(query)}`)).conversations.map(({ id }) => id);

function written(shop, ...events) {
  const id = shop.conversations.create('widget');
  shop.conversations.append(id, () => [moved('claimed'), ...events]);
  return id;
}

const says = (text, email = undefined) => ({
  type: 'message',
  message: { author: 'customer', text },
  sender: { trust: 'token', network: 'n', customer: email && { id: email, email } },
});

test('finds an order that only a card, a change or a case names', async () => {
  const shop = await openShop();
  const [mei, sam] = [await shop.signIn(), await shop.signIn(SAM)];
  await confirm(mei, await talk(mei, 'Cancel my latest order'));
  const { messages } = await shop.api(`/conversations/${mei.conversationId}`);
  const [{ change }] = shop.conversations.journal
    .events(mei.conversationId, ['action'])
    .map(({ action }) => action);
  expect(messages.filter(({ author }) => author === 'customer')).toHaveLength(1);
  const reason = 'Stolen, order Z-77.\nOrder: delivered';
  shop.conversations.append(sam.conversationId, () => [
    moved('handed_off', { handoff: { kind: 'problem', reason } }),
  ]);

  expect(await found(shop, change.orderId)).toEqual([mei.conversationId]);
  expect(await found(shop, 'z77')).toEqual([sam.conversationId]);
  expect(await found(shop, 'stolen')).toEqual([]);
});

test('puts an exact address or number first, and finds subjects and current tags', async () => {
  const shop = await openShop();
  const [exact, ...near] = [
    'user1@example.com',
    'user10@example.com',
    'a.user1@example.com',
    'user1@example.com.au',
  ].map((email) => written(shop, says('Hello', email)));
  expect(await found(shop, ' User1@Example.com')).toEqual([exact, ...near.toReversed()]);

  const [number, ...longer] = ['B-104', 'B-1042', 'B-104-2'].map((id) => written(shop, says(`It is ${id}.`)));
  for (const query of ['B-104', '#b104', '104'])
    expect(await found(shop, query), query).toEqual([number, ...longer.toReversed()]);

  await shop.api(`/conversations/${exact}/tags`, { add: ['Wholesale', 'VIP'] });
  expect((await shop.api('/search?q=wholes')).conversations).toMatchObject([
    { match: 'Tagged wholesale, vip' },
  ]);
  await shop.api(`/conversations/${exact}/tags`, { remove: ['wholesale'] });
  expect([await found(shop, 'wholes'), await found(shop, 'vip')]).toEqual([[], [exact]]);

  const byMail = shop.conversations.openByEmail('pat@example.com', 'Invoice for March');
  expect(await found(shop, 'invoice march')).toEqual([byMail]);
});
