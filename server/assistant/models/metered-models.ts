import { dayOf } from '../../../tools/calendar.ts';
import type { Settings } from '../../config/settings.ts';
import type { Turn } from '../turn.ts';
import { type Completion, estimateTokens, type ModelRequest, type Models } from './model.ts';

/** The models behind the shop's token budgets. Every call that a turn makes goes through here. */
export class MeteredModels {
  readonly #models: Models;
  readonly #budgets: Settings['tokens'];
  readonly #timeZone: string;
  #today = { day: '', used: 0 };

  constructor(models: Models, { tokens, shop }: Pick<Settings, 'tokens' | 'shop'>) {
    this.#models = models;
    this.#budgets = tokens;
    this.#timeZone = shop.timeZone;
  }

  /** Counts tokens toward the day's budget if they were used today, as those from before a restart may be. */
  count(tokens: number, at: string | number = Date.now()): void {
    const day = dayOf(Date.now(), this.#timeZone);
    if (this.#today.day !== day) this.#today = { day, used: 0 };
    if (dayOf(at, this.#timeZone) === day) this.#today.used += tokens;
  }

  /** One call, as a step of the turn's trace. Rejects if it would pass a budget, or if no model answers. */
  async ask(request: ModelRequest, turn: Turn, signal: AbortSignal): Promise<Completion> {
    const estimate = estimateTokens([request.entries, request.tools]);
    this.#checkBudgets(estimate, turn);

    const end = turn.recorder.begin();
    // Charged before the call, so that turns running side by side cannot all spend the last of the day.
    this.count(estimate);
    const reading = await this.#models.read(request, signal).finally(() => this.count(-estimate));
    const completion = reading.kind === 'found' ? reading.value : undefined;
    const { model, tokens = { input: 0, output: 0 }, calls = [] } = completion ?? {};
    this.count(tokens.input + tokens.output);

    end({ kind: 'model', model, attempts: reading.attempts, tokens, calls: calls.map((call) => call.name) });
    if (!completion) throw new Error('no model answered');
    return completion;
  }

  #checkBudgets(estimate: number, { recorder, request }: Turn): void {
    this.count(0);
    const inTurn = recorder.tokens.input + recorder.tokens.output;
    const used = {
      perTurn: inTurn,
      perConversation: request.state.tokensUsed + inTurn,
      perDay: this.#today.used,
    };

    for (const budget of ['perTurn', 'perConversation', 'perDay'] as const) {
      const limit = this.#budgets[budget];
      if (used[budget] + estimate > limit) throw new Error(`the call would pass tokens.${budget} (${limit})`);
    }
  }
}
