import { dayOf } from '../../../tools/calendar.ts';
import { orderEmailsIn } from '../../../tools/orders/email-roles.ts';
import { replaceEmails } from '../../../tools/orders/emails.ts';
import { orderKey } from '../../../tools/orders/order.ts';
import { foldProse } from '../../../tools/unicode.ts';
import type { Period } from './days.ts';
import { OrderNumberFinder } from './order-numbers.ts';
import type { PeriodWords } from './period-words.ts';
import { PeriodFinder } from './periods.ts';
import { blank, type Span } from './text.ts';

export interface Entities {
  /** The order numbers as they appear, in upper case, with the `#` if one was typed. */
  orderNumbers: string[];
  emails: string[];
  period?: Period;
}

/** The most order numbers read from one message, which is far more than any turn looks up. */
const MAX_ORDER_NUMBERS = 100;

/** A link ends at the first character that is not ASCII, because Chinese follows it with no space. */
const LINK = /(?:https?:\/\/|www\.|(?<![a-z\d.-])[a-z\d.-]{1,100}\.[a-z]{2,24}\/)[!-~]*/g;

/** Pulls order numbers, emails and a period out of a message, in every language at once. */
export class Extractor {
  readonly #orderNumbers: OrderNumberFinder;
  readonly #periods: PeriodFinder;

  /**
   * `orderPattern` is the shop's own regular expression for its order numbers, without anchors. It replaces
   * the default and is matched whatever the letter case or width. Throws if it is not a valid expression.
   */
  constructor(languages: { tag: string; periods: PeriodWords }[], orderPattern?: string) {
    const words = languages.map(({ periods }) => periods);
    this.#orderNumbers = new OrderNumberFinder(words, orderPattern);
    this.#periods = new PeriodFinder(words);
  }

  read(text: string, timeZone: string, nowMs: number): Entities {
    const today = dayOf(nowMs, timeZone);
    const prose = proseOf(text);

    // The 2025 of "in 2025" belongs to the period, and the date in ORD-2026-09-15 to the order number.
    const mentions = this.#periods.find(prose, today);
    const numbers = this.#orderNumbers
      .find(prose)
      .filter((number) => !mentions.some((mention) => covers(mention, number)));
    const periods = mentions
      .filter((mention) => !numbers.some((number) => overlap(mention, number)))
      .flatMap((mention) => mention.period ?? []);

    // Beside another period, "today" is usually when the customer is asking, not what about.
    const period = periods.find(({ from, to }) => from !== today || to !== today) ?? periods[0];

    return {
      orderNumbers: withoutRepeats(numbers.map((number) => number.text.toUpperCase())),
      emails: orderEmailsIn(text),
      ...(period && { period }),
    };
  }

  /** Reads only the order numbers. It skips the costly reading of periods when the text has no candidate. */
  orderNumbersIn(text: string, nowMs: number): string[] {
    return this.#orderNumbers.find(proseOf(text)).length > 0
      ? this.read(text, 'UTC', nowMs).orderNumbers
      : [];
  }
}

function proseOf(text: string): string {
  return replaceEmails(foldProse(text), blank).replace(LINK, blank);
}

function covers(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

function withoutRepeats(numbers: string[]): string[] {
  const firstOfEach = new Map<string, string>();
  for (const number of numbers) {
    if (firstOfEach.size < MAX_ORDER_NUMBERS && !firstOfEach.has(orderKey(number)))
      firstOfEach.set(orderKey(number), number);
  }
  return [...firstOfEach.values()];
}
