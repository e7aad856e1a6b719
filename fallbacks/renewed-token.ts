import { withDeadline } from './deadline.ts';

const DEADLINE_MS = 15_000;

/** A token is renewed when this share of its life has passed. */
const RENEW_AT = 0.9;

type Ask<Token> = (signal: AbortSignal) => Promise<{ token: Token; lifeMs: number }>;

/** An API's token, which is asked for when first needed and again shortly before it ends. */
export class RenewedToken<Token> {
  #held: { token: Token; renewAtMs: number } | undefined;
  #asking: Promise<Token> | undefined;

  async current(ask: Ask<Token>): Promise<Token> {
    if (this.#held && performance.now() < this.#held.renewAtMs) return this.#held.token;

    // All callers share one request, so it must not end with any one caller's signal.
    this.#asking ??= withDeadline(ask, DEADLINE_MS)
      .then(({ token, lifeMs }) => {
        this.#held = { token, renewAtMs: performance.now() + lifeMs * RENEW_AT };
        return token;
      })
      .finally(() => {
        this.#asking = undefined;
      });
    return this.#asking;
  }

  /** Forgets a token that was refused, unless it has been replaced already. */
  discard(token: Token): void {
    if (this.#held?.token === token) this.#held = undefined;
  }
}
