import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Breaker } from './breaker.ts';
import { causeOf } from './cause.ts';
import { retryForever } from './retry-forever.ts';

const LANES_AT_ONCE = 4;
const MAX_RETRY_WAIT_MS = 10_000;

/** The wait before a lane is sent, so that the rows of one burst leave together and save a write at each end. */
const LINGER_MS = 50;

/** A failed delivery that says how long its lane should wait. */
export class NotYet extends Error {
  readonly waitMs: number;

  constructor(message: string, waitMs: number) {
    super(message);
    this.waitMs = waitMs;
  }
}

/**
 * Decides which of one destination's lanes is served when. A waiting lane is only a name in a set,
 * so an outage may pile up any number of them.
 */
export class OutboxScheduler {
  /** The cause of the latest failure, for as long as any lane is failing. */
  trouble: string | undefined;
  readonly #send: (lane: string) => Promise<void>;
  readonly #breaker: Breaker;
  readonly #log: Logger;
  readonly #signal: AbortSignal;
  readonly #ready = new Set<string>();
  /** Lanes being sent or retried, and whether each was woken again meanwhile. */
  readonly #busy = new Map<string, boolean>();
  #retrying = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(send: (lane: string) => Promise<void>, breaker: Breaker, log: Logger, signal: AbortSignal) {
    this.#send = send;
    this.#breaker = breaker;
    this.#log = log;
    this.#signal = signal;
    breaker.on('up', () => this.#dispatch());
  }

  wake(lane: string): void {
    if (this.#busy.has(lane)) this.#busy.set(lane, true);
    else this.#ready.add(lane);

    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#dispatch();
    }, LINGER_MS);
  }

  #dispatch(): void {
    for (const lane of this.#ready) {
      const isFull = this.#busy.size - this.#retrying >= LANES_AT_ONCE;
      if (isFull || this.#breaker.health.state === 'down' || this.#signal.aborted) return;

      this.#ready.delete(lane);
      this.#busy.set(lane, false);
      void this.#serve(lane);
    }
  }

  async #serve(lane: string): Promise<void> {
    await this.#send(lane).catch((error) => this.#retry(lane, error));

    if (this.#busy.get(lane)) this.#ready.add(lane);
    this.#busy.delete(lane);
    this.#dispatch();
  }

  /** Retries a failing lane until it succeeds. Meanwhile it frees its slot, so that it holds up no other lane. */
  async #retry(lane: string, error: unknown): Promise<void> {
    if (this.#signal.aborted) return;
    const cause = causeOf(error);
    if (cause !== this.trouble) this.#log.warn({ cause }, 'a delivery failed; still trying');
    this.trouble = cause;
    this.#retrying += 1;
    this.#dispatch();

    const signal = this.#signal;
    let failure = error;
    const resend = async () => {
      if (failure instanceof NotYet) await wait(failure.waitMs, undefined, { signal });
      await this.#breaker.untilUp(signal);
      await this.#send(lane);
    };
    const onFailure = (latest: Error) => {
      failure = latest;
    };
    await retryForever(resend, { signal, maxWaitMs: MAX_RETRY_WAIT_MS, onFailure });

    if (--this.#retrying === 0) this.trouble = undefined;
  }
}
