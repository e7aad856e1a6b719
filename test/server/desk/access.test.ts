import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../../server/protocol/api.ts';
import { runCommand } from '../../support/command.ts';
import { waiting } from '../../support/desk.ts';
import { calls, says, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { call, hire, onShift, openConsole, signInStaff } from '../../support/staff.ts';

const routes = (access) =>
  Object.entries(ROUTES)
    .filter(([, route]) => access.includes(route.access))
    .map(([name]) => name.replace(/:\w+/, 'x'));

const GUARDED = routes([undefined, 'person', 'admin']);
const statusesOf = async (names, send) =>
  new Set((await Promise.all(names.map((name) => send(name)))).map(({ httpStatus }) => httpStatus));

describe('without a sign-in', () => {
  test('only signing in works, and no staff event', async () => {
    const shop = await openShop();
    await hire(shop, 'Kim');
    const guest = await shop.guest();

    expect(routes(['anyone'])).toEqual(['POST /session']);
    for (const headers of [
      {},
      { cookie: `holdline_session=${guest.resumeToken}` },
      { authorization: 'Bearer wrong' },
    ]) {
      expect(await statusesOf(GUARDED, (name) => call(shop.url, name, undefined, headers))).toEqual(
        new Set([401]),
      );
      await expect(openConsole(shop.url, headers)).rejects.toMatchObject({
        data: { error: { code: 'unauthorized' } },
      });
    }
  });

  test('a new service has no account, and says how to add one', async () => {
    const shop = await openShop();
    expect((await call(shop.url, 'GET /session')).error).toMatchObject({
      code: 'no_accounts',
      message: expect.stringContaining('staff add'),
    });
  });
});

test("another site cannot use a sign-in, not even the shop's own", async () => {
  const shop = await openShop({ settings: { allowedOrigins: ['https://shop.example'] } });
  const kim = await hire(shop, 'Kim', 'admin');

  for (const from of [
    { origin: 'https://shop.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    expect(
      await statusesOf([...GUARDED, 'POST /session'], (name) => kim.call(name, undefined, from)),
    ).toEqual(new Set([403]));
    await expect(openConsole(shop.url, { cookie: kim.cookie, ...from })).rejects.toThrow('Only the console');
  }
  expect((await kim.call('GET /session', undefined, { origin: shop.url })).me.name).toBe('Kim');
});

test("staff cannot use an admin's routes, nor the API key a person's", async () => {
  const shop = await openShop();
  const kim = await hire(shop, 'Kim');

  expect(await statusesOf(routes(['admin']), kim.call)).toEqual(new Set([403]));
  expect(await statusesOf(routes(['person']), shop.call)).toEqual(new Set([403]));
});

test("no note, trace, reason or staff id reaches a customer's socket", async () => {
  const model = await startModel(calls(['hand_off', { reason: 'secret reason' }]), says('secret summary'));
  const shop = await openShop({ model });
  const kim = await onShift(shop, 'Kim');
  const mei = await waiting(shop.signIn());
  await kim.act(mei, 'notes', { text: 'secret note' });
  for (const verb of ['brief', 'draft', 'claim']) expect((await kim.act(mei, verb)).httpStatus).toBe(200);
  await kim.act(mei, 'messages', { text: 'Hello' });
  await kim.act(mei, 'resolve');

  const page = await mei.socket.emitWithAck('messages:list', { before: '~' });
  const heard = JSON.stringify([mei.events, page, (await shop.signIn()).events]);
  expect(heard).toContain('Hello');
  expect(heard).not.toMatch(new RegExp(`secret|steps|hand_off|${kim.id}|${kim.email}`));
});

describe('signing in', () => {
  test('sets a cookie that scripts cannot read, and that is Secure on an HTTPS page', async () => {
    const shop = await openShop();
    const { email, password } = await hire(shop, 'Kim');
    const cookieFrom = async (headers) =>
      (await call(shop.url, 'POST /session', { email: email.toUpperCase(), password }, headers)).headers.get(
        'set-cookie',
      );

    expect(await cookieFrom({})).toMatch(/; HttpOnly; SameSite=Strict$/);
    expect(await cookieFrom({ origin: shop.url.replace('http', 'https') })).toContain('; Secure');
  });

  test('is throttled, tells nobody who has an account, and works again after a reset', async () => {
    const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
    const kim = await hire(shop, 'Kim');
    const attempt = (email, password) => call(shop.url, 'POST /session', { email, password });
    const unknown = await attempt('nobody@shop.example', 'a wrong guess');

    const guesses = await Promise.all(Array.from({ length: 12 }, () => attempt(kim.email, 'a wrong guess')));
    expect(guesses.filter(({ httpStatus }) => httpStatus === 401)).toEqual(Array(10).fill(unknown));
    expect((await attempt(kim.email, kim.password)).httpStatus).toBe(429);

    const { password } = await shop.call(`POST /staff/${kim.id}/reset`);
    expect((await attempt(kim.email, password)).me.id).toBe(kim.id);
    expect((await kim.call('GET /session')).httpStatus).toBe(401);
  });

  test('ends elsewhere with a change of password, and here with signing out', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const elsewhere = await signInStaff(shop.url, kim);
    const change = (current) =>
      kim.call('PUT /session/password', { current, password: 'a longer new password' });

    expect((await change('wrong')).error.code).toBe('wrong_password');
    await change(kim.password);
    expect([
      (await kim.call('GET /counts')).httpStatus,
      (await elsewhere.call('GET /counts')).httpStatus,
    ]).toEqual([200, 401]);

    await kim.call('DELETE /session');
    expect((await kim.call('GET /counts')).httpStatus).toBe(401);
  });
});

test('holdline staff adds, lists, resets, changes roles and removes, beside a running service', async () => {
  const shop = await openShop();
  const staff = (...args) => runCommand(['staff', ...args], { HOLDLINE_DATA_DIR: shop.dataDir });
  const asJson = async (...args) => JSON.parse((await staff(...args, '--json')).stdout);

  await staff('add', 'Kim@Shop.example', '--name', 'Kim Park', '--admin');
  expect(await staff('add', 'kim@shop.example')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already has an account'),
  });
  expect((await asJson('list')).staff).toMatchObject([
    { email: 'kim@shop.example', name: 'Kim Park', role: 'admin' },
  ]);

  const { password } = await asJson('reset', 'kim@shop.example');
  const kim = await signInStaff(shop.url, { email: 'kim@shop.example', password });
  const { socket, events } = await kim.comeOnline();
  const dropped = once(socket, 'disconnect');

  const refused = { code: 1, stderr: expect.stringContaining('Kim Park is the last admin') };
  expect(await staff('remove', 'kim@shop.example')).toMatchObject(refused);
  expect(await staff('role', 'kim@shop.example', 'staff')).toMatchObject(refused);
  await staff('add', 'lee@shop.example');
  expect(await staff('role', 'lee@shop.example', 'boss')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('role'),
  });
  expect((await asJson('role', 'lee@shop.example', 'admin')).account).toMatchObject({ role: 'admin' });

  await staff('remove', 'kim@shop.example');
  expect((await kim.call('GET /counts')).httpStatus).toBe(401);
  await waiting(shop.guest());
  await dropped;
  expect(events.map(({ name }) => name)).not.toContain('inbox:changed');
});
