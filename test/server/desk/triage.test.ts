import { expect, test } from 'vitest';
import { talk } from '../../support/changes.ts';
import { movableClock } from '../../support/clock.ts';
import { SAM } from '../../support/customer.ts';
import { entryOf, standingOf, timelineOf, waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { hire, onShift } from '../../support/staff.ts';

const idsOf = (...customers) => customers.map(({ conversationId }) => conversationId);
const listed = async (person, query) =>
  (await person.call(`GET /conversations?${query}`)).conversations.map(({ id }) => id);

test('staff and the bot tag a conversation, and a tag that staff removed stays away', async () => {
  const shop = await openShop();
  const [kim, lee, mei] = [await hire(shop, 'Kim'), await hire(shop, 'Lee'), await shop.signIn()];
  const tags = async () => (await entryOf(shop, mei)).tags;
  await talk(mei, 'Hello', 'Where is my order A-1042?');
  expect(await tags()).toEqual(['order status']);

  await Promise.all([
    kim.act(mei, 'tags', { add: ['  Big   Spender', 'ＢＩＧ spender'], remove: ['Order Status'] }),
    lee.act(mei, 'tags', { add: ['VIP'] }),
  ]);
  await talk(
    mei,
    'Where is my order A-1042?',
    'My order A-1019 arrived damaged',
    'I want to talk to a human',
  );
  expect((await tags()).toSorted()).toEqual(['big spender', 'damaged', 'problem', 'vip']);
  expect((await entryOf(shop, mei)).handoff).toEqual({ kind: 'problem', reason: expect.any(String) });
  expect(await timelineOf(shop, mei)).toContainEqual(
    expect.objectContaining({
      added: ['big spender'],
      removed: ['order status'],
      by: { id: kim.id, name: 'Kim' },
    }),
  );
  expect((await kim.call('GET /tags?q=SPEND')).tags).toEqual([{ tag: 'big spender', conversations: 1 }]);
  expect(await listed(kim, 'tag=Big%20Spender')).toEqual(idsOf(mei));

  for (const [body, cause] of [
    [{ add: [' \u200b'] }, 'cannot be empty'],
    [{ add: ['x'.repeat(41)] }, 'at most 40 characters'],
    [{ add: ['a'], remove: ['A'] }, 'both added and removed'],
    [{ add: [...'abcdefghijklmnopq'] }, 'at most 20 tags'],
  ])
    expect((await kim.act(mei, 'tags', body)).error.message).toContain(cause);
  expect(await tags()).toHaveLength(4);
});

test('priority orders the queue, its places and assignment, and lapses with a new request', async () => {
  const clock = movableClock();
  const desk = { autoAssign: true, maxPerPerson: 1, replyWithinMs: 3_600_000 };
  const shop = await openShop({ clock, settings: { desk } });
  const [first, second, third] = [
    await waiting(shop.guest()),
    await waiting(shop.guest()),
    await waiting(shop.signIn()),
  ];
  const prioritise = ({ conversationId }, priority) =>
    shop.api(`/conversations/${conversationId}/priority`, { priority });

  await prioritise(first, 'low');
  await prioritise(third, 'urgent');
  expect(await listed(shop, 'list=waiting')).toEqual(idsOf(third, second, first));
  await expect.poll(() => [third, second, first].map((one) => standingOf(one).place)).toEqual([1, 2, 3]);
  expect((await waiting(shop.guest())).handoffNotice.text).toMatch(/\b3(rd)?\b/);

  expect(await listed(shop, 'overdue=true&priority=low')).toEqual([]);
  await clock.advance(desk.replyWithinMs);
  expect(await listed(shop, 'overdue=true&priority=low')).toEqual(idsOf(first));

  const kim = await onShift(shop, 'Kim');
  await expect.poll(() => listed(kim, 'list=all&assignee=me')).toEqual(idsOf(third));

  await shop.api(`/conversations/${third.conversationId}/resolve`, {});
  expect(await listed(kim, 'list=resolved&priority=urgent')).toEqual(idsOf(third));
  await third.ask('Where is my order A-1042?');
  expect(await entryOf(shop, third)).toMatchObject({ list: 'bot', priority: 'normal' });
});

test('a bulk action gives a result for each, and resolves over no unseen message', async () => {
  const shop = await openShop();
  const [kim, lee] = [await hire(shop, 'Kim'), await hire(shop, 'Lee')];
  const [read, unread, wroteAgain] = [
    await waiting(shop.guest()),
    await waiting(shop.guest()),
    await shop.signIn(SAM),
  ];
  await unread.send('It is about a refund');
  await wroteAgain.ask('Hello');
  const rows = await Promise.all([read, unread, wroteAgain].map((one) => entryOf(shop, one)));
  const conversations = [
    ...rows.map(({ id, revision }) => ({ id, upTo: revision })),
    { id: 'gone', upTo: '0' },
  ];
  const bulk = async (body) =>
    (await kim.call('POST /conversations/bulk', { conversations, ...body })).results.map(
      ({ ok, error }) => ok || error.message,
    );
  const now = () => Promise.all([read, unread, wroteAgain].map((one) => entryOf(shop, one)));
  await kim.act(read, 'read', { upTo: rows[0].revision });
  await wroteAgain.ask('Where is my order?');

  expect(await bulk({ action: 'resolve' })).toEqual([
    true,
    true,
    expect.stringContaining('written again'),
    expect.stringContaining('no such conversation'),
  ]);
  expect((await now()).map(({ list }) => list)).toEqual(['resolved', 'resolved', 'bot']);

  await bulk({ action: 'tag', tags: { add: ['Recall'] } });
  await bulk({ action: 'prioritise', priority: 'high' });
  await bulk({ action: 'assign', staffId: lee.id });
  expect(await listed(lee, 'list=assigned&assignee=me&tag=recall&priority=high&channel=widget')).toHaveLength(
    3,
  );

  for (const [body, cause] of [
    [{ action: 'resolve', conversations: [{ id: 'a' }] }, 'upTo'],
    [{ action: 'assign', staffId: null, conversations: Array(101).fill({ id: 'a' }) }, 'at most 100'],
  ])
    expect((await kim.call('POST /conversations/bulk', body)).error.message).toContain(cause);
});

test("a saved view is its owner's alone, unless it is shared", async () => {
  const shop = await openShop();
  const [kim, lee] = [await hire(shop, 'Kim'), await hire(shop, 'Lee')];
  const names = async (person) => (await person.call('GET /views')).views.map(({ name }) => name);
  const own = await kim.call('POST /views', { name: 'Mine', filter: { tag: 'VIP', overdue: true } });
  const shared = await kim.call('POST /views', {
    name: 'All mail',
    isShared: true,
    filter: { list: 'all', channel: 'email' },
  });
  expect(own).toMatchObject({ isShared: false, filter: { list: 'waiting', tag: 'vip', overdue: true } });

  await lee.call(`DELETE /views/${own.id}`);
  expect((await lee.call(`PUT /views/${own.id}`, own)).httpStatus).toBe(404);
  expect((await kim.call('POST /views', { ...own, name: 'MINE' })).httpStatus).toBe(409);
  expect((await shop.call('POST /views', own)).httpStatus).toBe(403);
  expect((await kim.call('POST /views', { name: 'Typo', filter: { tags: 'vip' } })).httpStatus).toBe(400);
  expect([await names(kim), await names(lee)]).toEqual([['All mail', 'Mine'], ['All mail']]);

  await shop.call(`DELETE /staff/${kim.id}`);
  await lee.call(`PUT /views/${shared.id}`, { ...shared, name: 'Mail' });
  expect(await names(shop)).toEqual(['Mail']);
  await lee.call(`DELETE /views/${shared.id}`);
  expect(await names(lee)).toEqual([]);
});
