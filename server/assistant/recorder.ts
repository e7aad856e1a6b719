import type { Step, Tokens, Trace } from '../protocol/trace.ts';

type Untimed<S> = S extends Step ? Omit<S, 'startMs' | 'durationMs'> : never;

/** Collects one turn's trace. */
export class Recorder {
  readonly #startedAt = performance.now();
  /** In the order that they began. A step that never ended leaves its place empty. */
  readonly #places: (Step | undefined)[] = [];

  /** Starts a step's clock. Call the result when the step ends. */
  begin(): (step: Untimed<Step>) => void {
    const startMs = this.elapsedMs();
    const place = this.#places.push(undefined) - 1;
    return (step) => {
      this.#places[place] = { ...step, startMs, durationMs: this.elapsedMs() - startMs };
    };
  }

  fallback(reason: string): void {
    this.begin()({ kind: 'fallback', reason });
  }

  get steps(): Step[] {
    return this.#places.filter((step) => step !== undefined);
  }

  get tokens(): Tokens {
    const used = this.steps.flatMap((step) => (step.kind === 'model' ? step.tokens : []));
    return {
      input: used.reduce((sum, { input }) => sum + input, 0),
      output: used.reduce((sum, { output }) => sum + output, 0),
    };
  }

  finish(summary: Pick<Trace, 'replyTo' | 'route' | 'intent' | 'outcome'>): Trace {
    return { ...summary, steps: this.steps, tokens: this.tokens, durationMs: this.elapsedMs() };
  }

  elapsedMs(): number {
    return Math.round(performance.now() - this.#startedAt);
  }
}
