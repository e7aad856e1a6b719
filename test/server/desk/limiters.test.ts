import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { localLimiter, MAX_KEYS } from '../../../fallbacks/limiter.ts';
import { SharedCapacity } from '../../../fallbacks/share.ts';
import { networkReader } from '../../../server/channels/http/networks.ts';
import { rateLimit } from '../../../server/conversations/limits.ts';
import { Accounts } from '../../../server/desk/staff/accounts.ts';
import { passwordCheck } from '../../../server/desk/staff/password-check.ts';
import { paceNetworks } from '../../../tools/paced.ts';
import { quietLog } from '../../support/scratch.ts';
import { CHEAP_PASSWORDS } from '../../support/staff.ts';

const networkOf = (remoteAddress, forwarded = undefined, trustedProxies = undefined) =>
  networkReader(
    trustedProxies,
    'a secret',
    quietLog,
  )({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } });

test('only a loopback peer is believed, unless trustedProxies says otherwise', () => {
  const client = networkOf('192.0.2.1');

  for (const peer of ['127.0.0.1', '::1', '::ffff:127.0.0.1'])
    expect(networkOf(peer, '192.0.2.1')).toBe(client);
  expect(networkOf('127.0.0.1', '192.0.2.9, 192.0.2.1, 127.0.0.1')).toBe(client);
  expect(networkOf('192.0.2.1', '192.0.2.9')).toBe(client);
  expect(networkOf('172.17.0.1', '192.0.2.1')).toBe(networkOf('172.17.0.1'));
  expect(networkOf('172.17.0.1', '192.0.2.1', 1)).toBe(client);
  expect(networkOf('127.0.0.1', '192.0.2.1', 0)).toBe(networkOf('127.0.0.1'));
});

test('a network is the same however a proxy writes its address', () => {
  const spellings = [
    ['192.0.2.1', '192.0.2.1:50123', '::ffff:192.0.2.1', '::FFFF:c000:201'],
    ['2001:db8:0:1::1', '[2001:db8:0:1::2]:443', '2001:0DB8:0000:0001:a:b:c:d', '2001:db8:0:1::3%eth0'],
    ['2001:db8:0:2::1'],
    ['unknown', '_hidden', '1:2:3:4:5:6:7:8:9'],
  ].map((alike) => [...new Set(alike.map((written) => networkOf('127.0.0.1', written)))]);

  expect(spellings.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  expect(new Set(spellings.flat()).size).toBe(4);
});

test('guesses at a password stay bounded, and shut nobody out where they have signed in before', async () => {
  const accounts = new Accounts(openDatabase(':memory:'), CHEAP_PASSWORDS);
  await accounts.add({ email: 'kim@shop.example', name: 'Kim', role: 'staff' }, 'right');
  const check = passwordCheck(accounts, localLimiter);
  const attempt = (password, network) =>
    check('kim@shop.example', password, network).catch(({ data }) => data.error.code);
  const guessFrom = async (networks, each) => {
    const codes = [];
    for (let count = 0; count < networks * each; count++)
      codes.push(await attempt('wrong', `stranger ${count % networks}`));
    return codes.filter((code) => code === 'wrong_password').length;
  };

  const fromFew = await guessFrom(20, 15);
  expect(await attempt('right', 'home')).toBe(accounts.passwordHashOf('kim@shop.example'));

  expect(fromFew + (await guessFrom(500, 2))).toBe(100);
  expect(await attempt('right', 'home')).toBe(accounts.passwordHashOf('kim@shop.example'));
});

test('a limiter keeps a bounded number of keys, and among them one that is in use', async () => {
  const limiter = localLimiter('test', 10, 60);
  await limiter.consume('idle');
  await limiter.consume('busy');

  for (let count = 0; count < MAX_KEYS; count++) {
    await limiter.consume(`key ${count}`);
    if (count === MAX_KEYS / 2) await limiter.consume('busy');
  }

  expect([await limiter.consume('idle'), await limiter.consume('busy')]).toEqual([1, 3]);
});

test('a clock that is set back prolongs no refusal', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const limiter = localLimiter('test', 1, 60);
  await limiter.consume('key');

  vi.setSystemTime(Date.now() - 86_400_000);
  await expect(limiter.consume('key')).rejects.toEqual({ msBeforeNext: 60_000 });
  vi.advanceTimersByTime(60_000);

  expect(await limiter.consume('key')).toBe(1);
});

test('whatever one network takes and gives back, it can have most of a capacity and never the last of it', () => {
  const steps = fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 200 });
  const leavesRoom = fc.property(fc.integer({ min: 4, max: 60 }), steps, (size, moves) => {
    const capacity = new SharedCapacity(size, true);
    const held = [];
    for (const move of moves) {
      if (move !== null) held[move % (held.length + 1)]?.();
      else if (capacity.hasRoomFor('office')) held.push(capacity.take('office'));
    }
    while (capacity.hasRoomFor('office')) capacity.take('office');

    expect(capacity.total).toBe(Math.ceil(size * 0.75));
    expect(capacity.hasRoomFor('elsewhere')).toBe(true);
  });
  fc.assert(leavesRoom, { seed: 13 });
});

test("a network's calls to the shop's API past its allowance wait, while another's go ahead", async () => {
  const called = [];
  const tool = paceNetworks(localLimiter)({ run: async (_input, { asker }) => called.push(asker.network) });
  const turn = new AbortController();
  const call = (network) => tool.run({}, { asker: { network }, signal: turn.signal });

  const flood = Promise.allSettled(Array.from({ length: 28 }, () => call('flooding')));
  await call('elsewhere');
  turn.abort();
  await flood;

  expect(called).toEqual([...Array(20).fill('flooding'), 'elsewhere']);
});

test("a network's bytes in the journal are counted by size, apart from another's", async () => {
  const limit = rateLimit(localLimiter);
  const store = (network) => limit('storedBytesPerNetwork', network, 2 ** 20);
  for (let count = 0; count < 20; count++) await store('flooding');

  await expect(store('flooding')).rejects.toThrow(/Too many requests/);
  await expect(store('elsewhere')).resolves.toBeUndefined();
});
