import { setImmediate as nextTick, setTimeout as wait } from 'node:timers/promises';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { Breaker } from '../breaker.ts';
import { causeOf } from '../cause.ts';
import { DAY_MS } from '../clock.ts';
import { MailToken } from './mail-oauth.ts';
import { type MailServer, needsStartTls, noTlsRemedy, signInRemedy } from './mail-server.ts';
import { nodemailer } from './packages.ts';

const SILENCE_MS = 20_000;
const CLOSE_WAIT_MS = 5_000;
const GIVE_UP_AFTER_MS = DAY_MS;

/** Longer than all of the connection's timeouts. nodemailer takes no signal, so only those can end a send. */
const DEADLINE_MS = 120_000;

/** How a working server rejected one email; undefined for any other error. */
export function rejectionOf(error: unknown): 'permanent' | 'temporary' | undefined {
  const { command, responseCode } = Object(error);
  if (!['RCPT TO', 'DATA'].includes(command) || typeof responseCode !== 'number') return undefined;
  return responseCode >= 500 ? 'permanent' : 'temporary';
}

type Provide = (error: Error | null, token?: string, expiresAtMs?: number) => void;

/** nodemailer's settings for XOAUTH2. Each token is given as expired, so that nodemailer keeps none of its own. */
const tokenAuth = (user: string, token: MailToken) => ({
  type: 'OAuth2' as const,
  user: decodeURIComponent(user),
  provisionCallback(_user: string, wasRefused: boolean, provide: Provide): void {
    if (wasRefused) token.discard();
    token.current().then((current) => provide(null, current, 1), provide);
  },
});

/** A mail server behind a breaker. */
export class Smtp {
  readonly breaker: Breaker;
  readonly #server: MailServer;
  readonly #token: MailToken | undefined;
  readonly #transport: Transporter;
  readonly #sending = new Set<Promise<unknown>>();

  constructor(server: MailServer) {
    const url = new URL(server.url);
    this.#server = server;
    this.#token = server.oauth && new MailToken(server.oauth, 'SMTP');
    this.#transport = nodemailer().createTransport({
      url: server.url,
      requireTLS: needsStartTls(url),
      ...(this.#token && { auth: tokenAuth(url.username, this.#token) }),
      connectionTimeout: SILENCE_MS,
      greetingTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
    });
    this.breaker = new Breaker({
      name: 'email',
      deadlineMs: DEADLINE_MS,
      probe: () => this.#transport.verify().catch((error) => this.#explain(error)),
      probeWaitMs: [200, 30_000],
      isHarmless: (error) => rejectionOf(error) !== undefined,
    });
  }

  /** Sends an email. Returns the cause if it is rejected for good, or deferred for a day; throws if worth a retry. */
  async sendOrGiveUp(mail: SendMailOptions, queuedAt: string): Promise<string | undefined> {
    try {
      const sending = this.#transport.sendMail(mail).catch((error) => this.#explain(error));
      this.#sending.add(sending);
      await sending.finally(() => this.#sending.delete(sending));
      return undefined;
    } catch (error) {
      const rejection = rejectionOf(error);
      const isStale = Date.now() - Date.parse(queuedAt) > GIVE_UP_AFTER_MS;
      if (!rejection || (rejection === 'temporary' && !isStale)) throw error;
      return causeOf(error);
    }
  }

  /** Gives the emails under way a moment to end and be recorded, so that a restart does not send them again. */
  async close(): Promise<void> {
    this.breaker.stop();
    await Promise.race([Promise.allSettled(this.#sending), wait(CLOSE_WAIT_MS, undefined, { ref: false })]);
    await nextTick();
    this.#transport.close();
  }

  /** Throws the error again, with its remedy if the settings are at fault. */
  #explain(error: Error): never {
    const { code, command, responseCode } = Object(error);
    if (command === 'STARTTLS' && responseCode) throw new Error(noTlsRemedy('SMTP'), { cause: error });
    if (code !== 'EAUTH' || !(responseCode >= 500)) throw error;

    this.#token?.discard();
    const [status] = /\d{3}( \d\.\d+\.\d+)?/.exec(Object(error).response) ?? [];
    throw new Error(`Invalid login: ${status}, as ${signInRemedy('SMTP', this.#server)}`);
  }
}
