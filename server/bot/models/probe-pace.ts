import { retryAfterMsIn } from '../../../fallbacks/clients/http.ts';
import { openai } from '../../../fallbacks/clients/packages.ts';

const LONGEST_WAIT_MS = 5 * 60_000;

/** After a probe that may have been billed, the wait is this share of the time that such probes have been failing. */
const SHARE_OF_OUTAGE = 0.1;

/** How long the server asked to be left alone; 0 if it did not say. */
export function askedWaitMs(error: unknown): number {
  if (!(error instanceof openai().APIError && error.headers && error.status >= 429)) return 0;
  return Number(error.headers.get('retry-after-ms')) || (retryAfterMsIn(error.headers) ?? 0);
}

/** Whether a failed request cost nothing: the server rejected it, or it never arrived. */
const isFree = (error: unknown) =>
  error instanceof openai().APIConnectionError || (error instanceof openai().APIError && error.status >= 400);

/** Holds probes back for as long as the server asked, and spaces out those that cost a whole prompt and still fail. */
export class ProbePace {
  #hold: { untilMs: number; error: unknown } | undefined;
  #billedSinceMs: number | undefined;

  hold(error: unknown, waitMs: number): void {
    const untilMs = performance.now() + Math.min(waitMs, LONGEST_WAIT_MS);
    if (untilMs > (this.#hold?.untilMs ?? 0)) this.#hold = { untilMs, error };
  }

  /** Runs the probe. During a hold it sends nothing, and rejects with the failure that began the hold. */
  async run(probe: () => Promise<unknown>): Promise<void> {
    if (this.#hold && performance.now() < this.#hold.untilMs) throw this.#hold.error;

    try {
      await probe();
      this.#billedSinceMs = undefined;
    } catch (error) {
      if (!isFree(error)) {
        this.#billedSinceMs ??= performance.now();
        this.hold(error, (performance.now() - this.#billedSinceMs) * SHARE_OF_OUTAGE);
      }
      throw error;
    }
  }
}
