import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskCodes } from '../../../server/changes/guests/codes.ts';
import { codeIn, confirm, decide, orderIn, talk, untilDelivered } from '../../support/changes.ts';
import { skipAhead } from '../../support/clock.ts';
import { standingOf } from '../../support/desk.ts';
import { calls, courtesy, replies, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const REQUEST = 'Cancel A-1057, my email is mei@example.com';

async function withMail({ env = {}, ...options } = {}) {
  const smtp = await startSmtp();
  const shop = await openShop({ ...options, env: { SMTP_URL: smtp.url, ...env } });
  return { smtp, shop, guest: await shop.guest() };
}

const submit = (guest, code) => guest.socket.emitWithAck('code:submit', { code });
const cardFor = (guest) => guest.until('message:created', ({ action }) => action);
const other = (code, step = 1) => String((Number(code) + step) % 1e6).padStart(6, '0');

const MINUTE_MS = 60_000;

test('a guest enters the code, and the request goes on where it stopped', async () => {
  const { smtp, shop, guest } = await withMail();
  await talk(guest, 'I need to change my delivery address', 'A-1057 mei@example.com');
  const code = await codeIn(smtp);
  expect(smtp.mails[0].recipients).toEqual(['mei@example.com']);
  expect(smtp.mails[0].headers.get('auto-submitted')).toBe('auto-generated');
  expect(standingOf(guest).code).toMatchObject({ email: 'mei@example.com' });

  expect(await submit(guest, code)).toEqual({ ok: true });
  await guest.until('message:created', ({ text }) => text.includes('What is the new address'));
  await confirm(guest, await guest.ask('22 Oak St, Dallas, TX 75201'));

  expect((await orderIn(shop, 'A-1057')).shippingAddress.city).toBe('Dallas');
  expect(standingOf(guest).code).toBeNull();
  expect((await guest.ask('Cancel order A-1060')).text).toMatch(/couldn't find/);
});

test('without email, a guest can change nothing', async () => {
  const model = await startModel(calls(['cancel_order', { orderId: 'A-1057' }]));
  for (const shop of [await openShop(), await openShop({ model })]) {
    const reply = await (await shop.guest()).ask(REQUEST);
    expect(reply).toMatchObject({ text: expect.stringMatching(/^To make that change, please sign in/) });
    expect(reply.action).toBeUndefined();
  }
});

test.each(['workflow', 'agent'])(
  'the %s says the same whether or not the address is known',
  async (route) => {
    const model =
      route === 'agent' ? await startModel(calls(['cancel_order', { orderId: 'A-1057' }])) : undefined;
    const { smtp, shop, guest } = await withMail({ model });
    const stranger = await shop.guest();
    const heard = async (who, email) => {
      await who.ask(`Cancel A-1057, my email is ${email}`);
      await who.caughtUp();
      return JSON.stringify(who.events.slice(1))
        .replaceAll(email, '')
        .replace(/"(id|at|replyTo|clientId|asOf|expiresAt)":"[^"]*"/g, '');
    };

    expect(await heard(stranger, 'nobody@example.com')).toBe(await heard(guest, 'mei@example.com'));
    await untilDelivered(shop);
    expect(smtp.mails).toMatchObject([{ recipients: ['mei@example.com'] }]);
  },
);

test('a code typed into the chat works, and reaches no file, log, model or socket', async () => {
  const model = await startModel(
    calls(['cancel_order', { orderId: 'A-1057' }]),
    replies(courtesy('welcome')),
  );
  const { smtp, shop, guest } = await withMail({
    model,
    ownProcess: true,
    env: { HOLDLINE_LOG_LEVEL: 'debug' },
  });
  await guest.ask(REQUEST);
  const code = await codeIn(smtp);
  const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;

  expect((await guest.ask(`it is ${spaced}`)).text).toMatch(/right code/);
  await confirm(guest, await cardFor(guest));
  await guest.ask(
    `Thanks. Should I keep the email with ${code} in it, or is it safe to delete that one now?`,
  );

  const files = readdirSync(shop.dataDir).filter((name) => name.includes('.db'));
  const seen = [
    ...files.map((name) => readFileSync(join(shop.dataDir, name), 'latin1')),
    shop.logs(),
    JSON.stringify([model.requests, guest.events]),
  ].join('\n');
  expect(JSON.stringify(model.requests.at(-1))).toContain('keep the email with ••••••');
  expect(seen).not.toMatch(new RegExp(`(?<![0-9a-z])(${code}|${spaced})(?![0-9a-z])`));
});

test('three wrong tries spend a code, also when they come in one message', async () => {
  const { smtp, guest } = await withMail();
  await guest.ask(REQUEST);
  const code = await codeIn(smtp);

  expect(await submit(guest, other(code))).toMatchObject({ error: { code: 'wrong_code' } });
  expect((await guest.ask(`${other(code, 2)}, ${other(code, 3)}, ${code}`)).text).toMatch(/can't be used/);
  expect(await submit(guest, code)).toMatchObject({ error: { code: 'wrong_code' } });
  expect(guest.received('message:created').map(({ text }) => text)).toContain('••••••, ••••••, ••••••');
});

test('a code opens only its own conversation, and only until it is replaced or ten minutes old', async () => {
  const { smtp, shop, guest } = await withMail();
  await guest.ask(REQUEST);
  const first = await codeIn(smtp);
  expect(await submit(await shop.guest(), first)).toMatchObject({ ok: false });

  await guest.socket.emitWithAck('code:request', { email: 'Mei@example.com' });
  const second = await codeIn(smtp, 1);
  expect(await submit(guest, first)).toMatchObject({ ok: false });
  skipAhead(11 * MINUTE_MS);
  expect(await submit(await shop.guest({ resumeToken: guest.resumeToken }), second)).toMatchObject({
    ok: false,
  });
});

test('other numbers cost no try and are answered, but a code inside a long one is spent', async () => {
  const { smtp, guest } = await withMail();
  await guest.ask(REQUEST);
  const code = await codeIn(smtp);

  for (const text of ['It was $1,299.00', 'Hello, I am on 555-123-4567'])
    expect((await guest.ask(text)).author).toBe('bot');
  expect((await guest.ask(`12${code}34`)).text).toMatch(/can't be used/);
  expect(await submit(guest, code)).toMatchObject({ ok: false });
});

test('a code that is typed into a new chat is hidden there too', async () => {
  const { guest } = await withMail();
  expect((await guest.ask('My code is 069880')).text).toMatch(/can't be used/);
  expect(JSON.stringify(guest.events)).not.toContain('069880');
});

test('a code for an address that the backup lacks goes out when the primary returns', async () => {
  const { smtp, shop, guest } = await withMail();
  await shop.primary.save([{ id: 'B-2001', status: 'pending', email: 'new@example.com' }]);
  shop.primary.close();
  await shop.until('embedded', 'down');
  await guest.ask('Cancel B-2001, my email is new@example.com');
  await (await shop.guest()).ask(REQUEST);
  await codeIn(smtp);

  shop.primary.reopen();

  await untilDelivered(shop);
  expect(smtp.mails.map(({ recipients }) => recipients.join()).sort()).toEqual([
    'mei@example.com',
    'new@example.com',
  ]);
});

test('two changes that were asked for together both go on', async () => {
  const model = await startModel(
    calls(
      ['cancel_order', { orderId: 'A-1057' }],
      ['return_items', { orderId: 'A-1019', items: [{ item: 'BT-7' }] }],
    ),
  );
  const { smtp, guest } = await withMail({ model });
  await guest.ask('Cancel A-1057 and return the bottle from A-1019. mei@example.com');
  await submit(guest, await codeIn(smtp));

  const kinds = () => guest.received('message:created').flatMap(({ action }) => action?.kind ?? []);
  await expect.poll(() => kinds().sort()).toEqual(['cancel_order', 'return_items']);
});

test('a code outlives a restart, and can be asked for again or at a corrected address', async () => {
  const { smtp, shop, guest } = await withMail();
  await talk(guest, 'Cancel A-1057, my email is mie@example.com', "sorry wrong email, it's mei@example.com");
  await codeIn(smtp);
  await guest.ask("I didn't get it");
  const code = await codeIn(smtp, 1);
  await shop.stop();

  const again = await openShop({ dataDir: shop.dataDir, env: { SMTP_URL: smtp.url } });
  const back = await again.guest({ resumeToken: guest.resumeToken });
  await submit(back, code);
  await confirm(back, await cardFor(back));
});

test('a guest is trusted for thirty minutes', async () => {
  const { smtp, shop, guest } = await withMail({ settings: { changes: { expireAfterMs: 3_600_000 } } });
  await guest.ask(REQUEST);
  await submit(guest, await codeIn(smtp));
  const card = await cardFor(guest);

  skipAhead(31 * MINUTE_MS);
  const back = await shop.guest({ resumeToken: guest.resumeToken });

  expect(await decide(back, card)).toMatchObject({ error: { code: 'invalid_identity' } });
  expect((await back.ask('My recent orders')).text).toMatch(/sign in/);
});

test('one address gets five codes an hour, however many conversations ask', async () => {
  const { smtp, shop } = await withMail();
  const replies = [];
  for (let count = 0; count < 6; count++) replies.push(await (await shop.guest()).ask(REQUEST));
  await untilDelivered(shop);

  expect(replies.at(-1).text).toMatch(/Too many codes/);
  expect(smtp.mails).toHaveLength(5);
});

test('digits in an email address are no code', () => {
  expect(maskCodes('123456@qq.example', [], true).codes).toEqual([]);
});

test('a code is hidden however it is grouped, and whatever stands around it', () => {
  const digits = fc.stringMatching(/^\d{6}$/);
  const around = fc.constantFrom(
    '',
    'code: ',
    '验证码',
    ' thanks',
    '\n',
    'A-1057, ',
    'A-1057',
    ' for order 12',
  );
  const writing = fc.constantFrom(
    (code) => code,
    (code) => [...code].join(' '),
    (code) => `${code.slice(0, 3)}-${code.slice(3)}`,
    (code) => code.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  );

  fc.assert(
    fc.property(digits, around, around, writing, (code, before, after, write) => {
      const { text, codes, embedded } = maskCodes(`${before} ${write(code)} ${after}`, [code], false);
      expect([...codes, ...embedded]).toEqual([code]);
      expect(text.normalize('NFKC').replace(/\D/g, '')).not.toContain(code);
    }),
    { seed: 7, numRuns: 500 },
  );
});
