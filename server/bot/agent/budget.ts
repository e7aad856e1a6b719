import type { ToolCall } from '../../conversations/events.ts';

const MAX_CALLS = 20;

/** Allows one repeat of a call, in case the first met a passing fault. */
const MAX_IDENTICAL_CALLS = 2;

/** The bounds on one run of the loop. Spending past one throws the reason. */
export class Budget {
  readonly #maxSteps: number;
  readonly #calls: string[] = [];
  #steps = 0;

  constructor(maxSteps: number) {
    this.#maxSteps = maxSteps;
  }

  spendStep(): void {
    if (++this.#steps > this.#maxSteps) throw new Error(`no reply after ${this.#maxSteps} model calls`);
  }

  spendCalls(calls: ToolCall[]): void {
    for (const call of calls) {
      const signature = `${call.name}${call.arguments}`.replace(/\s/g, '').toLowerCase();
      if (this.#calls.push(signature) > MAX_CALLS) throw new Error(`more than ${MAX_CALLS} tool calls`);

      const times = this.#calls.filter((made) => made === signature).length;
      if (times > MAX_IDENTICAL_CALLS) throw new Error('the model kept repeating one call');
    }
  }
}
