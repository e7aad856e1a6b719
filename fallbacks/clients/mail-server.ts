/** What the clients of IMAP and SMTP share: when TLS is needed, and what to do about a refused sign-in. */
import { isLoopback } from './loopback.ts';

export type MailProtocol = 'IMAP' | 'SMTP';

export interface OAuthSettings {
  provider: 'google' | 'microsoft';
  tokenUrl: string;
  clientId: string;
  clientSecret?: string;
  /** Without one, the app signs in as itself, which only Microsoft allows. */
  refreshToken?: string;
  /** Where the newest refresh token is kept. Microsoft replaces it at each use, and ends each one after 90 days. */
  renewalFile: string;
}

export interface MailServer {
  url: string;
  /** Signs the URL's user in with a token, in place of a password. */
  oauth?: OAuthSettings;
}

/** Whether an `imap://` or `smtp://` connection must be upgraded to TLS before anything is sent. */
export function needsStartTls({ protocol, hostname, searchParams }: URL): boolean {
  if (protocol.endsWith('s:') || searchParams.get('ignoreTLS') === 'true') return false;
  const chosen = searchParams.get('requireTLS');
  return chosen === null ? !isLoopback(hostname) : chosen !== 'false';
}

export const noTlsRemedy = (protocol: MailProtocol) =>
  `${protocol}_URL needs TLS, which could not be started. Use ${protocol.toLowerCase()}s://, or add ?requireTLS=false to do without`;

/** What an operator can do when a mail server refuses the sign-in. */
export function signInRemedy(protocol: MailProtocol, { oauth }: MailServer): string {
  const refused = `the ${protocol} server refuses the`;
  if (!oauth)
    return `${refused} password. Check ${protocol}_URL. Gmail needs an app password or email.oauth, and Microsoft 365 needs email.oauth`;
  if (oauth.provider === 'google')
    return `${refused} token. It must be that of the user in ${protocol}_URL, with the scope https://mail.google.com/`;
  if (oauth.refreshToken)
    return `${refused} token. It must be that of the user in ${protocol}_URL, whose mailbox must allow ${protocol}`;

  const permission = protocol === 'IMAP' ? 'IMAP.AccessAsApp' : 'SMTP.SendAsApp';
  return `${refused} token. The app needs ${permission} with an admin's consent, and Add-MailboxPermission for the user in ${protocol}_URL`;
}
