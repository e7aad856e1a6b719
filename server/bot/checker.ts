import type { Language } from '../language/packs/language.ts';
import { CheckedStream } from './checked-stream.ts';
import { evidenceOf } from './evidence.ts';
import type { FactCheck, Problem } from './fact-check/fact-check.ts';
import { MeteredCheck } from './fact-check/metered-check.ts';
import type { Toolbox } from './toolbox.ts';
import type { Turn } from './turn.ts';

const CONTACT_DETAIL = /[!-~]*(?:@|:\/\/|www\.)[!-~]*|\+?\d[\d ()-]{7,}\d/g;

/** Fact-checks a model's text against a turn's tool results before the customer sees it. */
export class Checker {
  readonly #factCheck: FactCheck;

  constructor(factCheck: FactCheck) {
    this.#factCheck = factCheck;
  }

  /** Compiles the check's patterns, which would otherwise cost the first customer a fifth of a second. */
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
  review(text: string, turn: Turn, toolbox: Toolbox): Promise<Problem[]> {
    return this.stream(turn, toolbox).review(text);
  }

  /** A sink that checks a reply while the model is writing it. */
  stream(turn: Turn, toolbox: Toolbox): CheckedStream {
    return new CheckedStream(turn, this.#check(turn, toolbox));
  }

  /** Whether a text passes the check without the background look-ups. */
  async holdsWithoutBackground(text: string, turn: Turn, { asked, documents }: Toolbox): Promise<boolean> {
    const problems = await this.#check(turn, { results: asked, documents }).whole(text);
    return problems.length === 0;
  }

  #check(turn: Turn, { results, documents }: Pick<Toolbox, 'results' | 'documents'>): MeteredCheck {
    const { name = '', instructions = '' } = turn.shop;
    // Only the contact details: a figure in the instructions is as likely to be one that the model must not offer.
    const shopTexts = [name, ...(instructions.match(CONTACT_DETAIL) ?? [])];
    const evidence = () => evidenceOf(turn, results, [...documents, ...shopTexts]);
    return new MeteredCheck(this.#factCheck, evidence);
  }
}
