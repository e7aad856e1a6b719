import type { Settings } from '../config/settings.ts';
import { evidenceOf } from './evidence.ts';
import type { FactCheck, Problem } from './fact-check/fact-check.ts';
import { completeLength } from './fact-check/sentences.ts';
import type { Language } from './languages/language.ts';
import type { TextSink } from './models/model.ts';
import type { Toolbox } from './toolbox.ts';
import type { Turn } from './turn.ts';

/** Each check reads the reply from its start, so past this many the rest waits for the last one. */
const MAX_STREAMED_CHECKS = 40;

const CONTACT_DETAIL = /[!-~]*(?:@|:\/\/|www\.)[!-~]*|\+?\d[\d ()-]{7,}\d/g;

/** Stands between a model's text and the customer. */
export class Checker {
  readonly #factCheck: FactCheck;
  readonly #shopTexts: string[];

  constructor(factCheck: FactCheck, { name = '', instructions = '' }: Settings['shop']) {
    this.#factCheck = factCheck;
    // Only the contact details: a figure in the instructions is as likely to be one that the model must not offer.
    this.#shopTexts = [name, ...(instructions.match(CONTACT_DETAIL) ?? [])];
  }

  /** The check's patterns compile on first use, which would cost the first customer a fifth of a second. */
  warmUp(languages: Language[]): void {
    const nothing = {
      orders: [],
      misses: [],
      documents: [],
      reports: [],
      instants: [],
      mentionedOrderIds: [],
      timeZone: 'UTC',
      nowMs: Date.now(),
    };
    for (const { statuses } of languages)
      this.#factCheck.check(statuses.shipped.says({ order: 'A-1000' }), nothing);
  }

  /** Checks a finished text, as a step of the turn's trace. */
  review(text: string, turn: Turn, toolbox: Toolbox): Problem[] {
    const end = turn.recorder.begin();
    const problems = this.#problemsIn(text, turn, toolbox);
    end({ kind: 'check', problems });
    return problems;
  }

  /** Passes text on a sentence at a time, and holds back everything from the first one that fails. */
  stream(turn: Turn, toolbox: Toolbox): TextSink & { finish(): void } {
    const { progress } = turn.request;
    let text = '';
    let released = 0;
    let checksLeft = MAX_STREAMED_CHECKS;

    const release = (length: number) => {
      if (length > released) progress.stream(text.slice(released, length));
      released = length;
    };

    return {
      stream: (piece) => {
        text += piece;
        const length = checksLeft > 0 ? completeLength(text) : released;
        if (length <= released) return;

        const isSound = this.#problemsIn(text.slice(0, length), turn, toolbox).length === 0;
        checksLeft = isSound ? checksLeft - 1 : 0;
        if (isSound) release(length);
      },
      withdraw: () => {
        [text, released, checksLeft] = ['', 0, MAX_STREAMED_CHECKS];
        progress.withdraw();
      },
      /** Call it once the whole text has passed `review`. */
      finish: () => release(text.length),
    };
  }

  /** Whether a text would pass without the orders that were only looked up in case. */
  holdsWithoutBackground(text: string, turn: Turn, { asked, documents }: Toolbox): boolean {
    return this.#problemsIn(text, turn, { results: asked, documents }).length === 0;
  }

  #problemsIn(
    text: string,
    turn: Turn,
    { results, documents }: Pick<Toolbox, 'results' | 'documents'>,
  ): Problem[] {
    return this.#factCheck.check(text, evidenceOf(turn, results, [...documents, ...this.#shopTexts]));
  }
}
