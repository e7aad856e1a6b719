import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '../../../server/protocol/files.ts';
import { identityOf, MEI, SAM } from '../../support/customer.ts';
import { attach, download, PDF, PHOTO, upload } from '../../support/files.ts';
import { ask, courtesy, fails, replies, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

const padded = (bytes) => Buffer.concat([PHOTO, Buffer.alloc(bytes - PHOTO.length)]);

describe('a file', () => {
  test('is served to its conversation and to staff, inert, and to nobody else', async () => {
    const shop = await openShop();
    const [kim, mei, guest] = [await hire(shop, 'Kim'), await shop.signIn(), await shop.guest()];
    await shop.signIn(SAM);
    const identity = await identityOf(MEI);
    const { file } = await upload(shop, identity, PDF, 'receipt.pdf');
    const forStaff = (headers) => fetch(`${shop.url}/api/v1/files/${file.id}`, { headers });

    for (const response of [
      await download(shop, identity, file.id),
      await forStaff({ cookie: kim.cookie }),
    ]) {
      expect(Buffer.from(await response.arrayBuffer())).toEqual(PDF);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': 'application/pdf',
        'content-disposition': 'attachment; filename=receipt.pdf',
        'content-security-policy': "sandbox; default-src 'none'",
        'x-content-type-options': 'nosniff',
      });
    }

    const others = [
      await identityOf(SAM),
      guest.resumeToken,
      mei.resumeToken,
      await identityOf({ ...MEI, exp: 1 }),
      '',
    ];
    const refused = await Promise.all([
      ...others.map((token) => download(shop, token, file.id)),
      forStaff({}),
    ]);
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 401, 401, 401, 401]);

    const borrowed = await guest.socket.emitWithAck('message:send', {
      clientId: 'a',
      text: 'Hi',
      files: [file.id],
    });
    expect(borrowed.error.message).toContain('not uploaded to this conversation');
  });

  test('is typed and named by its bytes, and uploading it again stores nothing more', async () => {
    const shop = await openShop();
    const { resumeToken } = await shop.guest();
    const send = (name) => upload(shop, resumeToken, PHOTO, name, { 'content-type': 'text/html' });

    const { file } = await send('..\\..\\破损\u202e\r\n.html');
    expect(file).toMatchObject({ name: '破损.gif', type: 'image/gif', bytes: PHOTO.length });
    expect((await send('破损.gif')).file).toEqual(file);
    expect(readdirSync(join(shop.dataDir, 'files'))).toEqual([file.id]);
  });

  test('of another type or size, or from another site, is refused with its cause', async () => {
    const shop = await openShop();
    const { resumeToken } = await shop.guest();
    const codeOf = async (body, headers = {}) =>
      (await upload(shop, resumeToken, body, 'a.png', headers)).error?.code;

    for (const body of [
      '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
      '<script>alert(1)</script>',
      '',
      'PK\u0003\u0004',
    ])
      expect(await codeOf(body)).toBe('file_type_not_allowed');
    expect([await codeOf(padded(MAX_FILE_BYTES)), await codeOf(padded(MAX_FILE_BYTES + 1))]).toEqual([
      undefined,
      'file_too_large',
    ]);
    expect(await codeOf(PHOTO, { origin: 'https://other.example' })).toBe('origin_not_allowed');
  });

  test('is refused once the space is used up, until one that was never sent makes room', async () => {
    const shop = await openShop({ settings: { widget: { filesMaxMb: 1 } } });
    const guest = await shop.guest();
    const { file: sent } = await attach(shop, guest, PHOTO);
    await upload(shop, guest.resumeToken, padded(700_000));
    expect((await upload(shop, guest.resumeToken, padded(700_001))).error.code).toBe('no_room_for_files');

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 25 * 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
    const { file } = await upload(shop, guest.resumeToken, padded(700_001));
    expect(readdirSync(join(shop.dataDir, 'files')).sort()).toEqual([sent.id, file.id].sort());
  });

  test('is refused by a shop that takes none', async () => {
    const shop = await openShop({ settings: { widget: { files: false } } });
    expect((await upload(shop, (await shop.guest()).resumeToken, PHOTO)).error.message).toContain(
      'takes no files',
    );
  });
});

describe('a file with no words', () => {
  test('is acknowledged, and staff see its name', async () => {
    const shop = await openShop();
    const guest = await shop.guest();
    const { file, reply } = await attach(shop, guest, PHOTO);

    expect(reply).toMatchObject({ text: expect.stringContaining('What is it about?'), choices: [{}] });
    expect(guest.received('message:created')[0]).toMatchObject({ text: '', files: [file] });
    expect((await shop.api('/search?q=my+file')).conversations).toMatchObject([{ match: '[my file.gif]' }]);
  });

  test("leaves a flow's question open", async () => {
    const shop = await openShop();
    const guest = await shop.guest();
    await guest.ask('Where is my order A-1042?');

    expect((await attach(shop, guest, PHOTO)).reply.text).toContain('my question above');
    expect((await guest.ask('mei@example.com')).orders).toMatchObject([{ id: 'A-1042' }]);
  });
});

describe('a file with words, and no model', () => {
  test.each(['It came like this', 'See the lid of A-1042 here'])(
    'is offered to a person in place of a guess: %s',
    async (text) => {
      const shop = await openShop();
      const guest = await shop.guest();

      expect((await attach(shop, guest, PHOTO, text)).reply.text).toContain("I can't look at it myself");
      expect((await guest.ask('yes')).text).toContain('member of our team');
    },
  );

  test('leaves a plain request to its workflow', async () => {
    const shop = await openShop();
    const { reply } = await attach(
      shop,
      await shop.guest(),
      PHOTO,
      'Where is my order A-1042? mei@example.com',
    );

    expect(reply.orders).toMatchObject([{ id: 'A-1042' }]);
  });
});

describe('a model', () => {
  const image = {
    type: 'image_url',
    image_url: { url: `data:image/gif;base64,${PHOTO.toString('base64')}` },
  };
  const askedOf = (model, index = -1) => model.requests.at(index).messages[1].content;

  test('that can see gets photos, also in the next turn, but no PDF', async () => {
    const model = await startModel(replies(courtesy('sorry_damaged')));
    const shop = await openShop({ model, env: { OPENAI_VISION: 'on', HOLDLINE_ROUTING: 'auto' } });
    const guest = await shop.guest();

    expect((await attach(shop, guest, PHOTO)).reply.text).toBe("I'm so sorry to hear it arrived damaged.");
    expect(askedOf(model)).toEqual([image]);
    await attach(shop, guest, PDF, 'Does the blue part look odd to you?');
    expect(askedOf(model)).toEqual([image]);
    expect(model.requests.at(-1).messages.findLast(({ role }) => role === 'user').content).toMatch(
      /odd to you\?\n\n\[Attached: "my file.pdf". You cannot see it/,
    );
  });

  test('that cannot see gets only the name, even as the backup of one that can', async () => {
    const [seeing, blind] = [await startModel(fails(503)), await startModel(replies(ask('details')))];
    const models = [
      { model: 'seeing', baseUrl: seeing.url, vision: true },
      { model: 'blind', baseUrl: blind.url },
    ];
    const shop = await openShop({ settings: { models } });

    expect((await attach(shop, await shop.guest(), PHOTO)).reply.text).toBe(
      'Could you tell me a little more?',
    );
    expect([askedOf(seeing), askedOf(blind)]).toEqual([
      [image],
      expect.stringContaining('You cannot see it'),
    ]);
  });

  test('that refuses a photo is asked again without it', async () => {
    const model = await startModel(fails(400, { message: 'invalid image' }), replies(ask('details')));
    const shop = await openShop({ model, env: { OPENAI_VISION: 'on' } });

    expect((await attach(shop, await shop.guest(), PHOTO)).reply.text).toBe(
      'Could you tell me a little more?',
    );
    expect(askedOf(model)).toContain('You cannot see it');
  });
});
