import { replaceEmails } from '../../../tools/orders/emails.ts';
import { foldProse } from '../../../tools/unicode.ts';
import type { PeriodWords } from '../extract/period-words.ts';
import { PeriodFinder } from '../extract/periods.ts';
import { blank } from '../extract/text.ts';
import { type Lexicon, means, type Term } from './lexicon.ts';
import type { Concept } from './vocabulary.ts';

/** A fixed "today". Routing asks only whether a period can be read, so it need not depend on the clock. */
const ANY_DAY = '2099-12-31';

/** The words of a correction or a follow-up: "no, I meant", "and what about". */
const LEAD_IN: Concept[] = ['filler', 'restart', 'and', 'pronoun', 'context', 'not', 'wrong', 'change'];

/** The words that ask for a list of orders without narrowing it. */
const PLAIN_LISTING: Concept[] = [
  ...(['order', 'orders', 'item', 'bought', 'history', 'spend', 'contents', 'money', 'account'] as const),
  ...(['see', 'want', 'question', 'how', 'where', 'offer', 'latest', 'yet', 'email'] as const),
  ...(['greeting', 'thanks', 'filler', 'restart', 'and', 'pronoun'] as const),
];

export interface Times {
  /** The message is a period, with at most a few words that lead up to it. */
  isOnlyPeriod: boolean;
  /** Nothing narrows a list of orders but one period at most, and that one can be read. */
  isPlainListing: boolean;
}

/** The result for a message that is too long to be worth reading for periods. */
export const UNREAD: Times = { isOnlyPeriod: false, isPlainListing: false };

/** Tells the router how much of a message the period reader understands, since the history flow gets no more. */
export class TimeReader {
  readonly #finder: PeriodFinder;
  readonly #lexicon: Lexicon;

  constructor(languages: PeriodWords[], lexicon: Lexicon) {
    this.#finder = new PeriodFinder(languages);
    this.#lexicon = lexicon;
  }

  read(text: string): Times {
    const prose = replaceEmails(foldProse(text), blank);
    const times = this.#finder.find(prose, ANY_DAY).filter(({ isLookalike }) => !isLookalike);
    const periods = times.filter(({ period }) => period);

    const starts = [0, ...times.map(({ end }) => end)];
    const rest = starts.map((start, at) => prose.slice(start, times[at]?.start)).join(',');
    // The lexicon leaves out amounts and counts, which narrow a list too.
    const terms: Term[] | undefined = /\d/.test(rest) ? undefined : this.#lexicon.read(rest);
    const restMeans = (concepts: Concept[]) => terms?.every((term) => means(term, ...concepts)) ?? false;

    return {
      isOnlyPeriod: periods.length > 0 && restMeans(LEAD_IN),
      isPlainListing: times.length <= 1 && periods.length === times.length && restMeans(PLAIN_LISTING),
    };
  }
}
