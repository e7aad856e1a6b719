import { createHash, randomUUID } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { RenewedToken } from '../renewed-token.ts';
import { isTurnedDown, send } from './http.ts';
import type { MailProtocol, OAuthSettings } from './mail-server.ts';

const MAX_REPLY_BYTES = 100_000;

const MICROSOFT_SCOPES = {
  app: 'https://outlook.office365.com/.default',
  IMAP: 'https://outlook.office.com/IMAP.AccessAsUser.All offline_access',
  SMTP: 'https://outlook.office.com/SMTP.Send offline_access',
};

const REMEDIES: Record<string, string> = {
  invalid_grant: 'email.oauth.refreshToken has expired or been revoked, or lacks consent. Get a new one',
  invalid_client: 'Check email.oauth.clientId and clientSecret. The secret may have expired',
  unauthorized_client: 'Check that email.oauth.clientId names the app that was given access',
  invalid_scope: 'Give the app the permissions for IMAP and SMTP',
};

const grantSchema = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().default(3_600),
  refresh_token: z.string().optional(),
});

const refusalSchema = z.object({
  error: z.string().regex(/^[a-z_]{1,40}$/),
  error_codes: z.array(z.int()).optional(),
});

/** The error for a refused request. It takes only codes from the reply, whose description may repeat a secret. */
function refusalIn(body: unknown, cause: Error): Error {
  const { error = 'no reason given', error_codes: [code] = [] } = refusalSchema.safeParse(body).data ?? {};
  const remedy = REMEDIES[error] ?? 'Check email.oauth';
  return new Error(`no OAuth token was given (${error}${code ? `, AADSTS${code}` : ''}). ${remedy}`, {
    cause,
  });
}

/** The access token for one mail server, renewed before it ends. */
export class MailToken {
  readonly #settings: OAuthSettings;
  readonly #protocol: MailProtocol;
  readonly #token = new RenewedToken<string>();
  #last = '';

  constructor(settings: OAuthSettings, protocol: MailProtocol) {
    this.#settings = settings;
    this.#protocol = protocol;
  }

  async current(): Promise<string> {
    this.#last = await this.#token.current((signal) => this.#ask(signal));
    return this.#last;
  }

  /** Forgets the token that the mail server has just refused. */
  discard(): void {
    this.#token.discard(this.#last);
  }

  async #ask(signal: AbortSignal) {
    const { provider, tokenUrl, clientId, clientSecret } = this.#settings;
    const refreshToken = await this.#newestRefreshToken();
    const body = new URLSearchParams({
      client_id: clientId,
      grant_type: refreshToken ? 'refresh_token' : 'client_credentials',
      ...(clientSecret && { client_secret: clientSecret }),
      ...(refreshToken && { refresh_token: refreshToken }),
      ...(provider === 'microsoft' && { scope: MICROSOFT_SCOPES[refreshToken ? this.#protocol : 'app'] }),
    });

    const reply = await send({ url: tokenUrl, body }, { maxBytes: MAX_REPLY_BYTES, signal }).catch(
      (error) => {
        if (isTurnedDown(error)) throw refusalIn(error.body, error);
        throw new Error('cannot get an OAuth token', { cause: error });
      },
    );
    const { data: grant } = grantSchema.safeParse(reply.body);
    if (!grant) throw new Error(`${new URL(tokenUrl).host} gave no OAuth token. Check email.oauth.tokenUrl`);

    if (refreshToken && grant.refresh_token) await this.#keep(grant.refresh_token);
    return { token: grant.access_token, lifeMs: grant.expires_in * 1_000 };
  }

  /** Marks a kept token as the successor of the one in the settings, so that a new setting replaces it. */
  #lineage(): string {
    return `${createHash('sha256').update(String(this.#settings.refreshToken)).digest('hex')} `;
  }

  async #newestRefreshToken(): Promise<string | undefined> {
    const { refreshToken, renewalFile } = this.#settings;
    const kept = await readFile(renewalFile, 'utf8').catch(() => '');
    const lineage = this.#lineage();
    return (kept.startsWith(lineage) && kept.slice(lineage.length)) || refreshToken;
  }

  /** Never rejects: the older token goes on working, so a full disk need not stop the mail. */
  async #keep(refreshToken: string): Promise<void> {
    const { renewalFile } = this.#settings;
    const partial = `${renewalFile}.${randomUUID()}`;
    await writeFile(partial, this.#lineage() + refreshToken, { mode: 0o600, flush: true })
      .then(() => rename(partial, renewalFile))
      .catch(() => rm(partial, { force: true }).catch(() => {}));
  }
}
