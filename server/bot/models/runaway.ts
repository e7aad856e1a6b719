/** Detects a reply that will not end by itself: one that is too long, or stuck in a loop. */

/** The limit on a reply's output: far more than any reply to a customer needs. */
const MAX_OUTPUT_LENGTH = 16_000;
const MAX_REASONING_LENGTH = 400_000;

/** The limit on a reply's tool calls: more than a turn may make, even after those for one order are merged. */
const MAX_CALLS = 100;

/** Text that repeats one piece four times or more over this length is stuck in a loop. */
const LOOP_LENGTH = 600;
const LONGEST_PIECE = LOOP_LENGTH / 4;

interface SoFar {
  text: string;
  /** The length of the text, a refusal and the calls together. */
  outputLength: number;
  reasoningLength: number;
  callCount: number;
}

/** Watches one reply as it grows. */
export class RunawayWatch {
  /** Where the next stretch to be searched for a loop ends. */
  #stretchEnd = LOOP_LENGTH;

  /** Throws the reason once the reply has run away. */
  check({ text, outputLength, reasoningLength, callCount }: SoFar): void {
    if (outputLength > MAX_OUTPUT_LENGTH)
      throw new Error(`the reply ran past ${MAX_OUTPUT_LENGTH} characters`);
    if (callCount > MAX_CALLS) throw new Error(`the reply ran past ${MAX_CALLS} tool calls`);
    if (reasoningLength > MAX_REASONING_LENGTH)
      throw new Error(`the reasoning ran past ${MAX_REASONING_LENGTH} characters`);

    for (; this.#stretchEnd <= text.length; this.#stretchEnd += LONGEST_PIECE) {
      const stretch = text.slice(this.#stretchEnd - LOOP_LENGTH, this.#stretchEnd);
      if (stretch.includes(stretch.slice(0, -LONGEST_PIECE), 1))
        throw new Error(`the reply ran past ${LOOP_LENGTH} characters of repeating itself`);
    }
  }
}
