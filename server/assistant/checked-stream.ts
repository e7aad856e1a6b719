import type { Judge, Problem } from './fact-check/fact-check.ts';
import { completeLength, sentencesOf } from './fact-check/sentences.ts';
import type { TextSink } from './models/model.ts';
import type { Turn } from './turn.ts';

/** Every piece is searched for a sentence's end from the reply's start, so past this many the rest waits. */
const MAX_RELEASES = 40;

/** Passes a model's text on a sentence at a time, and holds back everything from the first one that fails. */
export class CheckedStream implements TextSink {
  readonly #turn: Turn;
  readonly #begin: () => Judge;
  #text = '';
  #released = 0;
  #releasesLeft = MAX_RELEASES;
  #judged?: { judge: Judge; sentences: string[]; problems: Problem[] };

  /** `begin` takes the evidence as it stands. Withdraw the text before adding to that. */
  constructor(turn: Turn, begin: () => Judge) {
    this.#turn = turn;
    this.#begin = begin;
  }

  stream(piece: string): void {
    this.#text += piece;
    const length = this.#releasesLeft > 0 ? completeLength(this.#text) : 0;
    if (length <= this.#released) return;

    const isSound = this.#problemsIn(sentencesOf(this.#text).slice(0, -1)).length === 0;
    this.#releasesLeft = isSound ? this.#releasesLeft - 1 : 0;
    if (isSound) this.#release(length);
  }

  withdraw(): void {
    this.#text = '';
    this.#released = 0;
    this.#releasesLeft = MAX_RELEASES;
    this.#judged = undefined;
    this.#turn.request.progress.withdraw();
  }

  /** Checks the finished text, as a step of the turn's trace. */
  review(text: string): Problem[] {
    const end = this.#turn.recorder.begin();
    const problems = this.#problemsIn(sentencesOf(text));
    end({ kind: 'check', problems });
    return problems;
  }

  /** Call it once the whole text has passed `review`. */
  finish(): void {
    this.#release(this.#text.length);
  }

  /** Judges each sentence once, unless the text no longer begins with those that were judged. */
  #problemsIn(sentences: string[]): Problem[] {
    if (!this.#judged?.sentences.every((sentence, index) => sentence === sentences[index]))
      this.#judged = { judge: this.#begin(), sentences: [], problems: [] };

    const judged = this.#judged;
    for (const sentence of sentences.slice(judged.sentences.length)) judged.problems = judged.judge(sentence);
    judged.sentences = sentences;
    return judged.problems;
  }

  #release(length: number): void {
    if (length > this.#released) this.#turn.request.progress.stream(this.#text.slice(this.#released, length));
    this.#released = length;
  }
}
