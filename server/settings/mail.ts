/** The settings of the mail servers: their addresses, and how Holdline signs in to them. */
import { join } from 'node:path';
import { z } from 'zod';
import { isSafeForSecrets } from '../../fallbacks/clients/loopback.ts';
import type { MailServer } from '../../fallbacks/clients/mail-server.ts';
import { tryOr } from '../../fallbacks/try-or.ts';
import { secret } from '../../tools/shops/api.ts';

const IMAP_HINT =
  'expected an address such as imaps://user:password@mail.example/INBOX (in the user and password, percent-encode @, :, / and %)';

/** The name under which a provider's servers write Authentication-Results, by its IMAP host. */
const AUTH_SERVERS: Record<string, string> = {
  'imap.gmail.com': 'mx.google.com',
  'outlook.office365.com': 'mx.microsoft.com',
};

function isImapUrl(given: string): boolean {
  const url = URL.parse(given);
  if (!url?.username || !url.hostname || url.hash || !/^imaps?:$/.test(url.protocol)) return false;
  return tryOr(() => Boolean(decodeURIComponent(url.href)), false);
}

export const imapUrl = z.string().refine(isImapUrl, IMAP_HINT);

const app = {
  clientId: secret,
  tokenUrl: z.string().refine(isSafeForSecrets, 'expected an address that starts with https://').optional(),
};

export const oauthSchema = z.discriminatedUnion('provider', [
  z.strictObject({ provider: z.literal('google'), ...app, clientSecret: secret, refreshToken: secret }),
  z
    .strictObject({
      provider: z.literal('microsoft'),
      ...app,
      tenant: z.string().regex(/^[\w.-]+$/, "expected the directory's id or domain"),
      clientSecret: secret.optional(),
      refreshToken: secret.optional(),
    })
    .refine((given) => given.clientSecret ?? given.refreshToken, 'needs clientSecret or refreshToken'),
]);

type OAuth = z.output<typeof oauthSchema>;

interface EmailSection {
  from?: string;
  replyTo?: string;
  authServer?: string;
  oauth?: OAuth;
}

const usualTokenUrl = (oauth: OAuth) =>
  oauth.provider === 'google'
    ? 'https://oauth2.googleapis.com/token'
    : `https://login.microsoftonline.com/${oauth.tenant}/oauth2/v2.0/token`;

/** A mail server. OAuth applies to a URL with a user and no password, so one of the two servers can do without. */
export function mailServerOf(url: string, { oauth }: EmailSection, dataDir: string): MailServer {
  const { username, password } = new URL(url);
  if (!oauth || !username || password) return { url };

  const tokenUrl = oauth.tokenUrl ?? usualTokenUrl(oauth);
  return { url, oauth: { ...oauth, tokenUrl, renewalFile: join(dataDir, 'mail-refresh-token') } };
}

/** The support mailbox. `sender` is the address that Holdline's own mail comes from. */
export function mailboxOf(url: string, email: EmailSection, dataDir: string, sender: string | undefined) {
  const { hostname, username, password } = new URL(url);
  if (!password && !email.oauth)
    throw new Error(
      'Wrong setting in the environment. IMAP_URL has no password, and email.oauth is not set.',
    );

  const named = [decodeURIComponent(username), sender, email.replyTo].join(' ').toLowerCase();
  return {
    ...mailServerOf(url, email, dataDir),
    authServer: email.authServer ?? AUTH_SERVERS[hostname.toLowerCase()],
    ownAddresses: [...new Set(named.match(/[^\s<>"]+@[^\s<>"]+/g))],
  };
}
