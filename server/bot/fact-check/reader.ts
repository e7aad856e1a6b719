import { OrderNumberFinder } from '../../language/extract/order-numbers.ts';
import type { PeriodWords } from '../../language/extract/period-words.ts';
import { matchesOf, type Token } from '../../language/extract/text.ts';
import type { State } from '../../language/packs/claim-words.ts';
import { Clauses } from './clauses.ts';
import { type Contact, takeEmails, takeLinks, takePhones } from './contacts.ts';
import { Draft } from './draft.ts';
import { type Amount, type Duration, FigureReader, type Percentage } from './figures.ts';
import type { KnownNames } from './known-names.ts';
import type { Lexicon } from './lexicon.ts';
import type { Named } from './names.ts';
import { COVER } from './phrases.ts';
import { type Time, TimeReader } from './times.ts';

/** Everything in a sentence that could be checked. Nothing has been judged yet. */
export interface Reading {
  text: string;
  clauses: Clauses;
  emails: Contact[];
  links: Contact[];
  phones: Contact[];
  orderIds: Named[];
  items: Named[];
  trackingNumbers: Named[];
  /** Numbers and codes that belong to no known order. */
  codes: Token[];
  amounts: Amount[];
  percentages: Percentage[];
  durations: Duration[];
  times: Time[];
  carriers: (Token & { key: string })[];
  states: (Token & { key: State })[];
}

const CODE = /[a-z\d]+(?:-[a-z\d]+)*/g;
const UNLIKE_A_COUNT = /\d{4}|[a-z]-?\d\d|\d[a-z]+\d/;

export class Reader {
  readonly #words: Lexicon;
  readonly #figures: FigureReader;
  readonly #times: TimeReader;
  readonly #orderNumbers: OrderNumberFinder;

  constructor(words: Lexicon, periods: PeriodWords[], orderPattern?: string) {
    this.#words = words;
    this.#figures = new FigureReader(words, periods);
    this.#times = new TimeReader(words, periods);
    this.#orderNumbers = new OrderNumberFinder(periods, orderPattern);
  }

  /** Each step covers what it reads, so the surest shapes go first and a bare number is read last. */
  read(normalised: string, today: string, names?: KnownNames): Reading {
    const draft = new Draft(normalised);
    const emails = takeEmails(draft);
    const links = takeLinks(draft);
    const trackingNumbers = names?.takeTrackingNumbers(draft) ?? [];
    const items = names?.takeItems(draft) ?? [];
    const money = this.#figures.money(draft);
    const orderIds = names?.takeOrderIds(draft) ?? [];
    names?.coverDetails(draft);
    draft.cover(this.#words.harmless.find(draft.rest), COVER.name);

    const percentages = this.#figures.percentages(draft);
    const durations = this.#figures.durations(draft);
    const times = this.#times.read(draft, today);
    const hasDigits = /\d/.test(draft.rest);
    const amounts = hasDigits ? [...money, ...this.#figures.bareAmounts(draft)] : money;
    const phones = hasDigits ? takePhones(draft) : [];
    const codes = /\d/.test(draft.rest) ? this.#takeCodes(draft) : [];

    const { rest } = draft;
    return {
      text: normalised,
      clauses: new Clauses(rest, this.#words),
      emails,
      links,
      phones,
      orderIds,
      items,
      trackingNumbers,
      codes,
      amounts,
      percentages,
      durations,
      times,
      carriers: this.#words.carriers.find(rest),
      states: this.#words.states.find(rest),
    };
  }

  #takeCodes(draft: Draft): Token[] {
    const orderNumbers = draft.cover(this.#orderNumbers.find(draft.rest), COVER.order);
    const others = matchesOf(CODE, draft.rest).filter(
      ({ text, start }) =>
        UNLIKE_A_COUNT.test(text) ||
        (/\d/.test(text) &&
          (draft.rest[start - 1] === '#' || this.#words.trackingLabels.endsAt(draft.rest, start))),
    );
    return [...orderNumbers, ...draft.cover(others, COVER.order)];
  }
}
