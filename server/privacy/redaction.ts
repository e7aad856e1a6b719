/** Takes erased customers' addresses and orders out of a conversation that is somebody else's. */
import { replaceEmails } from '../../tools/orders/emails.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { ConversationEvent, EventOf } from '../conversations/events.ts';
import { MASK } from '../protocol/secrets.ts';
import { ownerTermsOf, REFERENCE, referencesOf, referenceTermsOf, termsOfWritten } from './terms.ts';

type IsErased = (term: string, atMs: number) => boolean;

/** Fields that hold Holdline's own words and keys, and the cards that are judged as wholes. */
const KEPT = new Set(
  'type kind author state outcome route owner move stage step key clientId orders'.split(' '),
);

/** Fields that mail is sent to. They become blank, since dots would be taken for an address. */
const RECIPIENTS = new Set(['email', 'to', 'mailTo']);

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const SHORTEST_FACT = 3;

const cardsOf = (event: ConversationEvent) => (event.type === 'message' && event.message.orders) || [];

const factsOf = ({ total, items = [], shipments = [], shippingAddress: address = {} }: Order) =>
  [
    ...[total, address.name, address.line1, address.line2],
    ...items.map(({ name }) => name),
    ...shipments.map(({ trackingUrl }) => trackingUrl),
  ].flatMap((fact) => (fact && fact.length >= SHORTEST_FACT ? [fact] : []));

function parsed(text: string): unknown {
  try {
    return /^[{[]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

const isSame = (left: unknown, right: unknown) => JSON.stringify(left) === JSON.stringify(right);

export class Redaction {
  readonly #events: ConversationEvent[];
  readonly #isErased: IsErased;
  /** Of the erased orders that were shown in this conversation. */
  readonly #references: Set<string>;
  readonly #facts: string[];
  readonly #terms: string[];

  constructor(events: ConversationEvent[], isErased: IsErased) {
    this.#events = events;
    this.#isErased = isErased;

    const shown = events.flatMap((event) =>
      cardsOf(event).map((order) => ({ order, atMs: Date.parse(event.at) })),
    );
    const erased = shown.filter(({ order, atMs }) => this.#isErasedOrder(order, atMs));
    const others = new Set(
      shown.filter((card) => !erased.includes(card)).flatMap(({ order }) => factsOf(order)),
    );
    this.#references = new Set(erased.flatMap(({ order }) => referencesOf(order)).flatMap(referenceTermsOf));
    this.#facts = [...new Set(erased.flatMap(({ order }) => factsOf(order)))].filter(
      (fact) => !others.has(fact),
    );
    this.#terms = [...new Set(erased.flatMap(({ order }) => ownerTermsOf(order)))];
  }

  /** The events that change, as they are to be stored. */
  changedEvents(): ConversationEvent[] {
    return this.#events.flatMap((event) => {
      const redacted = this.#event(event, Date.parse(event.at));
      return isSame(redacted, event) ? [] : [{ ...redacted, isRedacted: true as const }];
    });
  }

  /** Any value from that time, such as a webhook's payload, with what is erased replaced by dots. */
  value<T>(value: T, atMs: number, facts = this.#factsAt(atMs)): T {
    const walk = (part: unknown, field = '', isEvents = true): unknown => {
      if (isEvents && KEPT.has(field)) return part;
      if (Array.isArray(part)) return part.map((item) => walk(item, field, isEvents));
      if (typeof part === 'object' && part !== null)
        return Object.fromEntries(
          Object.entries(part).map(([name, item]) => [name, walk(item, name, isEvents)]),
        );
      if (typeof part !== 'string' || INSTANT.test(part)) return part;

      const inner = parsed(part);
      if (inner !== undefined) {
        const redacted = walk(inner, '', false);
        return isSame(redacted, inner) ? part : JSON.stringify(redacted);
      }
      const text = this.#text(part, atMs, facts);
      return text === MASK && part !== MASK && RECIPIENTS.has(field) ? '' : text;
    };
    return walk(value) as T;
  }

  #isErasedOrder(order: Order, atMs: number): boolean {
    return ownerTermsOf(order).some((term) => this.#isErased(term, atMs));
  }

  /** What is said after the erasure is not about the erased order. */
  #isBeforeErasure(atMs: number): boolean {
    return this.#terms.some((term) => this.#isErased(term, atMs));
  }

  #factsAt(atMs: number): string[] {
    return this.#isBeforeErasure(atMs) ? this.#facts : [];
  }

  #text(text: string, atMs: number, facts: string[]): string {
    const isErased = (term: string) =>
      this.#isErased(term, atMs) || (this.#references.has(term) && this.#isBeforeErasure(atMs));
    const hide = (word: string) =>
      word.length >= SHORTEST_FACT && referenceTermsOf(word).some(isErased) ? MASK : word;

    return replaceEmails(
      facts.reduce((rest, fact) => rest.replaceAll(fact, MASK), text),
      (written, { email }) => (termsOfWritten(email).some(isErased) ? MASK : written),
      (rest) => rest.replace(REFERENCE, (word) => hide(word).replace(/[^./]+/g, hide)),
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
        return isAbout(event.text) ? { ...event, text: MASK } : event;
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

  /** The bot's answer about an erased order goes whole. What people wrote loses only the words that tell of it. */
  #message(event: EventOf<'message'>, atMs: number): EventOf<'message'> {
    const { orders = [], choices: _choices, notice: _notice, ...message } = event.message;
    const kept = orders.filter((order) => !this.#isErasedOrder(order, atMs));
    const followsUp =
      message.author === 'bot' &&
      kept.length === 0 &&
      this.#isBeforeErasure(atMs) &&
      this.value(message.text, atMs) !== message.text;

    if (kept.length === orders.length && !followsUp)
      return this.value(event, atMs, message.author === 'customer' ? [] : undefined);
    return this.value(
      { ...event, message: { ...message, text: MASK, ...(kept.length > 0 && { orders: kept }) } },
      atMs,
    );
  }
}
