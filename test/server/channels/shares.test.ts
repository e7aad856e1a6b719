import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { skipAhead } from '../../support/clock.ts';
import { identityOf, MEI } from '../../support/customer.ts';
import { download, PHOTO, upload } from '../../support/files.ts';
import {
  begins,
  chunks,
  courtesy,
  delta,
  gate,
  inTurn,
  replies,
  says,
  startModel,
} from '../../support/model.ts';
import { times, visitorAt } from '../../support/networks.ts';
import { openShop } from '../../support/shop.ts';

const behindProxy = (settings, more = {}) =>
  openShop({ ...more, settings: { trustedProxies: 1, ...settings } });
const guestAt = (shop, host) => visitorAt(shop, host).connect();

describe('one network', () => {
  test("gets a quarter of the day's tokens, also over a restart, and staff's drafts are not its own", async () => {
    const usage = { choices: [], usage: { prompt_tokens: 9_990, completion_tokens: 10 } };
    const model = await startModel(
      inTurn(
        begins(JSON.stringify({ parts: [courtesy('hello')] })),
        chunks(delta({}, 'stop'), usage),
        (response) => response.end(),
      ),
    );
    const settings = { tokens: { perDay: 100_000 } };
    const isModel = async (shop, host) => (await (await guestAt(shop, host)).ask('Hi')).text === 'Hi there!';

    const first = await behindProxy(settings, { model });
    for (let count = 0; count < 11; count++) await isModel(first, 1);
    expect(await isModel(first, 2)).toBe(true);
    expect((await first.status()).tokens.today).toBe(40_000);
    await first.stop();

    const second = await behindProxy(settings, { model, dataDir: first.dataDir });
    expect([await isModel(second, 1), await isModel(second, 3)]).toEqual([false, true]);
    const guest = await guestAt(second, 1);
    await guest.ask('Hi');
    model.script(says('How can I help?'));
    expect((await second.api(`/conversations/${guest.conversationId}/draft`, {})).httpStatus).toBe(200);
  });

  test('cannot take the last connections, and has its own back as they close', async () => {
    const shop = await behindProxy({ capacity: { connections: 8 } });
    const tries = await times(12, () => guestAt(shop, 1).catch(() => undefined));

    expect((await guestAt(shop, 2)).owner).toBe('bot');
    expect(tries.filter(Boolean)).toHaveLength(6);

    for (const guest of tries) guest?.socket.close();
    await expect.poll(() => guestAt(shop, 1)).toMatchObject({ owner: 'bot' });
  });

  test('cannot take the last turns', async () => {
    const held = gate();
    const model = await startModel(inTurn(held, replies(courtesy('hello'))));
    const shop = await behindProxy({ capacity: { turns: 4 } }, { model });
    const crowd = await times(6, () => guestAt(shop, 1));
    const acks = [];
    for (const guest of crowd) acks.push(await guest.send('Hello there'));

    expect(await (await guestAt(shop, 2)).send('Hello there')).toMatchObject({ ok: true });
    expect(acks.filter(({ ok }) => ok)).toHaveLength(3);

    held.open();
    await expect.poll(() => crowd[5].send('Hello there')).toMatchObject({ ok: true });
  });

  test("cannot take the model's last places", async () => {
    const held = gate();
    const model = await startModel(inTurn(held, replies(courtesy('hello'))));
    const shop = await behindProxy({ capacity: { modelTurns: 4 } }, { model });
    const answered = [];
    for (const guest of await times(6, () => guestAt(shop, 1)))
      void guest.ask('Hello there').then(({ text }) => answered.push(text));
    await expect.poll(() => model.requests.length + answered.length).toBe(6);
    expect(model.requests).toHaveLength(3);

    const elsewhere = (await guestAt(shop, 2)).ask('Hello there');
    await expect.poll(() => model.requests.length).toBe(4);
    held.open();

    expect((await elsewhere).text).toBe('Hi there!');
  });

  test('cannot put a crowd ahead of everyone in the queue, and none of it is refused', async () => {
    const shop = await behindProxy({});
    const askForPerson = async (host) => {
      const guest = await guestAt(shop, host);
      return { id: guest.conversationId, text: (await guest.ask('I want to talk to a person')).text };
    };
    const crowd = [];
    for (let count = 0; count < 14; count++) crowd.push((await askForPerson(1)).id);

    const elsewhere = await askForPerson(2);

    const { conversations } = await shop.api('/conversations?list=waiting');
    expect(conversations.map(({ id }) => id)).toEqual(crowd.toSpliced(10, 0, elsewhere.id));
    expect(elsewhere.text).toContain('11');
  });
});

describe('the space for files', () => {
  const ONE_MB = { widget: { filesMaxMb: 1 } };

  /** Sends a photo of 300 kB from a new conversation. */
  async function sendPhoto(shop, host, auth = {}) {
    const visitor = visitorAt(shop, host);
    const guest = await visitor.connect(auth);
    const token = auth.identity ?? guest.resumeToken;
    const photo = Buffer.concat([PHOTO, Buffer.alloc(300_000)]);
    const { file, error } = await upload(shop, token, photo, 'photo.gif', visitor.headers);
    if (file) await guest.socket.emitWithAck('message:send', { clientId: 'one', text: '', files: [file.id] });
    return { ...guest, error, isKept: async () => (await download(shop, token, file.id)).ok };
  }

  test('gives one network a share, in which its older unclaimed files make room', async () => {
    const shop = await behindProxy(ONE_MB);
    const first = await sendPhoto(shop, 1);
    const more = [await sendPhoto(shop, 1), await sendPhoto(shop, 1)];

    expect(more.map(({ error }) => error?.code)).toEqual(['no_room_for_files', 'no_room_for_files']);
    expect((await sendPhoto(shop, 2)).error).toBeUndefined();

    skipAhead(25 * 3_600_000);
    expect((await sendPhoto(shop, 1)).error).toBeUndefined();
    expect(await first.isKept()).toBe(false);
  });

  test("is made by guests' files that nobody has claimed, and by no others", async () => {
    const shop = await behindProxy(ONE_MB);
    const takeOver = ({ conversationId }) =>
      shop.api(`/conversations/${conversationId}/messages`, { text: 'Hello' });
    const signedIn = await sendPhoto(shop, 1, { identity: await identityOf(MEI) });
    const [claimed, unclaimed] = [await sendPhoto(shop, 2), await sendPhoto(shop, 3)];
    await takeOver(claimed);
    await shop.api(`/conversations/${claimed.conversationId}/release`, {});

    const newcomer = await sendPhoto(shop, 4);
    expect(newcomer.error).toBeUndefined();
    await takeOver(newcomer);
    expect((await sendPhoto(shop, 5)).error.code).toBe('no_room_for_files');

    const kept = await Promise.all([signedIn, claimed, unclaimed, newcomer].map(({ isKept }) => isKept()));
    expect(kept).toEqual([true, true, false, true]);
    expect(readdirSync(join(shop.dataDir, 'files'))).toHaveLength(3);
  });
});
