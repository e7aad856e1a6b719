/** Takes erased customers' email addresses, names, streets and orders out of a conversation that is somebody else's. */
import { z } from 'zod';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { replaceEmails } from '../../../tools/orders/emails.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { referencesOf } from '../../../tools/orders/order.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { MASK } from '../../protocol/secrets.ts';
import { standsForOrder } from './order-numbers.ts';
import { phrasesOfOrder, phrasesOfSender, withoutPhrases } from './phrases.ts';
import {
  DISTINCTIVE,
  ownerTermsOf,
  REFERENCE,
  referenceTermsOf,
  termsNamedIn,
  termsOf,
  termsOfWritten,
} from './terms.ts';

type IsErased = (term: string, atMs: number) => boolean;

/** Fields that are not redacted: Holdline's own words and keys, and order cards, which are kept or dropped whole. */
const KEPT = new Set(
  'type kind author state outcome route owner move stage step key clientId orders trust channel priority'.split(
    ' ',
  ),
);

/** Fields that mail is sent to. They become blank, since dots would be taken for an address. */
const RECIPIENTS = new Set(['email', 'to', 'mailTo', 'onlyFor']);

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const SHORTEST_FACT = 3;

/** A change to an order, as an event or a webhook holds it. */
const actionSchema = z.object({
  change: z.object({ orderId: z.string() }),
  customer: z.object({ id: z.string(), email: z.string() }).partial(),
});

const cardsOf = (event: ConversationEvent) => (event.type === 'message' && event.message.orders) || [];

const factsOf = ({
  total,
  paymentMethod,
  items = [],
  shipments = [],
  shippingAddress: address = {},
}: Order) =>
  [
    ...[total, address.name, address.line1, address.line2],
    // Without a card's digits it is a word such as "PayPal", which any reply may have.
    /\d{4}/.test(paymentMethod ?? '') ? paymentMethod : undefined,
    ...items.map(({ name }) => name),
    ...shipments.map(({ trackingUrl }) => trackingUrl),
  ].flatMap((fact) => (fact && fact.length >= SHORTEST_FACT ? [fact] : []));

/** Masks a fact in a text, except where it is the start or end of a longer number. */
const withoutFact = (text: string, fact: string) =>
  text.replaceAll(fact, (_fact, start: number) => {
    const end = start + fact.length;
    const isPart = [start, end].some((at) => at > 0 && /^\d\d$/.test(text.slice(at - 1, at + 1)));
    return isPart ? fact : MASK;
  });

const isSame = (left: unknown, right: unknown) => JSON.stringify(left) === JSON.stringify(right);

export class Redaction {
  readonly #events: ConversationEvent[];
  readonly #isErased: IsErased;
  /** The order and tracking number terms of the erased orders that were shown in this conversation. */
  readonly #references: Set<string>;
  readonly #facts: string[];
  readonly #terms: string[];
  readonly #named: string[];
  readonly #spared: Set<string>;

  /** `ownOrders` are those of the conversation's own customer, who may share a name or a street with an erased one. */
  constructor(events: ConversationEvent[], isErased: IsErased, ownOrders: Order[] = []) {
    this.#events = events;
    this.#isErased = isErased;

    const shown = events.flatMap((event) =>
      cardsOf(event).map((order) => ({ order, atMs: Date.parse(event.at) })),
    );
    const erased = shown.filter(({ order, atMs }) => this.#isErasedOrder(order, atMs));
    const kept = shown.filter((card) => !erased.includes(card)).map(({ order }) => order);
    const others = new Set(kept.flatMap(factsOf));
    this.#references = new Set(erased.flatMap(({ order }) => referencesOf(order)).flatMap(referenceTermsOf));
    this.#facts = [...new Set(erased.flatMap(({ order }) => factsOf(order)))].filter(
      (fact) => !others.has(fact),
    );
    this.#terms = [...new Set(erased.flatMap(({ order }) => ownerTermsOf(order)))];

    const named = events.flatMap((event) =>
      termsNamedIn(event).filter((term) => isErased(term, Date.parse(event.at))),
    );
    this.#named = [...new Set(named)];
    this.#spared = new Set([
      ...[...ownOrders, ...kept].flatMap(phrasesOfOrder),
      ...events.flatMap(phrasesOfSender),
    ]);
  }

  /** The events that change, as they are to be stored. */
  changedEvents(): ConversationEvent[] {
    return this.#events.flatMap((event) => {
      const redacted = this.#event(event, Date.parse(event.at));
      return isSame(redacted, event) ? [] : [{ ...redacted, isRedacted: true as const }];
    });
  }

  /** Masks the erased data in any value written at `atMs`, such as a webhook's payload. */
  value<T>(value: T, atMs: number, facts = this.#factsAt(atMs)): T {
    const walk = (part: unknown, field = '', isEvents = true): unknown => {
      if (isEvents && KEPT.has(field)) return part;
      if (this.#isOthersAction(part, atMs)) return part;
      if (Array.isArray(part)) return part.map((item) => walk(item, field, isEvents));
      if (typeof part === 'object' && part !== null)
        return Object.fromEntries(
          Object.entries(part).map(([name, item]) => [name, walk(item, name, isEvents)]),
        );
      if (typeof part !== 'string' || INSTANT.test(part)) return part;

      const inner: unknown = /^[{[]/.test(part) ? tryOr(() => JSON.parse(part), undefined) : undefined;
      if (inner !== undefined) {
        const redacted = walk(inner, '', false);
        return isSame(redacted, inner) ? part : JSON.stringify(redacted);
      }
      const text = this.#text(part, field, atMs, facts);
      return text === MASK && part !== MASK && RECIPIENTS.has(field) ? '' : text;
    };
    return walk(value) as T;
  }

  #isErasedOrder(order: Order, atMs: number): boolean {
    return ownerTermsOf(order).some((term) => this.#isErased(term, atMs));
  }

  /** Whether a value is an action on somebody else's order. It stays intact: the shop may have yet to carry it out. */
  #isOthersAction(part: unknown, atMs: number): boolean {
    if (typeof part !== 'object' || part === null || !('change' in part)) return false;
    const { data } = actionSchema.safeParse(part);
    if (!data) return false;
    const terms = [...referenceTermsOf(data.change.orderId), ...termsOf(data.customer)];
    return !terms.some((term) => this.#isErased(term, atMs));
  }

  /** Whether a time precedes the erasure. What is said after it is not about the erased order. */
  #isBeforeErasure(atMs: number): boolean {
    return this.#terms.some((term) => this.#isErased(term, atMs));
  }

  #factsAt(atMs: number): string[] {
    return this.#isBeforeErasure(atMs) ? this.#facts : [];
  }

  #text(text: string, field: string, atMs: number, facts: string[]): string {
    const wasShown = (term: string) => this.#references.has(term) && this.#isBeforeErasure(atMs);
    const isErased = (term: string) => this.#isErased(term, atMs) || wasShown(term);
    const isErasedNumber = (word: string, start: number, within: string) => {
      const terms = word.length >= SHORTEST_FACT ? referenceTermsOf(word) : [];
      if (!terms.some(isErased)) return false;
      const place = { field, text: within, start, end: start + word.length };
      return DISTINCTIVE.test(word) || standsForOrder(place, terms.some(wasShown));
    };
    const hide = (word: string, start: number, within: string) =>
      isErasedNumber(word, start, within)
        ? MASK
        : word.replace(/[^./]+/g, (part, at: number) =>
            isErasedNumber(part, start + at, within) ? MASK : part,
          );

    const search = { named: this.#named, spared: this.#spared, isErased };

    return replaceEmails(
      facts.reduce(withoutFact, text),
      (written, { email }) => (termsOfWritten(email).some(isErased) ? MASK : written),
      (rest) => withoutPhrases(rest, search).replace(REFERENCE, hide),
    );
  }

  #event(event: ConversationEvent, atMs: number): ConversationEvent {
    const isAbout = (value: unknown) => !isSame(this.value(value, atMs), value);

    switch (event.type) {
      case 'message':
        return this.#message(event, atMs);
      case 'turn': {
        // A tool's result and a waiting flow's variables hold whole orders, in any form.
        const exchanges = event.exchanges.filter((exchange) => !isAbout(exchange));
        const waits = Object.entries(event.flows?.waits ?? {}).map(([id, wait]) => [
          id,
          isAbout(wait) ? null : wait,
        ]);
        const flows = event.flows && { ...event.flows, waits: Object.fromEntries(waits) };
        return this.value({ ...event, exchanges, ...(flows && { flows }) }, atMs);
      }
      case 'summary':
        return isAbout({ text: event.text }) ? { ...event, text: MASK } : event;
      case 'challenge':
        return isAbout(event.challenge.email)
          ? { ...event, challenge: { ...event.challenge, email: '', expiresAtMs: 0, requests: [] } }
          : this.value(event, atMs);
      case 'email':
        return this.value(
          isAbout(event.to) && event.state === 'queued' ? { ...event, state: 'refused' } : event,
          atMs,
        );
      default:
        return this.value(event, atMs);
    }
  }

  /** Redacts a message. A bot reply about an erased order is masked whole; a person's loses only the erased words. */
  #message(event: EventOf<'message'>, atMs: number): EventOf<'message'> {
    // A guest may have left a stranger's address. What came from there, and staff's answers, are that stranger's.
    if (event.onlyFor && termsOf({ email: event.onlyFor }).some((term) => this.#isErased(term, atMs))) {
      const blank = {
        email: '',
        name: '',
        cc: undefined,
        replyTo: undefined,
        subject: '',
        cutText: '',
        problems: [],
        messageId: undefined,
        answers: [],
      };
      const mail = event.mail && { ...event.mail, ...blank };
      return { ...event, onlyFor: '', mail, message: { author: event.message.author, text: MASK } };
    }

    const { orders = [], choices: _choices, form: _form, notice: _notice, ...message } = event.message;
    const kept = orders.filter((order) => !this.#isErasedOrder(order, atMs));
    const followsUp =
      message.author === 'bot' &&
      kept.length === 0 &&
      this.#isBeforeErasure(atMs) &&
      this.value({ text: message.text }, atMs).text !== message.text;

    if (kept.length === orders.length && !followsUp)
      return this.value(event, atMs, message.author === 'customer' ? [] : undefined);
    return this.value(
      { ...event, message: { ...message, text: MASK, ...(kept.length > 0 && { orders: kept }) } },
      atMs,
    );
  }
}
