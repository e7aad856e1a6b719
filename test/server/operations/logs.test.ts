import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { causeOf } from '../../../fallbacks/cause.ts';
import { createLog } from '../../../server/settings/log.ts';
import { runCommand } from '../../support/command.ts';
import { connect, identityOf } from '../../support/customer.ts';
import { leave, waiting } from '../../support/desk.ts';
import { fails, startModel } from '../../support/model.ts';
import { sharedMongo } from '../../support/mongo.ts';
import { needs } from '../../support/programs.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

/** Every planted value holds this word, which no time, id or path can. */
const CANARY = /canary/i;

const CUSTOMER = { sub: 'canary-id', email: 'canary@example.com', name: 'Canary Lin' };

function logged(write) {
  const lines = [];
  write(createLog('debug', { write: (line) => lines.push(line) }));
  expect(lines).toHaveLength(1);
  return JSON.parse(lines[0]);
}

describe('the log', () => {
  test.each([
    ['at mongodb://canary:canary@db.example:27017,other/shop?key=canary', 'at mongodb://db.example:27017'],
    ['smtps://me@shop.example:canary@mail.example is down', 'smtps://mail.example is down'],
    ['https://api.example/canary?email=a@b.example&key=canary failed', 'https://api.example failed'],
    ['no mailbox <canary@example.com> or canary%40example.com', 'no mailbox <[hidden]> or [hidden]'],
    ['E11000 dup key: { name: "a \\" canary" }', 'E11000 dup key: { name: [hidden]'],
    ['sent Bearer canary and eyJcanary.a.b and sk-canary', 'sent [hidden] and [hidden] and [hidden]'],
    ['connect ECONNREFUSED 127.0.0.1:27017', 'connect ECONNREFUSED 127.0.0.1:27017'],
    ['file:///app/node_modules/@scope/a@1.2.3/b.js:1:2', 'file:///app/node_modules/@scope/a@1.2.3/b.js:1:2'],
  ])('writes %s as %s, wherever it stands', (text, safe) => {
    const line = logged((log) => log.child({ of: text }).warn({ cause: text, deep: [{ note: text }] }, text));

    expect(line).toMatchObject({ of: safe, cause: safe, deep: [{ note: safe }], msg: safe });
  });

  test('hides fields that are private by their name', () => {
    const fields = { message: { text: 'canary' }, resumeToken: 'canary', customer: CUSTOMER, tokens: 3 };

    expect(logged((log) => log.info(fields, 'a slip'))).toMatchObject({
      message: { text: '[hidden]' },
      resumeToken: '[hidden]',
      customer: '[hidden]',
      tokens: 3,
    });
  });

  test("keeps an error's type, cause and stack, and nothing that hangs on it", async () => {
    const cause = await new Response('canary\n    at canary').json().catch((error) => error);
    const error = Object.assign(new RangeError('cannot read it', { cause }), { request: 'canary' });

    const { err } = logged((log) => log.error({ err: error }, 'it failed'));

    expect(err).toMatchObject({ type: 'RangeError', cause: expect.stringMatching(/^cannot read it \(/) });
    expect(err.stack[0]).toContain('logs.test.ts');
    expect(JSON.stringify([err, logged((log) => log.error(cause))])).not.toMatch(CANARY);
  });
});

test('a cause holds no password, even where it is cut short', () => {
  expect(causeOf(new Error(`cannot use https://me:${'canary'.repeat(100)}@api.example/v1`))).toBe(
    'cannot use https://api.example/v1',
  );
});

test.each([
  ['MONGODB_URI', 'mongodb://me:canary@'],
  ['MONGODB_URI', 'mongodb://me:can/canary@127.0.0.1/shop'],
  ['SMTP_URL', 'smtp://me:can/canary@127.0.0.1'],
  ['HOLDLINE_IDENTITY_SECRET', 'canary'],
])('a wrong %s is named and not shown', async (name, value) => {
  const { code, stderr } = await runCommand(['serve'], { [name]: value });

  expect(code).toBe(1);
  expect(stderr).toContain(name);
  expect(stderr).not.toMatch(CANARY);
});

/** A mail server on loopback that refuses at one step, and repeats what it was sent. */
async function startTalkativeSmtp(refusesAt) {
  const refusal = (responseCode, words) => Object.assign(new Error(`not now: ${words}`), { responseCode });
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _session, done) =>
      refusesAt === 'login' ? done(refusal(535, password)) : done(null, { user: 'shop' }),
    onRcptTo: ({ address }, _session, done) => done(refusal(450, `Canary Lin <${address}>`)),
  });
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return `smtp://shop:canary-smtp@127.0.0.1:${server.server.address().port}`;
}

/** The built service at its most talkative, with planted secrets. */
async function watchedShop({ env, ...options }) {
  const secret = 'canary-identity-secret-of-32-characters';
  const shop = await openShop({
    ...options,
    ownProcess: true,
    env: { HOLDLINE_LOG_LEVEL: 'debug', HOLDLINE_IDENTITY_SECRET: secret, ...env },
  });
  const identity = await identityOf(CUSTOMER, secret);
  const untilLogged = (pattern) => expect.poll(shop.logs).toMatch(pattern);
  return { shop, identity, customer: await connect(shop.url, { identity }), untilLogged };
}

describe('a running service logs nothing private', () => {
  const typedIn = ({ messages }) => messages.findLast(({ role }) => role === 'user').content;
  const echoes = (status) => (response, request) =>
    fails(status, {
      message: `${request.headers.authorization.slice(7)} ${typedIn(request)}`,
    })(response);
  const streams = (dataOf) => (response, request) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${dataOf(typedIn(request))}\n\n`);

  test.each([
    ['repeats the request and the key', echoes(401), /"cause":"401 \[hidden]"/],
    ['fails inside its stream', streams((message) => JSON.stringify({ error: { message } })), /\[hidden]/],
    ['streams something else than JSON', streams((message) => message), /Unexpected token/],
  ])('when a model %s', async (_title, step, cause) => {
    const model = await startModel(step);
    model.probe = fails(503);
    const { shop, customer, untilLogged } = await watchedShop({
      model,
      env: { OPENAI_API_KEY: 'canary-key' },
    });

    // Three failures open the breaker. Each is another conversation's, since the bot would hand one over.
    for (const one of [customer, await shop.guest(), await shop.guest()]) await one.ask('Canary, thank you');

    await untilLogged(/"source":"model"/);
    expect(shop.logs()).toMatch(cause);
    expect(shop.logs()).not.toMatch(CANARY);
  });

  test("when a model's address holds a password", async () => {
    const { url } = await startModel(fails(401));
    const model = { url: url.replace('//', '//me:canary-password@') };
    const { shop, untilLogged } = await watchedShop({ model });

    for (let count = 0; count < 3; count++) await (await shop.guest()).ask('Canary, thank you');

    await untilLogged(/"source":"model"/);
    expect(shop.logs() + JSON.stringify(await shop.status())).not.toMatch(CANARY);
  });

  test('when a mail server refuses a reply, and names the customer', async () => {
    const { shop, identity, customer, untilLogged } = await watchedShop({
      env: { SMTP_URL: await startTalkativeSmtp('recipient') },
      settings: { email: { gatherMs: 1 } },
    });
    const kim = await hire(shop, 'canary');
    const guest = await shop.guest();
    await guest.ask('Where is A-1042? I am canary@example.com');
    await waiting(customer);
    await leave(shop, customer);

    await kim.act(customer, 'messages', { text: 'Dear Canary, it is on its way.' });

    await untilLogged(/450 \[hidden].*a delivery failed/);
    expect(shop.logs()).not.toMatch(CANARY);
    for (const secret of [identity, guest.resumeToken, kim.password, kim.cookie.split('=')[1]])
      expect(shop.logs()).not.toContain(secret);
  });

  needs('mongod')('with MongoDB', () => {
    test('when it and the mail server refuse their passwords', async () => {
      const { uri } = await sharedMongo();
      const { shop, customer, untilLogged } = await watchedShop({
        orders: null,
        env: {
          MONGODB_URI: uri.replace('//', '//me:canary-mongo@'),
          SMTP_URL: await startTalkativeSmtp('login'),
        },
      });

      await customer.ask('Canary here. Where is A-1042?');

      await untilLogged(/"source":"email","cause":"Invalid login: 535/);
      await untilLogged(/"source":"mongodb"/);
      await untilLogged(/Authentication failed/);
      await untilLogged(/"level":"debug"/);
      expect(shop.logs()).not.toMatch(CANARY);
    });
  });
});
