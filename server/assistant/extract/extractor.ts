import { EMAIL_PATTERN, emailsIn } from '../../../tools/orders/emails.ts';
import { orderKey } from '../../../tools/orders/order.ts';
import type { PeriodWords } from './period-words.ts';

/** Inclusive days, as `2026-09-15`, on the customer's calendar. */
export interface Period {
  from: string;
  to: string;
}

export interface Entities {
  orderNumbers: string[];
  emails: string[];
  period?: Period;
}

export class Extractor {
  readonly #orderNumber: RegExp;

  constructor(_languages: { tag: string; periods: PeriodWords }[], orderPattern?: string) {
    const shape = orderPattern ?? '#?(?:[a-z]{1,5}-?)?\\d{4,20}(?:-\\d{1,20}){0,3}';
    this.#orderNumber = new RegExp(`(?<![a-z\\d])(?:${shape})(?![a-z\\d])`, 'gi');
  }

  read(text: string, _timeZone: string, _nowMs: number): Entities {
    const numbers = text.normalize('NFKC').replace(EMAIL_PATTERN, ' ').match(this.#orderNumber) ?? [];
    return { orderNumbers: [...new Set(numbers.map(orderKey))], emails: emailsIn(text) };
  }
}
