import { setImmediate as nextPass } from 'node:timers/promises';
import type { Evidence, FactCheck, Judge, Problem } from './fact-check.ts';
import { sentencesOf } from './sentences.ts';

/** Counted in UTF-8, where a Chinese character takes three: it says more than a letter, and costs more to check. */
export const MAX_SENTENCE_BYTES = 600;

/** For a reply, its repair and whatever was withdrawn, together. */
const MAX_TOTAL_BYTES = 16_000;

/** Even an empty line goes through every rule. */
const LEAST_BYTES = 10;

const SHOWN_LENGTH = 40;

const sizeOf = (sentence: string) => Math.max(Buffer.byteLength(sentence), LEAST_BYTES);

/**
 * The fact check within its limits. It reads one long sentence's worth in a pass of the event loop, and so much in
 * all. A text past the limits fails, since nothing unread may reach a customer.
 */
export class MeteredCheck {
  readonly #factCheck: FactCheck;
  readonly #evidence: () => Evidence;
  #bytesLeft = MAX_TOTAL_BYTES;
  #bytesInPass = 0;
  #judged?: { judge: Judge; sentences: string[]; problems: Problem[] };

  /** `evidence` gives it as it stands. Call `restart` before adding to it. */
  constructor(factCheck: FactCheck, evidence: () => Evidence) {
    this.#factCheck = factCheck;
    this.#evidence = evidence;
  }

  /** Reads the evidence's documents a little at a time. Otherwise the first sentence has them all read at once. */
  async prepare(): Promise<void> {
    let bytes = 0;
    for (const line of this.#factCheck.readAhead(this.#evidence())) {
      bytes += sizeOf(line);
      if (bytes < MAX_SENTENCE_BYTES) continue;
      bytes = 0;
      await nextPass();
    }
  }

  /** Forgets the sentences so far. What they cost stays spent. */
  restart(): void {
    this.#judged = undefined;
  }

  /** Judges the next sentence and gives the problems so far; undefined if it must wait for a later pass. */
  next(sentence: string): Problem[] | undefined {
    const size = sizeOf(sentence);
    const judged = this.#judged ?? this.#begin();
    if (size > Math.min(MAX_SENTENCE_BYTES, this.#bytesLeft)) {
      const claim = `${sentence.trim().slice(0, SHOWN_LENGTH).toWellFormed()}…`;
      return [...judged.problems, { kind: 'too_long', claim }];
    }
    if (this.#bytesInPass + size > MAX_SENTENCE_BYTES) return undefined;

    if (this.#bytesInPass === 0) void this.#endPass();
    this.#bytesInPass += size;
    this.#bytesLeft -= size;
    judged.sentences.push(sentence);
    judged.problems = judged.judge(sentence);
    return judged.problems;
  }

  /** The problems of a finished text. If it begins with the sentences judged so far, those are not read again. */
  async whole(text: string): Promise<Problem[]> {
    const sentences = sentencesOf(text);
    if (!this.#judged?.sentences.every((sentence, index) => sentence === sentences[index])) {
      this.restart();
      await this.prepare();
    }

    let problems = this.#judged?.problems ?? [];
    for (let at = this.#judged?.sentences.length ?? 0; at < sentences.length; ) {
      const found = this.next(sentences[at] ?? '');
      if (found) [problems, at] = [found, at + 1];
      else await nextPass();
      if (problems.at(-1)?.kind === 'too_long') break;
    }
    return problems;
  }

  #begin() {
    this.#judged = { judge: this.#factCheck.begin(this.#evidence()), sentences: [], problems: [] };
    return this.#judged;
  }

  /** The first wait may end in this very pass, before any timer has run. */
  async #endPass(): Promise<void> {
    await nextPass();
    await nextPass();
    this.#bytesInPass = 0;
  }
}
