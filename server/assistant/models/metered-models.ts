import type { Logger } from 'pino';
import { dayOf } from '../../../tools/calendar.ts';
import type { Settings } from '../../config/settings.ts';
import type { Attempt, Step, Tokens } from '../../protocol/trace.ts';
import type { Untimed } from '../recorder.ts';
import { type Completion, estimateTokens, type ModelRequest, type Models } from './model.ts';
import { Places } from './places.ts';

type Budget = keyof Settings['tokens'];

/** A turn or an analysis. */
interface Job {
  recorder: { begin(): (step: Untimed<Extract<Step, { kind: 'model' }>>) => void };
  /** Of the budgets that apply to it alone. */
  tokensUsed(): Partial<Record<Budget, number>>;
}

/** The models behind the shop's token budgets and capacity. Every call goes through here. */
export class MeteredModels {
  readonly places: Places;
  readonly #models: Models;
  readonly #budgets: Settings['tokens'];
  readonly #timeZone: string;
  readonly #log: Logger;
  #today = { day: '', used: 0, hasWarned: false };
  #held = 0;

  constructor(
    models: Models,
    { tokens, shop, capacity }: Pick<Settings, 'tokens' | 'shop' | 'capacity'>,
    log: Logger,
  ) {
    this.places = new Places(capacity.modelTurns, log);
    this.#log = log;
    this.#models = models;
    this.#budgets = tokens;
    this.#timeZone = shop.timeZone;
  }

  /** Counts tokens toward the day's budget if they were used today, as those from before a restart may be. */
  count(tokens: number, at?: string): void {
    const day = dayOf(Date.now(), this.#timeZone);
    if (this.#today.day !== day) this.#today = { day, used: 0, hasWarned: false };
    if (at === undefined || dayOf(at, this.#timeZone) === day) this.#today.used += tokens;
  }

  usedToday(): number {
    this.count(0);
    return this.#today.used;
  }

  /** One call, as a step of the job's trace. Rejects if it would pass a bound, or if no model answers. */
  ask(request: ModelRequest, job: Job, signal: AbortSignal): Promise<Completion> {
    return this.places.hold(job, () => this.#ask(request, job, signal));
  }

  async #ask(request: ModelRequest, job: Job, signal: AbortSignal): Promise<Completion> {
    const estimate = estimateTokens([request.entries, request.tools]);
    this.#checkBudgets(estimate, job);

    const end = job.recorder.begin();
    const tokens = { input: 0, output: 0 };
    const spend = ({ input, output }: Tokens) => {
      tokens.input += input;
      tokens.output += output;
      this.count(input + output);
    };

    // Held until the call ends, so that turns running side by side cannot all spend the last of the day.
    this.#held += estimate;
    let attempts: Attempt[] = [];
    let completion: Completion | undefined;
    try {
      const reading = await this.#models.read({ ...request, spend }, { signal });
      attempts = reading.attempts;
      if (reading.kind === 'absent') throw new Error('the model declined to answer');
      if (reading.kind !== 'found') throw new Error('no model answered');
      completion = reading.value;
      return completion;
    } finally {
      this.#held -= estimate;
      const calls = completion?.calls.map((call) => call.name) ?? [];
      end({ kind: 'model', model: completion?.model, attempts, tokens, calls });
    }
  }

  #checkBudgets(estimate: number, job: Job): void {
    const all = { ...job.tokensUsed(), perDay: this.usedToday() + this.#held };

    for (const [budget, used] of Object.entries(all)) {
      const limit = this.#budgets[budget as Budget];
      if (used + estimate <= limit) continue;

      if (budget === 'perDay' && !this.#today.hasWarned) {
        this.#today.hasWarned = true;
        this.#log.warn({ limit }, 'tokens.perDay is used up, so workflows answer until tomorrow');
      }
      throw new Error(`the call would pass tokens.${budget} (${limit})`);
    }
  }
}
