import { expect, test } from 'vitest';
import { LIVE_GRACE_MS } from '../../../server/desk/queue/live-chats.ts';
import { movableClock } from '../../support/clock.ts';
import { entryOf, FOR_A_PERSON, leave, standingOf, timelineOf, waiting } from '../../support/desk.ts';
import { startFake } from '../../support/fake-server.ts';
import { answering, openMailShop } from '../../support/letters.ts';
import { visitorAt } from '../../support/networks.ts';
import { openShop } from '../../support/shop.ts';
import { hire, onShift, signInStaff } from '../../support/staff.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
const ROUND_MS = 250;

/** A shop with no orders, whose supervisor has made a round by the time that `clock.advance` returns. */
async function openDesk(desk = {}, { clock = movableClock(), settings = {}, ...options } = {}) {
  const shop = await openShop({ orders: null, settings: { desk, ...settings }, clock, ...options });
  const holdersOf = (...customers) =>
    Promise.all(
      customers.map(async (customer) => {
        const { assignee, list } = await entryOf(shop, customer);
        return assignee?.name ?? list;
      }),
    );
  const inHours = (hours) => ({ until: new Date(clock.now() + hours * HOUR_MS).toISOString() });
  return { shop, clock, holdersOf, inHours, queued: () => waiting(shop.guest()) };
}

test('offline staff keep what they have answered or were handed, until its customer waits live', async () => {
  const { shop, clock, holdersOf, inHours, queued } = await openDesk();
  const [kim, lee] = [await hire(shop, 'Kim'), await hire(shop, 'Lee')];
  const all = await Promise.all([queued(), queued(), queued(), queued(), queued()]);
  const [answered, wroteAndLeft, handed, claimed, snoozed] = all;

  for (const customer of [answered, wroteAndLeft]) await kim.act(customer, 'messages', { text: 'On it.' });
  await wroteAndLeft.send('Any news?');
  await lee.act(handed, 'transfer', { staffId: kim.id });
  await kim.act(claimed, 'claim');
  await kim.act(snoozed, 'snooze', inHours(48));
  for (const customer of [wroteAndLeft, handed, claimed]) await leave(shop, customer);
  clock.advance(12 * HOUR_MS);
  expect(await holdersOf(...all)).toEqual(['Kim', 'Kim', 'Kim', 'waiting', 'Kim']);

  await answered.send('Hello?');
  await shop.guest({ resumeToken: wroteAndLeft.resumeToken });
  clock.advance(ROUND_MS);
  expect(await holdersOf(answered, wroteAndLeft, handed)).toEqual(['waiting', 'waiting', 'Kim']);

  await lee.act(answered, 'transfer', { staffId: kim.id });
  clock.advance(ROUND_MS);
  expect(await holdersOf(answered)).toEqual(['Kim']);
  clock.advance(MINUTE_MS);
  expect(await holdersOf(answered)).toEqual(['waiting']);

  await shop.call(`DELETE /staff/${kim.id}`);
  clock.advance(ROUND_MS);
  expect(await holdersOf(handed, snoozed)).toEqual(['waiting', 'waiting']);
  expect((await entryOf(shop, snoozed)).snoozedUntil).toBeNull();
});

test('live customers are assigned first, and no other case takes their room', async () => {
  const { shop, clock, holdersOf, inHours, queued } = await openDesk({ autoAssign: true, maxPerPerson: 1 });
  const [gone, alsoGone, live, next] = [await queued(), await queued(), await queued(), await queued()];
  for (const customer of [gone, alsoGone]) await leave(shop, customer);
  clock.advance(LIVE_GRACE_MS);

  const kim = await onShift(shop, 'Kim');
  clock.advance(ROUND_MS);
  expect(await holdersOf(gone, live, next)).toEqual(['waiting', 'Kim', 'waiting']);

  await kim.act(live, 'snooze', inHours(1));
  clock.advance(ROUND_MS);
  expect(await holdersOf(gone, next)).toEqual(['waiting', 'Kim']);

  await kim.act(next, 'messages', { text: 'I will ask the warehouse.' });
  await leave(shop, next);
  clock.advance(LIVE_GRACE_MS);
  expect(await holdersOf(gone, alsoGone)).toEqual(['Kim', 'waiting']);

  const newcomer = await queued();
  clock.advance(ROUND_MS);
  expect(await holdersOf(newcomer, alsoGone)).toEqual(['Kim', 'waiting']);
});

test('a customer who has left holds no place, keeps it through a reload, and has it back on returning', async () => {
  const { shop, clock, queued } = await openDesk();
  const [first, second] = [await queued(), await queued()];
  const comeBack = () => shop.guest({ resumeToken: first.resumeToken });

  await leave(shop, first);
  clock.advance(LIVE_GRACE_MS / 2);
  const reloaded = await comeBack();
  clock.advance(LIVE_GRACE_MS);
  await second.caughtUp();
  expect(reloaded.standing.place).toBe(1);
  expect(second.received('standing:changed').map(({ place }) => place)).toEqual([2]);

  await leave(shop, reloaded);
  clock.advance(LIVE_GRACE_MS);
  await second.until('standing:changed', ({ place }) => place === 1);
  expect((await queued()).handoffNotice.text).toContain('number 2');
  expect((await shop.api('/conversations')).conversations[0].id).toBe(first.conversationId);

  expect((await comeBack()).standing.place).toBe(1);
  await expect.poll(() => standingOf(second).place).toBe(2);
});

test("a network's customers who have left do not make its next one give way", async () => {
  const { shop, clock, queued } = await openDesk();
  const fromCampus = () => waiting(visitorAt(shop, 7).connect());
  const earlier = await Promise.all(Array.from({ length: 10 }, fromCampus));
  const eleventh = await fromCampus();
  await Promise.all(earlier.map((customer) => leave(shop, customer)));
  clock.advance(LIVE_GRACE_MS);

  const all = [await fromCampus(), await queued(), eleventh];

  await expect.poll(() => all.map((customer) => standingOf(customer).place)).toEqual([1, 2, 3]);
});

test('a snooze ends at its time across a restart, on a reply, or by hand', async () => {
  const before = await openDesk();
  const { clock, inHours, queued } = before;
  const account = await hire(before.shop, 'Kim');
  const [timed, replying, woken] = [await queued(), await queued(), await queued()];
  await account.act(timed, 'messages', { text: 'I will ask.' });
  await account.act(replying, 'messages', { text: 'Send me a photo.' });

  const refusalOf = async (body) => (await account.act(woken, 'snooze', body)).error.message;
  expect(await refusalOf(inHours(-1))).toContain('has passed');
  expect(await refusalOf(inHours(9_000))).toContain('a year at most');
  expect(await refusalOf({ until: '2030-01-01T09:00' })).toContain('until');
  await woken.send('One more thing');
  expect(await refusalOf({ ...inHours(1), upTo: woken.handoffNotice.id })).toContain('just written');

  const soon = inHours(1);
  for (const customer of [timed, replying, woken]) await account.act(customer, 'snooze', soon);
  await account.act(woken, 'snooze', inHours(5));
  expect(await account.call('GET /counts')).toMatchObject({ waiting: 0, mine: 0 });
  await before.shop.stop();

  const { shop } = await openDesk({}, { clock, dataDir: before.shop.dataDir });
  const kim = await signInStaff(shop.url, account);
  const { until } = await kim.comeOnline();
  const idsIn = async (query) =>
    (await kim.call(`GET /conversations?${query}`)).conversations.map(({ id }) => id);
  expect(await idsIn('list=snoozed')).toHaveLength(3);
  expect(await entryOf(shop, timed)).toMatchObject({ list: 'snoozed', snoozedUntil: soon.until });

  await (await shop.guest({ resumeToken: replying.resumeToken })).send('Here it is');
  expect(await entryOf(shop, replying)).toMatchObject({ list: 'assigned', wokenBy: 'reply' });

  clock.advance(HOUR_MS);
  await until('inbox:changed', ({ changed }) => changed.some(({ alert }) => alert === 'woke'));
  const { conversation, items } = await kim.call(`GET /conversations/${timed.conversationId}/timeline`);
  expect(conversation).toMatchObject({ list: 'assigned', snoozedUntil: null, wokenBy: 'time', unread: 1 });
  expect(items.at(-1)).toMatchObject({ type: 'woke', cause: 'time' });
  expect(await idsIn(`list=assigned&assignee=${kim.id}`)).toEqual([
    timed.conversationId,
    replying.conversationId,
  ]);

  await kim.act(timed, 'messages', { text: 'It has shipped.' });
  expect((await entryOf(shop, timed)).wokenBy).toBeNull();

  expect((await entryOf(shop, woken)).list).toBe('snoozed');
  await kim.act(woken, 'unsnooze');
  expect(await entryOf(shop, woken)).toMatchObject({ list: 'assigned', wokenBy: null });
});

test('a changed target applies to open cases, and a reply meets it', async () => {
  const before = await openDesk();
  const guest = await before.queued();
  const hoursAllowed = ({ dueAt, waitingSince }) => (Date.parse(dueAt) - Date.parse(waitingSince)) / HOUR_MS;
  expect(hoursAllowed(await entryOf(before.shop, guest))).toBe(4);
  await before.shop.stop();

  const { shop, clock } = await openDesk({ replyWithinMs: 48 * HOUR_MS }, { dataDir: before.shop.dataDir });
  const overdue = async () => (await shop.api('/conversations?overdue=true')).conversations;
  expect(hoursAllowed(await entryOf(shop, guest))).toBe(48);
  clock.advance(47 * HOUR_MS);
  expect(await overdue()).toEqual([]);
  clock.advance(HOUR_MS);
  expect(await overdue()).toMatchObject([{ id: guest.conversationId }]);

  await shop.api(`/conversations/${guest.conversationId}/messages`, { text: 'Hello.' });
  expect((await entryOf(shop, guest)).dueAt).toBeNull();
  expect(await overdue()).toEqual([]);
});

test('nobody hears of a resolve while it can be undone, and a restart does not lose it', async () => {
  const crm = await startFake(() => ({ status: 204 }));
  const secret = `whsec_${Buffer.alloc(32, 1).toString('base64')}`;
  const settings = { webhooks: { crm: { url: crm.url, secret, events: ['conversation.resolved'] } } };
  const desk = { undoResolveMs: MINUTE_MS, offlineGraceMs: HOUR_MS };
  const { shop, clock, holdersOf, inHours, queued } = await openDesk(desk, { settings });
  const kim = await onShift(shop, 'Kim');
  const all = [await queued(), await queued(), await queued(), await queued()];
  const [inQueue, snoozed, writing, final] = all;
  await kim.act(snoozed, 'snooze', inHours(1));
  for (const customer of [writing, final]) await kim.act(customer, 'claim');
  const entries = async () =>
    [await entryOf(shop, inQueue), await entryOf(shop, snoozed)].map(
      ({ revision: _grows, ...entry }) => entry,
    );
  const entriesBefore = await entries();
  await Promise.all(all.map((customer) => customer.caughtUp()));
  const heardBefore = all.map(({ events }) => events.length);

  for (const customer of all) await kim.act(customer, 'resolve');
  expect(await holdersOf(...all)).toEqual(['resolved', 'resolved', 'resolved', 'resolved']);
  expect((await entryOf(shop, final)).resolving.by.name).toBe('Kim');
  clock.advance(MINUTE_MS / 2);
  const ids = [inQueue.conversationId, snoozed.conversationId];
  expect((await kim.call('POST /resolves/undo', { ids: [...ids, 'unknown'] })).undone).toEqual(ids);

  await Promise.all(all.map((customer) => customer.caughtUp()));
  expect(all.map(({ events }) => events.length)).toEqual(heardBefore);
  expect(await entries()).toEqual(entriesBefore);
  await writing.send('Wait, one more thing');
  expect(await holdersOf(writing)).toEqual(['Kim']);
  await shop.stop();
  expect(crm.requests).toEqual([]);

  const after = await openDesk(desk, { settings, clock, dataDir: shop.dataDir });
  clock.advance(MINUTE_MS);
  expect((await after.shop.api('/resolves/undo', { ids: [final.conversationId] })).undone).toEqual([]);
  expect((await timelineOf(after.shop, final)).slice(-2)).toMatchObject([
    { move: 'resolved', by: { name: 'Kim' } },
    { message: { author: 'system' } },
  ]);
  await expect
    .poll(() => crm.requests.map(({ body }) => body.data.conversationId))
    .toEqual([final.conversationId]);
  expect((await entryOf(after.shop, writing)).list).toBe('assigned');

  await after.shop.api(`/conversations/${inQueue.conversationId}/resolve`, {});
  expect(await entryOf(after.shop, inQueue)).toMatchObject({
    list: 'resolved',
    resolving: null,
    owner: 'bot',
  });
});

test('a case by email holds no place and is told of no delay, and an answer brings it back to its owner', async () => {
  const clock = movableClock();
  const shop = await openMailShop({ orders: null, clock });
  const kim = await hire(shop, 'Kim');
  const mei = await shop.mail(FOR_A_PERSON);
  const guest = await waiting(shop.guest());
  expect(guest.handoffNotice.text).toContain('number 1');
  clock.advance(HOUR_MS);
  const { list, messages } = await entryOf(shop, mei);
  expect([list, messages.length]).toEqual(['waiting', 2]);

  await kim.act(mei, 'messages', { text: 'I will ask.' });
  await kim.act(mei, 'snooze', { until: new Date(clock.now() + HOUR_MS).toISOString() });
  await shop.mail('Out of office', { ...answering(mei.letter), kind: 'automatic', cause: 'Auto-Submitted' });
  expect((await entryOf(shop, mei)).list).toBe('snoozed');

  await kim.act(mei, 'resolve');
  await shop.mail('It is still broken', answering(mei.letter));
  clock.advance(HOUR_MS);
  expect(await entryOf(shop, mei)).toMatchObject({ list: 'assigned', assignee: { name: 'Kim' }, unread: 1 });
});
