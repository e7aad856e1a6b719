import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { waiting } from '../../support/desk.ts';
import { courtesy, replies, says, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

const LOOK_UP = 'Where is order A-1042? My email is mei@example.com';
const MINUTE_MS = 60_000;

function clockAt(instant) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(instant), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

async function chat(shop, ...messages) {
  const guest = await shop.guest();
  for (const text of messages) await guest.ask(text);
  return guest;
}

test('a confirmed resolution counts apart from a customer who left', async () => {
  const skip = clockAt('2027-01-11T12:00Z');
  const shop = await openShop();
  await chat(shop, LOOK_UP, 'Thanks!');
  await chat(shop, LOOK_UP, '好的，谢谢');
  await chat(shop, LOOK_UP);
  await chat(shop, 'Hello', 'Thanks!');
  await chat(shop, 'Where is order A-9999? My email is mei@example.com', 'Thanks');
  await chat(shop, 'refund', 'No thanks');
  await waiting(shop.guest());
  expect((await shop.api('/reports')).outcomes).toEqual({
    confirmed: 2,
    resolved: 0,
    answered: 0,
    left: 0,
    open: 5,
  });

  skip(31 * MINUTE_MS);
  expect((await shop.api('/reports')).outcomes).toEqual({
    confirmed: 2,
    resolved: 0,
    answered: 0,
    left: 4,
    open: 1,
  });
});

test('only approval that stands alone confirms, and bare thanks after a wrong answer do not', async () => {
  const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
  let confirmed = 0;
  async function confirms(...messages) {
    const before = confirmed;
    await chat(shop, LOOK_UP, ...messages);
    ({ confirmed } = (await shop.api('/reports?days=2')).outcomes);
    return confirmed > before;
  }

  const approvals = [
    'That helped',
    'Thank you, that solved it',
    'got it, thanks 🙏',
    'That’s what I needed',
    'Das hat geholfen',
    'Muchas gracias',
    "Ça m'a aidé",
    '很有帮助',
    '助かりました',
  ];
  for (const text of approvals) expect.soft(await confirms(text), text).toBe(true);

  const others = [
    'Thanks for nothing',
    'thanks for wasting my time',
    'thanks anyway',
    'thanks 🙄',
    'not helpful',
    'Is that helpful?',
    'bye',
    'gracias por nada',
    'Danke für nichts',
    '没有帮助',
  ];
  for (const text of others) expect.soft(await confirms(text), text).toBe(false);

  expect(await confirms('No, that is not what I asked', LOOK_UP, 'thanks')).toBe(false);
  expect(await confirms(LOOK_UP, 'thanks')).toBe(false);
  expect(await confirms('thanks', 'Wait, that is wrong')).toBe(false);
  expect(await confirms('No, that is not what I asked', LOOK_UP, 'That helped, thanks')).toBe(true);
  expect(await confirms('What is the total?', 'thanks')).toBe(true);
});

test("a day of the shop's adds up, and is the same when built again from the journal", async () => {
  const skip = clockAt('2027-01-11T20:00Z');
  const options = {
    settings: { shop: { timeZone: 'Asia/Shanghai' } },
    articles: { 'returns.md': '# Returns\n\nWithin 30 days.' },
  };
  const shop = await openShop(options);
  const kim = await hire(shop, 'Kim');
  for (const text of ['Do you offer gift wrapping?', 'do you offer gift wrapping']) await chat(shop, text);

  let guest = await waiting(shop.guest());
  // A socket gives up on a server whose clock has jumped past its heartbeat.
  const reconnect = () => shop.guest({ resumeToken: guest.resumeToken });
  skip(2 * MINUTE_MS);
  await kim.act(guest, 'messages', { text: 'Hello' });
  await (await reconnect()).send('Hi');
  skip(10 * MINUTE_MS);
  await kim.act(guest, 'messages', { text: 'Done' });
  await kim.act(guest, 'resolve');
  guest = await reconnect();
  for (const rating of [{ score: 3 }, { score: 5, comment: 'Kind' }])
    await guest.socket.emitWithAck('rating:give', rating);
  await guest.ask(LOOK_UP);

  const report = await shop.api('/reports?days=2');
  expect(report).toMatchObject({
    days: [
      { day: '2027-01-11', conversations: 0, firstReplyMs: null },
      {
        day: '2027-01-12',
        conversations: 4,
        messages: 5,
        handoffs: 1,
        answers: 3,
        fromBackup: 0,
        firstReplyMs: 120_000,
      },
    ],
    outcomes: { resolved: 1, open: 3 },
    handoffs: { asked: 1, agent: 0 },
    responseTimes: {
      bot: { count: 4 },
      firstReply: { count: 1, medianMs: 120_000 },
      laterReplies: { p90Ms: 600_000 },
    },
    ratings: {
      counts: [0, 0, 0, 0, 1],
      comments: [{ conversationId: guest.conversationId, comment: 'Kind' }],
    },
    unanswered: [{ question: 'Do you offer gift wrapping?', count: 2 }],
  });

  await shop.stop();
  const resumed = await openShop({ ...options, dataDir: shop.dataDir });
  expect(await resumed.api('/reports?days=2')).toEqual(report);

  await resumed.stop();
  rmSync(join(shop.dataDir, 'insights.db'));
  const rebuilt = await openShop({ ...options, dataDir: shop.dataDir });
  expect(await rebuilt.api('/reports?days=2')).toEqual(report);

  await rebuilt.stop();
  const elsewhere = await openShop({ dataDir: shop.dataDir });
  expect((await elsewhere.api('/reports?days=1')).days).toMatchObject([
    { day: '2027-01-11', conversations: 4 },
  ]);
});

test('model use counts turns and drafts', async () => {
  const shop = await openShop({
    model: await startModel(replies(courtesy('can_do')), says('Happy to help.')),
  });
  const guest = await chat(shop, 'Tell me something');
  await shop.api(`/conversations/${guest.conversationId}/draft`, {});

  expect(await shop.api('/reports')).toMatchObject({
    routes: { workflow: 0, agent: 1 },
    models: [{ calls: 2, inputTokens: 200, outputTokens: 20 }],
  });
});

test('an outage shows in the history and the report, and announced maintenance in the reply', async () => {
  const shop = await openShop();
  const [from, until] = [-1, 60].map((minutes) => new Date(Date.now() + minutes * MINUTE_MS).toISOString());
  const { id } = await shop.api('/maintenance', { from, until });
  const down = (method) => vi.spyOn(shop.primary, method).mockRejectedValue(new Error('the disk is gone'));
  const mocks = [down('ping'), down('search')];
  await shop.until('embedded', 'down');

  const guest = await shop.guest();
  expect((await guest.ask(LOOK_UP)).notice).toContain('under maintenance');
  expect(await shop.api('/orders/A-1042')).toMatchObject({ sources: [{ backup: true }], isComplete: false });
  await shop.call(`DELETE /maintenance/${id}`);
  expect((await guest.ask(LOOK_UP)).notice).not.toContain('maintenance');

  for (const mock of mocks) mock.mockRestore();
  await shop.until('embedded', 'up');
  expect((await shop.api('/outages')).sources[0].outages).toEqual([
    { from: expect.any(String), until: expect.any(String), cause: 'the disk is gone' },
  ]);
  expect((await shop.api('/reports?days=2')).days.reduce((sum, { fromBackup }) => sum + fromBackup, 0)).toBe(
    2,
  );
});
