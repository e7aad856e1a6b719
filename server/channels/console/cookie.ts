import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import { type Accounts, SESSION_LASTS_MS } from '../../desk/staff/accounts.ts';
import type { Account } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';
import { isOwnOrigin } from '../http/origins.ts';

export const COOKIE_NAME = 'holdline_session';

export interface SignedIn {
  account: Account;
  token: string;
}

/** The `Set-Cookie` value that begins a session or, with no token, ends it. */
export function sessionCookie({ headers }: IncomingMessage, token = ''): string {
  return serialize(COOKIE_NAME, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    // TLS ends at a proxy, so the page's own address is what tells.
    secure: headers.origin?.startsWith('https:'),
    maxAge: token ? SESSION_LASTS_MS / 1_000 : 0,
  });
}

/** Refuses a request from another site. SameSite alone admits the shop's sibling domain, with its third-party scripts. */
export function refuseOtherSites(request: IncomingMessage): void {
  const site = request.headers['sec-fetch-site'];
  if (site ? site === 'same-origin' || site === 'none' : isOwnOrigin(request)) return;
  throw new Refused(
    'forbidden',
    'Only the console itself may use a sign-in. Behind a proxy, pass the Host header on unchanged.',
  );
}

/** The session of a request's cookie. Throws if there is none, or if another site sent the request. */
export function signedIn(request: IncomingMessage, accounts: Accounts): SignedIn {
  const token = parse(request.headers.cookie ?? '')[COOKIE_NAME] ?? '';
  const account = accounts.signedIn(token);
  if (!account)
    throw new Refused(
      'unauthorized',
      'Sign in, or send the API key in the header "Authorization: Bearer KEY".',
    );

  refuseOtherSites(request);
  return { account, token };
}
