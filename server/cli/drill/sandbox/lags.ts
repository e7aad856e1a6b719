import type { Span } from '../history.ts';

/** The shortest delay that counts as a lag: half of the default hedge. */
const LAG_MS = 100;
const TICK_MS = 20;

/** Words that mark requests not worth timing: long polls, and those on Holdline's collections, which no turn awaits. */
const UNTIMED = ['maxAwaitTimeMS', 'getMore', 'holdline_'];

/**
 * Records when the sandbox itself was slow: MongoDB took long over a request, or this process, which carries the
 * requests, was held up. On a busy machine that happens unplanned, and the service is right to notice it.
 */
export class Lags {
  readonly spans: Span[] = [];
  readonly #ticker: NodeJS.Timeout;

  constructor() {
    let tickedAtMs = Date.now();
    this.#ticker = setInterval(() => {
      this.#note(tickedAtMs + TICK_MS);
      tickedAtMs = Date.now();
    }, TICK_MS);
  }

  /** Starts timing a request to MongoDB. Returns the function to call when its reply comes. */
  readonly time = (request: Buffer): (() => void) | undefined => {
    const askedAtMs = Date.now();
    return UNTIMED.some((word) => request.includes(word)) ? undefined : () => this.#note(askedAtMs);
  };

  stop(): void {
    clearInterval(this.#ticker);
  }

  #note(fromMs: number): void {
    const untilMs = Date.now();
    if (untilMs - fromMs > LAG_MS) this.spans.push({ fromMs, untilMs });
  }
}
