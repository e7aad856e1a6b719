import { setImmediate as nextTick } from 'node:timers/promises';
import { emailsIn } from '../../tools/orders/emails.ts';
import { ORDER_TERMS } from '../../tools/orders/store.ts';
import type { ConversationEvent } from '../conversations/events.ts';
import type { Journal } from '../conversations/journal.ts';

const BATCH_EVENTS = 500;

/** The strings by which both a customer's orders and their conversations are found. */
export const termsOf = ({ id, email }: { id?: string; email?: string }) =>
  ORDER_TERMS.ofQuery({ kind: 'customer', customerId: id, email });

/** Each term with the time that it first appeared. */
type Sightings = Map<string, number>;

function emailsGivenIn(event: ConversationEvent): string[] {
  if (event.type === 'contact' || event.type === 'verified') return [event.email];
  if (event.type === 'challenge') return [event.challenge.email];
  return event.type === 'message' && event.sender ? emailsIn(event.message.text) : [];
}

/** Whose each conversation is. A signed-in customer's is theirs alone; a guest's goes with each address given in it. */
export class Directory {
  readonly #entries = new Map<string, { signed: Sightings; given: Sightings }>();

  see(event: ConversationEvent): void {
    const customer =
      event.type === 'opened' ? { id: event.customerId } : event.type === 'message' && event.sender?.customer;
    const terms = {
      signed: termsOf(customer || {}),
      given: emailsGivenIn(event).flatMap((email) => termsOf({ email })),
    };
    if (terms.signed.length + terms.given.length === 0) return;

    const entry = this.#entries.get(event.conversationId) ?? { signed: new Map(), given: new Map() };
    this.#entries.set(event.conversationId, entry);
    const atMs = Date.parse(event.at);
    for (const kind of ['signed', 'given'] as const)
      for (const term of terms[kind]) entry[kind].set(term, Math.min(atMs, entry[kind].get(term) ?? atMs));
  }

  async read(journal: Journal): Promise<void> {
    for (let after: number | undefined = 0; after !== undefined; await nextTick()) {
      const arrivals = journal.arrivedAfter(after, BATCH_EVENTS);
      for (const { event } of arrivals) this.see(event);
      after = arrivals.at(-1)?.arrival;
    }
  }

  /** These terms, and those that the shop has signed for together with one of them. */
  withAliases(terms: string[]): Set<string> {
    const aliases = [...this.#entries.values()].flatMap(({ signed }) =>
      terms.some((term) => signed.has(term)) ? [...signed.keys()] : [],
    );
    return new Set([...terms, ...aliases]);
  }

  conversations(isWanted: (term: string, sinceMs: number) => boolean): string[] {
    return [...this.#entries]
      .filter(([, { signed, given }]) =>
        [...(signed.size > 0 ? signed : given)].some((one) => isWanted(...one)),
      )
      .map(([conversationId]) => conversationId);
  }
}
