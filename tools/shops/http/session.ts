import {
  HttpError,
  type HttpReply,
  type HttpRequest,
  hasStatus,
  sendWhenAllowed,
} from '../../../fallbacks/clients/http.ts';
import { RenewedToken } from '../../../fallbacks/renewed-token.ts';
import { MAX_REPLY_BYTES } from '../api.ts';
import { holds } from '../rows.ts';
import { LoginRefused, logIn } from './login.ts';
import type { LoginSettings } from './login-settings.ts';
import type { HttpSettings } from './settings.ts';

/** The wait after a login that led nowhere, since many of those in a row may lock the account. */
const REST_MS = 30_000;

interface Token {
  headers: Record<string, string>;
  givenAtMs: number;
  hasWorked: boolean;
}

/** Sends an API's requests with its keys, and logs in when the settings have a login and there is no good token. */
export class Session {
  readonly #settings: Pick<HttpSettings, 'headers' | 'login'>;
  readonly #token = new RenewedToken<Token>();
  #refused: { error: Error; untilMs: number } | undefined;

  constructor(settings: Pick<HttpSettings, 'headers' | 'login'>) {
    this.#settings = settings;
  }

  /** Sends a request that changes nothing. If its token has expired, it is sent once more with a new one. */
  read(request: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
    return this.#send(request, signal, () => true);
  }

  /** Sends a write. It is sent once more only after a 401, as any other sign of expiry may come after the work is done. */
  write(request: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
    return this.#send(request, signal, (outcome) => hasStatus(outcome, 401));
  }

  async #send(
    request: HttpRequest,
    signal: AbortSignal,
    mayRepeat: (outcome: unknown) => boolean,
  ): Promise<HttpReply> {
    const { headers, login } = this.#settings;
    const sendWith = (token?: Token) =>
      sendWhenAllowed(
        {
          ...request,
          headers: { accept: 'application/json', ...headers, ...token?.headers, ...request.headers },
        },
        { maxBytes: MAX_REPLY_BYTES, signal },
      );
    if (!login) return sendWith();

    const token = await this.#token.current((deadline) => this.#logIn(login, deadline));
    const outcome = await sendWith(token).catch((error) =>
      error instanceof HttpError ? error : Promise.reject(error),
    );
    const isExpired =
      hasStatus(outcome, 401) || (login.expiredWhen && holds(login.expiredWhen, outcome.body));
    if (!isExpired) {
      token.hasWorked = true;
      if (outcome instanceof HttpError) throw outcome;
      return outcome;
    }

    // A new token that has never worked lacks a permission, which one more would lack too.
    if (token.hasWorked || performance.now() >= token.givenAtMs + REST_MS) {
      this.#token.discard(token);
      if (mayRepeat(outcome)) return this.#send(request, signal, () => false);
    }
    throw new Error(
      `${new URL(request.url).host} does not accept the login's token. Check the account's permissions, and login.sendAs`,
    );
  }

  async #logIn(login: LoginSettings, signal: AbortSignal) {
    if (this.#refused && performance.now() < this.#refused.untilMs) throw this.#refused.error;

    try {
      const { headers, lifeMs } = await logIn(login, signal);
      return { token: { headers, givenAtMs: performance.now(), hasWorked: false }, lifeMs };
    } catch (error) {
      if (error instanceof LoginRefused) this.#refused = { error, untilMs: performance.now() + REST_MS };
      throw error;
    }
  }
}
