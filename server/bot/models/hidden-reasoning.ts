import type { ModelSettings } from '../../settings/models.ts';

/** How many quick answers in a row end the suspicion. A model may reason about some prompts and not others. */
const QUICK_ANSWERS_TO_FORGET = 20;

function asksForReasoning({ reasoning_effort: effort, reasoning, thinking }: Record<string, unknown>) {
  const asked = [effort, reasoning, thinking].filter(Boolean);
  return asked.length > 0 && !/"none"|"disabled"|"enabled":false/.test(JSON.stringify(asked));
}

/**
 * Tracks whether a model's silence before its first token may be hidden reasoning. On the wire that looks like a
 * stalled server, so it is judged from the model's settings and its recent answers.
 */
export class HiddenReasoning {
  readonly #isAskedToReason: boolean;
  #answersLeft = 0;
  #keptOpen: { abort(): void; hasBegun: Promise<boolean> } | undefined;

  constructor({ body = {} }: ModelSettings) {
    this.#isAskedToReason = asksForReasoning(body);
  }

  get isSuspected(): boolean {
    return this.#isAskedToReason || this.#answersLeft > 0;
  }

  noteAnswer(hasReasonedUnseen: boolean): void {
    this.#answersLeft = hasReasonedUnseen ? QUICK_ANSWERS_TO_FORGET : Math.max(0, this.#answersLeft - 1);
  }

  /** Keeps one abandoned call open, to learn whether its first token comes after all. Any other is aborted at once. */
  keepOpen(begun: Promise<unknown>, abort: () => void, forMs: number): void {
    if (this.#keptOpen) {
      abort();
      return;
    }

    const timer = setTimeout(abort, forMs);
    const end = (hasBegun: boolean) => {
      clearTimeout(timer);
      abort();
      this.#keptOpen = undefined;
      if (hasBegun) this.noteAnswer(true);
      return hasBegun;
    };
    this.#keptOpen = {
      abort,
      hasBegun: begun.then(
        () => end(true),
        () => end(false),
      ),
    };
  }

  /** Whether the call that is being kept open gets its first token. False if there is no such call. */
  async hasBegunLate(): Promise<boolean> {
    return this.#keptOpen?.hasBegun ?? false;
  }

  stop(): void {
    this.#keptOpen?.abort();
  }
}
