import type { Span } from '../history.ts';

/** Half of the default hedge. */
const LAG_MS = 100;
const TICK_MS = 20;

/** Requests that MongoDB holds open on purpose, and those about Holdline's own collections, on which no turn waits. */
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

  /** Gives what to call when the reply to a request comes. */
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
