import type { Step, Tokens, Trace } from '../protocol/trace.ts';

type Timed = Pick<Step, 'startMs' | 'durationMs'>;

export type Untimed<S> = S extends Timed ? Omit<S, keyof Timed> : never;

/** Collects the trace of one turn or analysis. */
export class Recorder<S extends Timed & { kind: string; tokens?: Tokens } = Step> {
  readonly #startedAt = performance.now();
  /** The steps in the order that they began. One that never ended leaves its slot empty. */
  readonly #slots: (S | undefined)[] = [];
  readonly #onStep: (() => void) | undefined;

  constructor(onStep?: () => void) {
    this.#onStep = onStep;
  }

  /** Starts a step's clock. Call the result when the step ends. */
  begin(): (step: Untimed<S>) => void {
    const startMs = this.elapsedMs();
    const slot = this.#slots.push(undefined) - 1;
    return (step) => {
      this.#slots[slot] = { ...step, startMs, durationMs: this.elapsedMs() - startMs } as Timed as S;
      this.#onStep?.();
    };
  }

  fallback(this: Recorder, reason: string): void {
    this.begin()({ kind: 'fallback', reason });
  }

  get steps(): S[] {
    return this.#slots.filter((step) => step !== undefined);
  }

  get tokens(): Tokens {
    const used = this.steps.flatMap(({ tokens }) => tokens ?? []);
    return {
      input: used.reduce((sum, { input }) => sum + input, 0),
      output: used.reduce((sum, { output }) => sum + output, 0),
    };
  }

  finish(this: Recorder, summary: Pick<Trace, 'replyTo' | 'route' | 'intent' | 'outcome'>): Trace {
    return { ...summary, steps: this.steps, tokens: this.tokens, durationMs: this.elapsedMs() };
  }

  elapsedMs(): number {
    return Math.round(performance.now() - this.#startedAt);
  }
}
