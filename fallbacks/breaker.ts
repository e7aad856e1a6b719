import { EventEmitter, once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import CircuitBreaker from 'opossum';
import { causeOf } from './cause.ts';
import { type Work, withDeadline } from './deadline.ts';
import { retryForever } from './retry-forever.ts';

const FAILURES_TO_OPEN = 3;
const CONFIRM_LOSS_MS = 100;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface BreakerOptions {
  name: string;
  deadlineMs: number;
  /** The cheapest call that shows the source to be working. */
  probe: Work<unknown>;
  /** The shortest and longest wait between probes of a source that is down. */
  probeWaitMs?: [min: number, max: number];
  /** The wait before the first such probe, for a source whose probe may pass while its calls still fail. */
  restMs?: number;
  /** How often to probe a source that is up, so that an outage is known before a customer meets it. */
  watchEveryMs?: number;
  /** Errors that show the source to be working, such as its refusal of one write. */
  isHarmless?: (error: unknown) => boolean;
  /** Results that are only a step of the work, and so do not end a run of failures. */
  isInterim?: (result: unknown) => boolean;
}

interface Health {
  state: 'up' | 'down';
  since: string;
  cause?: string;
}

/** Guards one source. It opens on consecutive failures, and only a background probe closes it. */
export class Breaker extends EventEmitter<{ up: []; down: [cause: string] }> {
  readonly name: string;
  readonly #options: BreakerOptions;
  readonly #stopping = new AbortController();
  readonly #watch: NodeJS.Timeout | undefined;
  #health: Health = { state: 'up', since: new Date().toISOString() };
  #failures = 0;

  // opossum's own triggers are off. It counts rates, which at a shop's traffic open far too late or never;
  // its half-open state makes a customer the probe; and its timeout cancels nothing.
  readonly #circuit = new CircuitBreaker((work: () => Promise<unknown>) => work(), {
    timeout: false,
    volumeThreshold: Number.MAX_SAFE_INTEGER,
    resetTimeout: LONGEST_TIMER_MS,
    rollingPercentilesEnabled: false,
    enableSnapshots: false,
  });

  /** A breaker that only enforces a deadline, for a destination whose lanes lead to independent systems. */
  static neverOpen(name: string, deadlineMs: number): Breaker {
    return new Breaker({ name, deadlineMs, probe: async () => {}, isHarmless: () => true });
  }

  constructor(options: BreakerOptions) {
    super();
    this.setMaxListeners(0);
    this.name = options.name;
    this.#options = options;
    if (options.watchEveryMs) this.#watch = setInterval(() => this.check(), options.watchEveryMs).unref();
  }

  get health(): Health {
    return this.#health;
  }

  /** Runs `work` under the deadline; rejects at once while the source is down. An abort is not a failure. */
  async call<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
    try {
      const result = await this.#circuit.fire(() => withDeadline(work, this.#options.deadlineMs, signal));
      if (!this.#options.isInterim?.(result)) this.#failures = 0;
      return result as T;
    } catch (error) {
      const isFailure = !signal?.aborted && !this.#options.isHarmless?.(error);
      if (isFailure && ++this.#failures >= FAILURES_TO_OPEN) this.trip(causeOf(error));
      throw error;
    }
  }

  /**
   * Opens the breaker unless a probe is answered at once. A driver also reports a lost connection when this process was
   * too busy to read its heartbeat.
   */
  connectionLost(): void {
    const probing = withDeadline(this.#options.probe, CONFIRM_LOSS_MS, this.#stopping.signal);
    probing.catch(() => this.trip('connection lost'));
  }

  /** Opens the breaker without waiting for failures. Safe to call twice. */
  trip(cause: string): void {
    if (this.#health.state === 'down' || this.#stopping.signal.aborted) return;

    this.#circuit.open();
    this.#health = { state: 'down', since: new Date().toISOString(), cause };
    this.emit('down', cause);
    void this.#recover();
  }

  /** Probes now, so that an outage is known before a customer meets it. Never rejects. */
  async check(): Promise<void> {
    if (this.#health.state === 'up') await this.probe().catch((error) => this.trip(causeOf(error)));
  }

  probe(): Promise<unknown> {
    return withDeadline(this.#options.probe, this.#options.deadlineMs, this.#stopping.signal);
  }

  async untilUp(signal: AbortSignal): Promise<void> {
    if (this.#health.state === 'down') await once(this, 'up', { signal });
  }

  stop(): void {
    this.#stopping.abort();
    clearInterval(this.#watch);
    this.#circuit.shutdown();
  }

  async #recover(): Promise<void> {
    const { signal } = this.#stopping;
    const [minWaitMs, maxWaitMs] = this.#options.probeWaitMs ?? [100, 500];
    const onFailure = (error: Error) => {
      this.#health = { ...this.#health, cause: causeOf(error) };
    };

    if (this.#options.restMs) await wait(this.#options.restMs, undefined, { signal }).catch(() => {});
    await retryForever(() => this.probe(), { signal, minWaitMs, maxWaitMs, onFailure });
    if (signal.aborted) return;

    this.#circuit.close();
    this.#failures = 0;
    this.#health = { state: 'up', since: new Date().toISOString() };
    this.emit('up');
  }
}
