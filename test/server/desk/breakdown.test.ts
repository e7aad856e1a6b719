import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test, vi } from 'vitest';
import { moved } from '../../../server/conversations/moves.ts';
import { tableNameSchema } from '../../../server/protocol/report.ts';
import { waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { hire, signInStaff } from '../../support/staff.ts';

const MINUTE_MS = 60_000;
const DIMENSIONS = ['person', 'tag', 'channel'];
const FORMULA = '=李娜()';

const byName = ({ rows }) => Object.fromEntries(rows.map((row) => [row.name, row]));
const breakdowns = (shop) => Promise.all(DIMENSIONS.map((by) => shop.api(`/reports/breakdown?by=${by}`)));

function clockAt(instant) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(instant) });
  onTestFinished(() => vi.useRealTimers());
  return (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE_MS);
}

function mail(shop, isAutomatic) {
  const { conversations } = shop;
  const conversationId = conversations.create('email');
  const written = isAutomatic
    ? { message: { author: 'system', text: 'I am away.' } }
    : { message: { author: 'customer', text: 'Help' }, sender: { trust: 'anonymous', network: 'mail' } };
  conversations.append(conversationId, () => [
    { type: 'message', ...written },
    moved('handed_off', { handoff: { kind: 'email', reason: 'It is for staff.' } }),
  ]);
  return { conversationId };
}

test('a day is told by person, tag and channel, agrees with the overview, and is rebuilt from the journal', async () => {
  const skip = clockAt('2027-01-11T12:00Z');
  const desk = { replyWithinMs: 5 * MINUTE_MS, undoResolveMs: 0, hours: { daily: '9:00-12:11' } };
  const options = { settings: { desk, shop: { timeZone: 'UTC' } } };
  const shop = await openShop(options);
  const kim = await hire(shop, 'Kim');
  const { password } = await shop.api('/staff', { email: 'li@shop.example', name: FORMULA, role: 'staff' });
  const li = await signInStaff(shop.url, { email: 'li@shop.example', password });
  const tag = ({ conversationId }, added, removed = []) =>
    shop.conversations.append(conversationId, () => [{ type: 'tagged', added, removed }]);

  await (await shop.guest()).ask('Hello');
  const [rated, givenBack] = [await waiting(shop.guest()), await waiting(shop.guest())];
  await shop.api(`/conversations/${mail(shop, true).conversationId}/resolve`, {});
  tag(rated, ['refund', 'vip', 'mistake']);
  tag(rated, [], ['mistake']);
  tag(givenBack, ['refund']);

  skip(2);
  await kim.act(rated, 'messages', { text: 'Hello' });
  await kim.act(rated, 'resolve');
  const back = await shop.guest({ resumeToken: rated.resumeToken });
  await back.socket.emitWithAck('rating:give', { score: 4 });
  skip(8);
  await kim.act(givenBack, 'messages', { text: 'Hello' });
  await kim.act(givenBack, 'messages', { text: 'That is all.' });
  await kim.act(givenBack, 'release');
  await li.act(rated, 'reopen');
  await li.act(rated, 'resolve');
  // The desk closes a minute later, so the hour that this one waits is within the target.
  const letter = mail(shop, false);
  skip(60);
  await li.act(letter, 'messages', { text: 'Hello' });

  const [people, tags, channels] = await breakdowns(shop);
  expect(byName(people)).toMatchObject({
    Kim: {
      conversations: 1,
      replies: 3,
      firstReply: { count: 2, medianMs: 6 * MINUTE_MS },
      target: { owed: 2, met: 1 },
      resolution: { count: 0 },
      ratings: { count: 1, mean: 4 },
    },
    [FORMULA]: {
      conversations: 2,
      target: { owed: 1, met: 1 },
      resolution: { count: 1, medianMs: 10 * MINUTE_MS },
      ratings: { count: 0, mean: null },
    },
    'The bot alone': { conversations: 1, replies: 0 },
  });
  expect(byName(tags)).toMatchObject({ refund: { conversations: 2, replies: 3 }, vip: { conversations: 1 } });
  expect(byName(tags).mistake).toBeUndefined();
  expect(channels.rows).toMatchObject([
    { key: 'widget', conversations: 3 },
    { key: 'email', conversations: 1, firstReply: { medianMs: 60 * MINUTE_MS } },
  ]);

  const overview = await shop.api('/reports');
  expect(overview.outcomes).toEqual({ confirmed: 0, resolved: 1, answered: 1, left: 1, open: 1 });
  expect(overview.days.at(-1)).toMatchObject({ conversations: 4, handoffs: 3 });
  for (const { total } of [people, tags, channels])
    expect(total).toMatchObject({
      conversations: 4,
      firstReply: overview.responseTimes.firstReply,
      resolution: { count: overview.outcomes.resolved },
      ratings: { count: overview.ratings.counts[3] },
    });
  expect((await shop.api('/conversations?list=resolved')).conversations).toContainEqual(
    expect.objectContaining({ id: rated.conversationId, rating: 4 }),
  );

  const exported = {};
  for (const table of tableNameSchema.options) {
    const response = await fetch(`${shop.url}/api/v1/reports/csv?table=${table}`, {
      headers: { cookie: kim.cookie },
    });
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    exported[table] = Buffer.from(await response.arrayBuffer()).toString();
    expect(parse(exported[table], { bom: true })[0].length).toBeGreaterThan(1);
  }
  expect(exported.person).toMatch(/^\uFEFFPerson,/);
  expect(exported.person).toContain(`\r\n'${FORMULA},2,1,3600,1,600,1,1,0,\r\n`);
  expect(exported.days).toContain('\r\n2027-01-11,4,4,3,1,0,0,600\r\n');

  await shop.call(`DELETE /staff/${kim.id}`);
  await shop.stop();
  rmSync(join(shop.dataDir, 'insights.db'));
  expect(await breakdowns(await openShop({ ...options, dataDir: shop.dataDir }))).toEqual([
    people,
    tags,
    channels,
  ]);
});

test('a resolve that is undone is no resolution', async () => {
  const shop = await openShop({ settings: { desk: { undoResolveMs: 60_000 } } });
  const kim = await hire(shop, 'Kim');
  const guest = await waiting(shop.guest());
  await kim.act(guest, 'messages', { text: 'Hello' });
  await kim.act(guest, 'resolve');
  const ids = [guest.conversationId];
  expect((await kim.call('POST /resolves/undo', { ids })).undone).toEqual(ids);

  expect((await shop.api('/reports')).outcomes).toMatchObject({ resolved: 0, open: 1 });
  expect((await shop.api('/reports/breakdown?by=person')).rows).toMatchObject([
    { name: 'Kim', resolution: { count: 0 } },
  ]);
});
