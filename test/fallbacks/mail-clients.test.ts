import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { causeOf } from '../../fallbacks/cause.ts';
import { Imap } from '../../fallbacks/clients/imap.ts';
import { MailToken } from '../../fallbacks/clients/mail-oauth.ts';
import { needsStartTls } from '../../fallbacks/clients/mail-server.ts';
import { Smtp } from '../../fallbacks/clients/smtp.ts';
import { MAILBOX_PASSWORD, startDovecot } from '../support/dovecot.ts';
import { needs } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { settingsFrom } from '../support/shop.ts';
import { startSmtp } from '../support/smtp.ts';

const USER = 'help@shop.example';
const GOOGLE = { provider: 'google', clientId: 'app', clientSecret: 'canary-1', refreshToken: 'canary-2' };
const MICROSOFT = {
  provider: 'microsoft',
  tenant: 'shop.example',
  clientId: 'app',
  clientSecret: 'canary-1',
};

const failureOf = (work) => work.then(() => 'it worked', causeOf);
const checked = (server) => failureOf(new Imap(server).check(new AbortController().signal));

function openSmtp(server) {
  const smtp = new Smtp(server);
  onTestFinished(() => smtp.close());
  return smtp;
}

/** A provider's token endpoint, and at `/info` the one at which Dovecot asks whose a token is. */
async function startProvider() {
  const provider = { asked: [], valid: new Set(), lifeSeconds: 3_600, refusal: undefined, url: '' };
  const server = createServer(async (request, response) => {
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const shown = new URL(request.url, provider.url).searchParams.get('token');
    if (shown) return provider.valid.has(shown) ? answer(200, { email: USER }) : answer(401, { error: 'no' });

    const count = provider.asked.push(Object.fromEntries(new URLSearchParams(await text(request))));
    if (provider.refusal) return answer(400, provider.refusal);
    provider.valid.add(`canary-access-${count}`);
    answer(200, {
      access_token: `canary-access-${count}`,
      refresh_token: `renewed-${count}`,
      expires_in: provider.lifeSeconds,
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  provider.url = `http://127.0.0.1:${server.address().port}`;
  return provider;
}

const urlOf = (protocol, port) => `${protocol}://${encodeURIComponent(USER)}@127.0.0.1:${port}`;

const withOAuth = (oauth, provider, env, dataDir = undefined) =>
  settingsFrom({ settings: { email: { oauth: { ...oauth, tokenUrl: provider.url } } }, env, dataDir });

test.for([
  ['imap://mail.example', true],
  ['smtp://192.168.1.5:25', true],
  ['smtp://localhost.example', true],
  ['smtp://mail.example?requireTLS=no', true],
  ['smtp://mail.example?requireTLS=false', false],
  ['smtp://mail.example?ignoreTLS=true', false],
  ['imaps://mail.example', false],
  ['imap://127.0.0.1', false],
  ['smtp://[::1]', false],
])('whether %s needs STARTTLS: %s', ([url, isNeeded]) => {
  expect(needsStartTls(new URL(url))).toBe(isNeeded);
});

test.for([
  [{ IMAP_URL: 'imaps://mail.example' }, {}, /IMAP_URL.*expected an address/],
  [{ IMAP_URL: 'imaps://me:100%canary@mail.example' }, {}, /percent-encode/],
  [{ IMAP_URL: 'imaps://me@mail.example' }, {}, /no password, and email.oauth is not set/],
  [{}, { oauth: { ...MICROSOFT, clientSecret: undefined } }, /needs clientSecret or refreshToken/],
  [{}, { oauth: { ...GOOGLE, tokenUrl: 'http://login.example' } }, /https:/],
])('refuses the settings %j %j', ([env, email, message]) => {
  expect(() => settingsFrom({ env, settings: { email } })).toThrow(message);
});

test('OAuth is for a URL without a password, and a known provider needs no further settings', () => {
  const { mailbox, email } = settingsFrom({
    env: {
      IMAP_URL: 'imaps://help%40shop.example@outlook.office365.com',
      SMTP_URL: 'smtps://a:b@mail.example',
    },
    settings: { email: { oauth: MICROSOFT, from: 'Fernway <Hello@shop.example>' } },
  });
  expect(email.oauth).toBeUndefined();
  expect(mailbox).toMatchObject({
    oauth: { tokenUrl: 'https://login.microsoftonline.com/shop.example/oauth2/v2.0/token' },
    authServer: 'mx.microsoft.com',
    ownAddresses: [USER, 'hello@shop.example'],
  });
});

describe('tokens', () => {
  const env = { IMAP_URL: urlOf('imap', 1) };

  test('renews one that ends, with the newest refresh token, also after a restart', async () => {
    const provider = Object.assign(await startProvider(), { lifeSeconds: 1e-9 });
    const dataDir = scratchFolder();
    const started = (refreshToken) =>
      new MailToken(withOAuth({ ...MICROSOFT, refreshToken }, provider, env, dataDir).mailbox.oauth, 'IMAP');

    const token = started('first');
    for (const one of [token, token, started('first'), started('second')]) await one.current();

    expect(provider.asked.map((form) => form.refresh_token)).toEqual([
      'first',
      'renewed-1',
      'renewed-2',
      'second',
    ]);
    expect(provider.asked[0].scope).toBe('https://outlook.office.com/IMAP.AccessAsUser.All offline_access');
  });

  test('names the remedy for a refusal, and repeats no secret', async () => {
    const provider = await startProvider();
    provider.refusal = { error: 'invalid_client', error_codes: [7000222], error_description: 'canary-1' };

    const cause = await checked(withOAuth(MICROSOFT, provider, env).mailbox);

    expect(cause).toMatch(/invalid_client, AADSTS7000222.*email.oauth.clientId and clientSecret/);
    expect(cause).not.toContain('canary');
  });
});

describe('SMTP', () => {
  const mail = { from: USER, to: 'mei@example.com', text: 'Hello' };

  test('sends nothing to a server without TLS, where that is needed', async () => {
    const server = await startSmtp();
    const sending = openSmtp({ url: `${server.url}?requireTLS=true` }).sendOrGiveUp(mail, '');
    expect(await failureOf(sending)).toMatch(/SMTP_URL needs TLS.*requireTLS=false/);
    expect(server.mails).toEqual([]);
  });

  test('signs in by XOAUTH2, replaces a revoked token, and names what a refused app lacks', async () => {
    const provider = await startProvider();
    const senders = [];
    let isAllowed = true;
    const server = new SMTPServer({
      authMethods: ['XOAUTH2'],
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, accessToken }, _session, done) =>
        done(
          null,
          isAllowed && provider.valid.has(accessToken) ? { user: username } : { data: { status: '401' } },
        ),
      onData(stream, { user }, done) {
        senders.push(user);
        stream.on('end', done).resume();
      },
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => new Promise((resolve) => server.close(resolve)));
    const { email } = withOAuth(MICROSOFT, provider, {
      SMTP_URL: urlOf('smtp', server.server.address().port),
    });
    const smtp = openSmtp(email);

    await smtp.sendOrGiveUp(mail, '');
    await smtp.sendOrGiveUp(mail, '');
    expect(provider.asked).toEqual([
      {
        grant_type: 'client_credentials',
        client_id: 'app',
        client_secret: 'canary-1',
        scope: 'https://outlook.office365.com/.default',
      },
    ]);

    provider.valid.clear();
    await smtp.sendOrGiveUp(mail, '');
    expect(senders).toEqual([USER, USER, USER]);

    isAllowed = false;
    expect(await failureOf(smtp.breaker.probe())).toMatch(/^Invalid login: 535.*SMTP.SendAsApp/);
    provider.refusal = { error: 'invalid_client' };
    expect(await failureOf(smtp.breaker.probe())).toMatch(/invalid_client.*clientSecret/);
  });
});

needs('dovecot')('IMAP', () => {
  test('signs in by XOAUTH2, and replaces a revoked token', async () => {
    const provider = await startProvider();
    const dovecot = await startDovecot({ tokenInfoUrl: `${provider.url}/info?token=` });
    const imap = new Imap(withOAuth(GOOGLE, provider, { IMAP_URL: urlOf('imap', dovecot.port) }).mailbox);
    const check = () => failureOf(imap.check(new AbortController().signal));

    expect(await check()).toBe('it worked');
    provider.valid.clear();
    expect(await check()).toMatch(/refuses the token.*scope https:\/\/mail.google.com\/$/);
    expect(await check()).toBe('it worked');

    expect(provider.asked).toHaveLength(2);
    expect(provider.asked[0]).toEqual({
      grant_type: 'refresh_token',
      client_id: 'app',
      client_secret: 'canary-1',
      refresh_token: 'canary-2',
    });
    expect(dovecot.log()).toContain('method=XOAUTH2');
  });

  test('names what is wrong with the address', async () => {
    const { url } = (await startDovecot()).mailbox();
    expect(await checked({ url: `${url}?requireTLS=true` })).toMatch(/IMAP_URL needs TLS.*requireTLS=false/);
    expect(await checked({ url: url.replace('INBOX', 'Help%20desk') })).toMatch(/no folder Help desk/);
    expect(await checked({ url: url.replace(MAILBOX_PASSWORD, 'wrong') })).toMatch(/refuses the password/);
  });

  test('does not sign in to a server whose certificate is not trusted', async () => {
    const folder = scratchFolder();
    const tls = { certFile: join(folder, 'cert.pem'), keyFile: join(folder, 'key.pem') };
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(
      ' ',
    );
    execFileSync('openssl', [...request, '-out', tls.certFile, '-keyout', tls.keyFile], { stdio: 'ignore' });
    const dovecot = await startDovecot({ tls });

    expect(await checked({ url: `${dovecot.mailbox().url}?requireTLS=true` })).toMatch(
      /self-signed certificate/,
    );
    expect(dovecot.log()).not.toContain('Login:');
  });
});
