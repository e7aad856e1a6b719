import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { UnsecuredJWT } from 'jose';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { connect, identityOf, MEI, SAM } from '../../support/customer.ts';
import { courtesy, gate, inTurn, orderPart, replies, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';

afterEach(() => void vi.useRealTimers());

const stopClock = () => vi.useFakeTimers({ toFake: ['Date'] });
const refusal = (code, message = /./) => ({
  ok: false,
  error: { code, message: expect.stringMatching(message) },
});

describe('messages', () => {
  test('a resend gives the same id, one message and one answer, also on another socket', async () => {
    const shop = await openShop();
    const mei = await shop.signIn();

    const acks = await Promise.all([
      mei.send('Where is A-1042?', 'once'),
      mei.send('Where is A-1042?', 'once'),
    ]);
    await mei.replyTo(acks[0].id);
    const again = await shop.signIn();

    expect([acks[1], await again.send('Where is A-1042?', 'once')]).toEqual([acks[0], acks[0]]);
    expect((await shop.signIn()).messages.map(({ author }) => author)).toEqual(['customer', 'bot']);
  });

  test('keep their order under a frozen clock, live and across pages after a reload', async () => {
    const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
    const mei = await shop.signIn();
    await shop.api(`/conversations/${mei.conversationId}/messages`, { text: '0' });
    stopClock();

    const texts = Array.from({ length: 60 }, (_, index) => String(index));
    await Promise.all(texts.slice(1).map((text) => mei.send(text)));
    const reloaded = await shop.signIn();
    const older = await reloaded.socket.emitWithAck('messages:list', { before: reloaded.messages[0].id });

    const live = mei.received('message:created').toSorted((left, right) => left.id.localeCompare(right.id));
    expect(live.map(({ text }) => text)).toEqual(texts);
    expect([reloaded.messages.length, reloaded.hasMore, older.hasMore]).toEqual([50, true, false]);
    expect([...older.messages, ...reloaded.messages]).toEqual(live);
  });

  test('bad payloads are refused with their cause, and the socket goes on working', async () => {
    const mei = await (await openShop()).signIn();
    const send = (payload) => mei.socket.emitWithAck('message:send', payload);

    expect(await send(null)).toEqual(refusal('invalid_payload', /expected object/));
    expect(await send({ text: 'hi' })).toEqual(refusal('invalid_payload', /clientId/));
    expect(await send({ clientId: 'a', text: { $ne: 1 } })).toEqual(refusal('invalid_payload', /text/));
    expect(await send({ clientId: 'a', text: ' \n' })).toEqual(refusal('invalid_payload', /empty/));
    expect(await mei.send('x'.repeat(4_001))).toEqual(refusal('text_too_long', /4000/));
    expect(await mei.send('x'.repeat(1_000_000))).toEqual(refusal('text_too_long'));
    expect(await mei.socket.emitWithAck('message:send')).toEqual(refusal('invalid_payload'));
    expect(await mei.socket.emitWithAck('constructor', {})).toEqual(
      refusal('invalid_payload', /no such event/),
    );
    mei.socket.emit('message:send', 'no ack', 'at all');

    expect(await mei.send('😀'.repeat(4_000))).toMatchObject({ ok: true });
  });

  test('a message that cannot be written is refused, and can be sent again later', async () => {
    const shop = await openShop();
    const mei = await shop.signIn();
    const locker = new Sqlite(join(shop.dataDir, 'journal.db')).exec('BEGIN EXCLUSIVE');

    expect(await mei.send('Where is A-1042?', 'kept')).toEqual(refusal('unavailable'));
    expect((await fetch(`${shop.url}/readyz`)).status).toBe(503);
    expect(mei.received('message:created')).toEqual([]);

    locker.close();
    expect((await fetch(`${shop.url}/readyz`)).status).toBe(200);
    const { id } = await mei.send('Where is A-1042?', 'kept');
    expect((await mei.replyTo(id)).orders).toHaveLength(1);
  });

  test('a flood is refused, but a resend is not', async () => {
    const mei = await (await openShop()).signIn();

    const acks = await Promise.all(Array.from({ length: 41 }, (_, index) => mei.send('A-1042', `m${index}`)));

    expect(acks.filter(({ ok }) => !ok)).toEqual([refusal('rate_limited', /Try again in \d+ s/)]);
    expect(await mei.send('A-1042', 'm0')).toEqual(acks[0]);
  });
});

describe('identity', () => {
  test('a bad token is refused with its cause', async () => {
    const shop = await openShop();
    const tokens = [
      ['not a token', /Invalid Compact JWS/],
      [await identityOf(MEI, 'another-secret-of-32-characters-too'), /signature/],
      [await identityOf({ ...MEI, exp: 1 }), /exp/],
      [await identityOf({ ...MEI, exp: undefined }), /exp/],
      [await identityOf({ email: MEI.email }), /sub/],
      [new UnsecuredJWT({ ...MEI, exp: 4e9 }).encode(), /alg/],
    ];

    for (const [identity, cause] of tokens) {
      await expect(shop.guest({ identity })).rejects.toMatchObject({
        data: refusal('invalid_identity', cause),
      });
    }
  });

  test('a signed-in conversation opens for its customer alone, whatever token comes along', async () => {
    const shop = await openShop();
    const [mei, secondTab] = await Promise.all([shop.signIn(), shop.signIn()]);
    await mei.ask('Where is A-1042?');
    const { resumeToken, conversationId } = mei;

    for (const other of [await shop.signIn(SAM, { resumeToken }), await shop.guest({ resumeToken })]) {
      expect(other.conversationId).not.toBe(conversationId);
      expect(other.messages).toEqual([]);
    }
    expect(secondTab.conversationId).toBe(conversationId);
    expect((await shop.signIn(MEI, { resumeToken: 'anything' })).messages).toHaveLength(2);
  });

  test("a guest resumes by token, which is not stored, and signing in does not adopt the guest's chat", async () => {
    const shop = await openShop();
    const guest = await shop.guest();
    await guest.ask('A-1042, mei@example.com');
    const { resumeToken } = guest;

    expect((await shop.guest({ resumeToken })).messages).toHaveLength(2);
    expect((await shop.signIn(SAM, { resumeToken })).messages).toEqual([]);
    const journal = new Sqlite(join(shop.dataDir, 'journal.db'), { readonly: true });
    expect(journal.serialize().includes(resumeToken)).toBe(false);
  });

  test('an expired identity loses its orders on an open socket, even those that another device asks for', async () => {
    const shop = await openShop();
    stopClock();
    const stale = await shop.signIn({ ...MEI, exp: Date.now() / 1_000 + 5 });
    vi.setSystemTime(Date.now() + 6_000);

    expect((await stale.ask('Where is A-1042?')).text).toMatch(/sign in again/);
    expect((await (await shop.signIn()).ask('Where is A-1042?')).orders).toHaveLength(1);

    expect(await stale.caughtUp()).toEqual(refusal('invalid_identity'));
    expect(JSON.stringify(stale.events)).not.toMatch(/shipped/);
  });

  test("an expired socket gets the answer that it asked for in time, but not the agent's reply to another device", async () => {
    const thinking = gate();
    const model = await startModel(
      inTurn(thinking, replies(courtesy('hello'))),
      replies(orderPart('A-1042', 'address')),
    );
    const shop = await openShop({ model });
    stopClock();
    const stale = await shop.signIn({ ...MEI, exp: Date.now() / 1_000 + 5 });

    const reply = stale.ask('Quick question');
    await thinking.reached;
    vi.setSystemTime(Date.now() + 6_000);
    thinking.open();
    expect((await reply).text).toBe('Hi Mei!');

    expect((await (await shop.signIn()).ask('Where is it going?')).text).toMatch(/Sample/);
    await stale.caughtUp();
    expect(JSON.stringify(stale.events)).not.toMatch(/Sample|going/);
  });

  test('only listed origins, the service itself and clients with no origin get in', async () => {
    const shop = await openShop({ settings: { allowedOrigins: ['https://Shop.example/'] } });
    const from = (origin) => connect(shop.url, {}, { extraHeaders: { origin } });

    for (const origin of ['https://shop.example', shop.url]) expect((await from(origin)).owner).toBe('bot');
    for (const origin of ['https://shop.example.org', 'http://shop.example', 'null']) {
      await expect(from(origin)).rejects.toMatchObject({ data: refusal('origin_not_allowed') });
    }
  });
});

describe("a guest's guesses", () => {
  const guess = async (guest, orderId, email) => (await guest.ask(`${orderId} ${email}`)).text;

  test('five wrong ones lock the conversation, and right ones cost nothing', async () => {
    const guest = await (await openShop()).guest();

    for (let count = 0; count < 6; count++)
      expect(await guess(guest, 'A-1042', 'mei@example.com')).toMatch(/shipped/);
    for (let count = 0; count < 5; count++) await guess(guest, `A-100${count}`, 'wrong@example.com');

    expect(await guess(guest, 'A-1042', 'mei@example.com')).toMatch(/too many attempts/);
  });

  test('a new conversation or a forged address header does not reset the count; a trusted proxy tells networks apart', async () => {
    for (const [trustedProxies, lastReply] of [
      [0, /too many attempts/],
      [1, /shipped/],
    ]) {
      const shop = await openShop({ settings: { trustedProxies } });
      const guestAt = (host) =>
        connect(shop.url, {}, { extraHeaders: { 'x-forwarded-for': `192.0.2.${host}` } });

      for (let host = 0; host < 20; host++)
        await guess(await guestAt(host), `A-${2000 + host}`, 'wrong@example.com');

      expect(await guess(await guestAt(99), 'A-1042', 'mei@example.com')).toMatch(lastReply);
    }
  });
});
