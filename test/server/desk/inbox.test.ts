import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '../../../server/protocol/api.ts';
import { confirm } from '../../support/changes.ts';
import { SAM } from '../../support/customer.ts';
import { entryOf, waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

async function everyPage(shop, path) {
  const pages = [await shop.api(path)];
  while (pages.at(-1).next)
    pages.push(await shop.api(`${path}&after=${encodeURIComponent(pages.at(-1).next)}`));
  return pages.map(({ conversations }) => conversations.map(({ id }) => id));
}

test('lists and search results come in pages, each conversation once', async () => {
  const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
  const ids = [];
  for (let count = 0; count < 52; count++) {
    const guest = await waiting(shop.guest());
    await guest.send('any human there?');
    ids.push(guest.conversationId);
  }
  await shop.guest();

  const queue = await everyPage(shop, '/conversations?list=waiting');
  expect(queue).toEqual([ids.slice(0, 50), ids.slice(50)]);
  expect((await everyPage(shop, '/search?q=human')).flat()).toEqual(ids.toReversed());
  expect(await everyPage(shop, '/conversations?list=bot')).toEqual([[]]);

  for (const id of ids) await shop.call(`POST /conversations/${id}/resolve`);
  expect((await everyPage(shop, '/conversations?list=resolved')).flat()).toEqual(ids.toReversed());
});

test('unread counts are personal, and a reply clears them for everyone', async () => {
  const shop = await openShop();
  const [kim, lee] = [await hire(shop, 'Kim'), await hire(shop, 'Lee')];
  const mei = await waiting(shop.signIn());
  const { id } = await mei.send('Hello?');
  await mei.send('Anyone?');
  const unread = () =>
    Promise.all(
      [kim, lee].map(async (person) => (await person.call('GET /conversations')).conversations[0].unread),
    );

  await kim.act(mei, 'read', { upTo: id });
  expect(await unread()).toEqual([1, 3]);
  await kim.act(mei, 'messages', { text: 'Here I am.' });
  expect(await entryOf(shop, mei)).toMatchObject({
    unread: 0,
    waitingSince: null,
    latest: { author: 'human' },
  });
});

describe('search', () => {
  test('finds by word, start of a word, name, email, order, note and Chinese', async () => {
    const shop = await openShop();
    const [mei, sam] = [await shop.signIn(), await waiting(shop.signIn(SAM))];
    await mei.ask('Where is my order A-1042?');
    await sam.send('我的耳機壞了');
    await shop.api(`/conversations/${sam.conversationId}/notes`, { text: 'Offered a Café voucher' });
    const found = async (query) => (await shop.api(`/search?q=${encodeURIComponent(query)}`)).conversations;

    for (const query of ['#a-1042', 'A1042', 'mei lin', 'MEI@example.com', 'ship'])
      expect(await found(query), query).toMatchObject([{ id: mei.conversationId }]);
    for (const query of ['耳机', '壞', 'okafor'])
      expect(await found(query), query).toMatchObject([{ id: sam.conversationId }]);
    const { conversationId } = await waiting(shop.guest());
    expect(await found(`Guest ${conversationId.slice(-4)}`)).toMatchObject([{ id: conversationId }]);
    expect(await found('cafe vouch')).toMatchObject([{ match: 'Offered a Café voucher' }]);
    for (const query of ['', '"', 'order OR zebra*', 'NEAR(a b)', 'words:x', 'नमस्ते'])
      expect(await found(query), query).toEqual([]);
  });
});

test('saved replies are kept, changed and deleted', async () => {
  const shop = await openShop();
  const kim = await hire(shop, 'Kim');
  const [thanks, apology] = [
    await kim.call('POST /saved-replies', { title: 'Thanks', text: 'Thank you, {customer}.' }),
    await kim.call('POST /saved-replies', { title: 'apology', text: 'Sorry.' }),
  ];
  await kim.call(`PUT /saved-replies/${apology.id}`, { title: 'apology', text: 'So sorry.' });
  expect((await shop.api('/saved-replies')).savedReplies).toEqual([
    { ...apology, text: 'So sorry.' },
    thanks,
  ]);

  await kim.call(`DELETE /saved-replies/${thanks.id}`);
  expect((await kim.call(`PUT /saved-replies/${thanks.id}`, thanks)).httpStatus).toBe(404);
});

test('every route that reads gives what its OpenAPI description says', async () => {
  const shop = await openShop({ articles: { 'returns.md': '# Returns\n\nReturn anything within 30 days.' } });
  const kim = await hire(shop, 'Kim', 'admin');
  const mei = await shop.signIn();
  await mei.ask('Where is my order A-1042?');
  const card = await mei.ask('Cancel order A-1057');
  await confirm(mei, card);
  await waiting(mei);
  await kim.act(mei, 'notes', { text: 'A return' });
  const { paths } = await shop.api('/openapi.json');

  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(Object.keys(ROUTES).length);
  expect(paths['/conversations/{id}/messages'].post).toMatchObject({
    operationId: 'postConversationsByIdMessages',
    parameters: [{ name: 'id', in: 'path' }],
    requestBody: {
      content: {
        'application/json': {
          schema: { properties: { text: { type: 'string' } }, additionalProperties: false },
        },
      },
    },
  });

  // An analysis needs a model and Shopify's route a shop, so their own tests hold them against the description.
  for (const name of Object.keys(ROUTES).filter((route) =>
    /^GET (?!\/files|\/reports\/csv|\/analyses\/|\/shopify\/)/.test(route),
  )) {
    const { schema } =
      paths[name.slice(4).replace(/:(\w+)/, '{$1}')].get.responses[200].content['application/json'];
    const route = name
      .replace('orders/:id', 'orders/A-1042')
      .replace('changes/:id', `changes/${card.action.id}`)
      .replace(':id', mei.conversationId)
      .replace(':file', 'returns.md');
    const reply = await kim.call(`${route}?q=return&by=tag&email=mei@example.com`);
    expect(z.fromJSONSchema(schema).safeParse(reply).error, name).toBeUndefined();
  }
});
