import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../../server/settings/package-path.ts';
import { loadSettings } from '../../../server/settings/settings.ts';
import { skipAhead } from '../../support/clock.ts';
import { connect, IDENTITY_SECRET } from '../../support/customer.ts';
import { attach, download, PHOTO, upload } from '../../support/files.ts';
import { times, visitorAt } from '../../support/networks.ts';
import { startProcess } from '../../support/process.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const DAY_MS = 86_400_000;
const BEHIND_PROXY = { settings: { trustedProxies: 1 } };

const guess = async (visitor, orderId, email) =>
  (await (await visitor.connect()).ask(`${orderId} ${email}`)).text;

async function addKim(shop) {
  const { password } = await shop.api('/staff', { email: 'kim@shop.example', name: 'Kim', role: 'staff' });
  return (address, typed = password) => visitorAt(shop, address).signInAsStaff('kim@shop.example', typed);
}

describe('behind a local proxy, with trustedProxies unset', () => {
  test("twenty guests' typos lock out no other guest", async () => {
    const shop = await openShop();
    await times(20, (host) => guess(visitorAt(shop, host), 'A-1042', `typo${host}@example.com`));

    expect(await guess(visitorAt(shop, 99), 'A-1042', 'mei@example.com')).toMatch(/shipped/);
  });

  test('a stranger locks out only themselves, whatever address they claim before their own', async () => {
    const signIn = await addKim(await openShop());
    await times(10, (host) => signIn(`198.51.100.${host}, 192.0.2.1`, 'a wrong guess'));

    expect([(await signIn(1)).httpStatus, (await signIn(2)).httpStatus]).toEqual([429, 200]);
  });

  test("Compose's settings trust the host's proxy", () => {
    const { environment } = parse(readFileSync(packagePath('compose.yaml'), 'utf8')).services.holdline;
    const [, unlessSet] = /:-(.*)}/.exec(environment.HOLDLINE_TRUSTED_PROXIES) ?? [];

    expect(loadSettings({ HOLDLINE_TRUSTED_PROXIES: unlessSet }).trustedProxies).toBe(1);
  });
});

describe("strangers' tries", () => {
  test('at an order are cut off, while its owner elsewhere still finds it', async () => {
    const shop = await openShop(BEHIND_PROXY);
    const replies = await times(40, (count) =>
      guess(visitorAt(shop, count % 4), 'A-1042', `guess${count}@example.com`),
    );

    expect(await guess(visitorAt(shop, 99), 'A-1042', 'mei@example.com')).toMatch(/shipped/);
    expect(replies.filter((text) => !/too many attempts/.test(text)).length).toBeLessThanOrEqual(24);
  });

  test("at the numbers of one email's orders are cut off, from however many networks", async () => {
    const shop = await openShop(BEHIND_PROXY);
    const replies = await times(45, (host) =>
      guess(visitorAt(shop, host), `A-${2000 + host}`, 'mei@example.com'),
    );

    expect(replies.filter((text) => /too many attempts/.test(text))).toHaveLength(5);
  });

  test("at an address's codes leave its owner one", async () => {
    const smtp = await startSmtp();
    const shop = await openShop({ ...BEHIND_PROXY, env: { SMTP_URL: smtp.url } });
    const request = async (host) =>
      (await visitorAt(shop, host).connect()).socket.emitWithAck('code:request', {
        email: 'mei@example.com',
      });

    const acks = await times(18, (count) => request(count % 3));

    expect(await request(99)).toEqual({ ok: true });
    expect(acks.filter(({ ok }) => ok).length).toBeLessThanOrEqual(11);
  });

  test('at a password, all at once, do not keep a sign-in from elsewhere waiting', async () => {
    const shop = await openShop({ ...BEHIND_PROXY, realPasswordCost: true });
    const signIn = await addKim(shop);
    const answered = [];
    const guesses = Array.from({ length: 12 }, async (_, count) => {
      await visitorAt(shop, 1).signInAsStaff(`nobody${count}@shop.example`, 'a wrong guess');
      answered.push(count);
    });
    await Promise.race(guesses);

    expect((await signIn(2)).httpStatus).toBe(200);
    expect(answered.length).toBeLessThan(6);
    await Promise.all(guesses);
  });
});

describe("a guest's resume token", () => {
  test('lasts while the conversation goes on, and opens nothing after seven silent days', async () => {
    const shop = await openShop();
    const guest = await shop.guest();
    const { resumeToken, conversationId } = guest;
    const { file } = await attach(shop, guest, PHOTO);

    skipAhead(6 * DAY_MS);
    await shop.api(`/conversations/${conversationId}/messages`, { text: 'We are looking into it.' });
    skipAhead(6 * DAY_MS);
    expect((await shop.guest({ resumeToken })).conversationId).toBe(conversationId);

    skipAhead(1.1 * DAY_MS);
    const later = await shop.guest({ resumeToken });
    expect(later.messages).toEqual([]);
    expect(later.resumeToken).not.toBe(resumeToken);
    expect((await download(shop, resumeToken, file.id)).status).toBe(401);
    expect((await upload(shop, resumeToken, PHOTO)).error.code).toBe('invalid_identity');
  });

  test('is not made good again by a late reply', async () => {
    const shop = await openShop();
    const { resumeToken, conversationId, ask } = await shop.guest();
    await ask('A-1042 mei@example.com');

    skipAhead(400 * DAY_MS);
    await shop.api(`/conversations/${conversationId}/messages`, { text: 'Sorry for the wait.' });

    expect((await shop.guest({ resumeToken })).messages).toEqual([]);
  });
});

test("the sample shop's sign-in gives no token that the real service takes", async () => {
  const env = { HOLDLINE_IDENTITY_SECRET: IDENTITY_SECRET, HOLDLINE_DATA_DIR: scratchFolder() };
  const [demo, shop] = await Promise.all([startProcess(['demo'], env), openShop()]);
  const response = await fetch(`${demo.url}/demo/sign-in`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ customerId: 'c_17' }),
  });
  const { identity } = await response.json();

  expect((await connect(demo.url, { identity })).owner).toBe('bot');
  await expect(connect(shop.url, { identity })).rejects.toThrow(/signature/);
});
