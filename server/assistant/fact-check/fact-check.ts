import { type Order, orderKey } from '../../../tools/orders/order.ts';
import { OrderNumberFinder } from '../extract/order-numbers.ts';
import type { PeriodWords } from '../extract/period-words.ts';
import { spellings } from '../extract/phrasebook.ts';
import { fold } from '../extract/text.ts';
import type { ClaimWords } from './claim-words.ts';

export interface Evidence {
  orders: Order[];
  misses: { orderId?: string; outcome: string }[];
  documents: string[];
  instants: string[];
  mentionedOrderIds: string[];
  timeZone: string;
  nowMs: number;
}

export interface Problem {
  kind: 'order_number' | 'amount' | 'date' | 'tracking_number' | 'link' | 'status' | 'action';
  claim: string;
}

export class FactCheck {
  readonly #numbers: OrderNumberFinder;
  readonly #actions: string[];

  constructor(languages: { tag: string; claims: ClaimWords; periods: PeriodWords }[], orderPattern?: string) {
    this.#numbers = new OrderNumberFinder(
      languages.map(({ periods }) => periods),
      orderPattern,
    );
    this.#actions = languages.flatMap(({ claims }) => claims.actions.flatMap(spellings));
  }

  check(text: string, evidence: Evidence): Problem[] {
    const folded = fold(text);
    const known = JSON.stringify(evidence).toUpperCase();
    const numbers = this.#numbers.find(folded).filter((number) => !known.includes(orderKey(number.text)));
    const actions = this.#actions.filter((action) => folded.includes(action));
    return [
      ...numbers.map(({ text: claim }): Problem => ({ kind: 'order_number', claim })),
      ...actions.map((claim): Problem => ({ kind: 'action', claim })),
    ];
  }
}
