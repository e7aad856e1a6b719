import type { ToolCall } from '../../conversations/events.ts';
import { type Entry, estimateTokens } from '../models/model.ts';

const MAX_CALLS = 20;

/** Once to ask, and once more in case the first met a passing fault. */
const MAX_IDENTICAL_CALLS = 2;

/** The bounds on one run of the loop. Each check gives the reason to stop, or nothing. */
export class Budget {
  readonly #limits: { maxSteps: number; maxTokens: number };
  readonly #calls: string[] = [];
  #steps = 0;

  constructor(limits: { maxSteps: number; maxTokens: number }) {
    this.#limits = limits;
  }

  refusesStep(entries: Entry[], tokensUsed: number): string | undefined {
    const { maxSteps, maxTokens } = this.#limits;
    if (++this.#steps > maxSteps) return `no reply after ${maxSteps} model calls`;
    if (tokensUsed + estimateTokens(entries) > maxTokens) return `the turn would pass ${maxTokens} tokens`;
    return undefined;
  }

  refusesCalls(calls: ToolCall[]): string | undefined {
    const signatures = calls.map((call) => `${call.name}${call.arguments}`.replace(/\s/g, '').toLowerCase());
    this.#calls.push(...signatures);

    if (this.#calls.length > MAX_CALLS) return `more than ${MAX_CALLS} tool calls`;
    const isRepeated = (signature: string) =>
      this.#calls.filter((made) => made === signature).length > MAX_IDENTICAL_CALLS;
    return signatures.some(isRepeated) ? 'the model kept repeating one call' : undefined;
  }
}
