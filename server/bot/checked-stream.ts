import type { Problem } from './fact-check/fact-check.ts';
import { MAX_SENTENCE_BYTES, type MeteredCheck } from './fact-check/metered-check.ts';
import { sentenceEndAfter } from './fact-check/sentences.ts';
import type { Turn } from './turn.ts';

/** Passes a model's text on a sentence at a time, and holds back everything from the first one that fails. */
export class CheckedStream {
  readonly #turn: Turn;
  readonly #check: MeteredCheck;
  #text = '';
  #released = 0;
  #isHeldBack = false;

  constructor(turn: Turn, check: MeteredCheck) {
    this.#turn = turn;
    this.#check = check;
  }

  /** Reads the evidence for the check. Call it before each model call, once the tools have run. */
  prepare(): Promise<void> {
    return this.#check.prepare();
  }

  /** Adds a piece of text. Sentences that the check has no time for wait for the next piece, or for `review`. */
  stream(piece: string): void {
    this.#text += piece;
    let sound = this.#released;

    while (!this.#isHeldBack) {
      const end = sentenceEndAfter(this.#text, sound);
      if (end === undefined) {
        // Such a sentence will fail, and each piece would search all of it for an end again.
        this.#isHeldBack = this.#text.length - sound > MAX_SENTENCE_BYTES;
        break;
      }

      const problems = this.#check.next(this.#text.slice(sound, end));
      if (!problems) break;
      if (problems.length > 0) this.#isHeldBack = true;
      else sound = end;
    }
    this.#release(sound);
  }

  withdraw(): void {
    this.#text = '';
    this.#released = 0;
    this.#isHeldBack = false;
    this.#check.restart();
  }

  /** Checks the finished text, as a step of the turn's trace. */
  async review(text: string): Promise<Problem[]> {
    this.#turn.hasModelText = true;
    const end = this.#turn.recorder.begin();
    const problems = await this.#check.whole(text);
    end({ kind: 'check', problems });
    return problems;
  }

  /** Sends the rest of the text. Call it only once the whole text has passed `review`. */
  finish(): void {
    this.#release(this.#text.length);
  }

  #release(length: number): void {
    this.#released = length;
  }
}
