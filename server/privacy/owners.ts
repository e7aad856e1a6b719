/** Whose a conversation is. It is judged from the events alone, so old ones are judged like new ones. */
import {
  isAboutOthersOrder,
  isCorrection,
  type TypedEmail,
  typedEmailsIn,
} from '../../tools/orders/email-roles.ts';
import { emailKey } from '../../tools/orders/order.ts';
import type { ConversationEvent, EventOf } from '../conversations/events.ts';
import { signedTermsOf, termsOf } from './terms.ts';

/** An address that is stored this soon after a message was taken from it, and not from the form. */
const SAME_MOMENT_MS = 2_000;

/** What a guest has shown of each address, in order of appearance. */
class Evidence {
  readonly firstSeenMs = new Map<string, number>();
  readonly #verified = new Set<string>();
  /** They called it theirs, or left it for replies. */
  readonly #claimed = new Set<string>();
  /** They gave it, as for a look-up. */
  readonly #given = new Set<string>();
  /** It opened an order, and they had not called it somebody else's. */
  readonly #opened = new Set<string>();
  readonly #others = new Set<string>();
  #last = { text: '', atMs: 0, typed: [] as TypedEmail[] };

  see(event: ConversationEvent): void {
    const atMs = Date.parse(event.at);
    if (event.type === 'verified') this.#add(this.#verified, event.email, atMs);
    if (event.type === 'contact' && (event.isMeant || this.#wasMeant(event.email, atMs)))
      this.#add(this.#claimed, event.email, atMs);
    if (event.type === 'challenge' && !this.firstSeenMs.has(event.challenge.email))
      this.#add(this.#given, event.challenge.email, atMs);
    if (event.type === 'message') this.#seeMessage(event, atMs);
  }

  /** Whoever looks up a second person's order is not thereby that person, whatever they call the address. */
  owners(): string[] {
    if (this.#verified.size > 0) return [...this.#verified];

    const [firstOpened, ...laterOpened] = this.#opened;
    const claimed = [...this.#claimed].filter((email) => !laterOpened.includes(email));
    return claimed.length > 0 ? claimed : [firstOpened ?? [...this.#given][0] ?? []].flat();
  }

  #seeMessage({ message }: EventOf<'message'>, atMs: number): void {
    for (const email of message.orders?.flatMap((order) => order.email ?? []).map(emailKey) ?? [])
      if (!this.#others.has(email)) this.#add(this.#opened, email, atMs);
    if (message.author !== 'customer') return;

    const typed = typedEmailsIn(message.text, this.#last.text).filter(({ isWhole }) => isWhole);
    if (typed.length > 0 && isCorrection(message.text))
      for (const set of [this.#claimed, this.#given]) set.clear();

    for (const { email, role } of typed) {
      const answersForOther = role !== 'own' && isAboutOthersOrder(this.#last.text);
      if (role === 'relative' || answersForOther) this.#add(this.#others, email, atMs);
      else if (role === 'own') this.#add(this.#claimed, email, atMs);
      else this.#add(role === 'alone' || role === 'given' ? this.#given : undefined, email, atMs);
    }
    this.#last = { text: message.text, atMs, typed };
  }

  /** Before `isMeant`, any address in a waiting guest's message was stored as theirs. */
  #wasMeant(email: string, atMs: number): boolean {
    const { text, typed } = this.#last;
    const isFromMessage = atMs - this.#last.atMs < SAME_MOMENT_MS && /[@＠]/.test(text);
    return !isFromMessage || typed.some((one) => one.email === email && ['own', 'alone'].includes(one.role));
  }

  #add(set: Set<string> | undefined, email: string, atMs: number): void {
    // An erasure leaves an address blank.
    if (email === '') return;
    set?.add(email);
    if (!this.firstSeenMs.has(email)) this.firstSeenMs.set(email, atMs);
  }
}

/** The terms of whoever a conversation belongs to, each with the time that it first appeared. The events are in order. */
export function ownersOf(events: ConversationEvent[]): [term: string, sinceMs: number][] {
  const signed = events.flatMap((event) =>
    signedTermsOf(event).map((term): [string, number] => [term, Date.parse(event.at)]),
  );
  if (signed.length > 0) return signed;

  const evidence = new Evidence();
  for (const event of events) evidence.see(event);
  return evidence
    .owners()
    .flatMap((email) =>
      termsOf({ email }).map((term): [string, number] => [term, evidence.firstSeenMs.get(email) ?? 0]),
    );
}

/** One of each event, in the conversation's order. Of two copies, the later in the list counts. */
export function inOrder(events: ConversationEvent[]): ConversationEvent[] {
  return [...new Map(events.map((event) => [event.id, event])).values()].sort((left, right) =>
    left.id < right.id ? -1 : 1,
  );
}
