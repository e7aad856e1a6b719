import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Attempt, Step, Tokens } from '../../protocol/trace.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Untimed } from '../recorder.ts';
import { DailyTokens } from './daily-tokens.ts';
import { type Completion, estimatePrompt, type ModelRequest, type Models } from './model.ts';
import { ModelConcurrency } from './model-concurrency.ts';

type Budget = keyof Settings['tokens'];

/** A turn or an analysis. */
interface Job {
  /** The customer's network. Work for staff has none. */
  network?: string;
  /** No event will record its tokens. */
  isOutsideJournal?: boolean;
  recorder: { begin(): (step: Untimed<Extract<Step, { kind: 'model' }>>) => void };
  /** The tokens used so far, for each budget that applies to this job alone. */
  tokensUsed(): Partial<Record<Budget, number>>;
}

/** The chain of models, limited by the shop's token budgets and capacity. Every call goes through here. */
export class MeteredModels extends EventEmitter<{ spentOutsideJournal: [tokens: number] }> {
  readonly concurrency: ModelConcurrency;
  readonly today: DailyTokens;
  /** Whether a model has answered a call since this process started. */
  hasAnswered = false;
  readonly #models: Models;
  readonly #budgets: Settings['tokens'];

  constructor(
    models: Models,
    settings: Pick<Settings, 'tokens' | 'timeZone' | 'capacity' | 'rateLimits'>,
    log: Logger,
  ) {
    super();
    this.concurrency = new ModelConcurrency(settings.capacity.modelTurns, settings.rateLimits, log);
    this.today = new DailyTokens(settings, log);
    this.#models = models;
    this.#budgets = settings.tokens;
  }

  /** Makes one call, as a step of the job's trace. Rejects if it would pass a bound, or if no model answers. */
  ask(request: ModelRequest, job: Job, signal: AbortSignal): Promise<Completion> {
    return this.concurrency.hold(job, () => this.#ask(request, job, signal));
  }

  async #ask(request: ModelRequest, job: Job, signal: AbortSignal): Promise<Completion> {
    const estimate = estimatePrompt(request);
    this.#checkBudgets(estimate, job);
    const release = this.today.hold(estimate, job.network);

    const end = job.recorder.begin();
    const tokens = { input: 0, output: 0 };
    const spend = ({ input, output }: Tokens) => {
      tokens.input += input;
      tokens.output += output;
      this.today.count(input + output, job.network);
      if (job.isOutsideJournal) this.emit('spentOutsideJournal', input + output);
    };

    let attempts: Attempt[] = [];
    let completion: Completion | undefined;
    try {
      const reading = await this.#models.read({ ...request, spend }, { signal });
      attempts = reading.attempts;
      if (reading.kind === 'absent') throw new Error('the model declined to answer');
      if (reading.kind !== 'found') throw new Error('no model answered');
      completion = reading.value;
      this.hasAnswered = true;
      return completion;
    } finally {
      release();
      const calls = completion?.calls.map((call) => call.name) ?? [];
      end({ kind: 'model', model: completion?.model, attempts, tokens, calls });
    }
  }

  #checkBudgets(estimate: number, job: Job): void {
    for (const [budget, used] of Object.entries(job.tokensUsed())) {
      const limit = this.#budgets[budget as Budget];
      if (used + estimate > limit) throw new Error(`the call would pass tokens.${budget} (${limit})`);
    }
  }
}
