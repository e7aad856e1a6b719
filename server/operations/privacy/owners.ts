/** Works out whose a conversation is, from its events alone, so that old ones are judged like new ones. */
import {
  isAboutOthersOrder,
  isCorrection,
  isOwn,
  speaksOfSomeoneElse,
  typedEmailsIn,
} from '../../../tools/orders/email-roles.ts';
import { emailKey } from '../../../tools/orders/order.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { meantAddress, type Source } from '../../conversations/old-contact.ts';
import { changedForTermsOf, signedTermsOf, termsOf } from './terms.ts';

/** The email addresses that a guest has used, by how they used each, in order of appearance. */
class Evidence {
  readonly firstSeenMs = new Map<string, number>();
  readonly #verified = new Set<string>();
  /** Addresses that the guest called their own. */
  readonly #stated = new Set<string>();
  /** Addresses that the guest gave, as for a look-up. */
  readonly #given = new Set<string>();
  /** Addresses that opened an order, and that the guest had not called somebody else's. */
  readonly #opened = new Set<string>();
  readonly #others = new Set<string>();
  /** Addresses that the guest left for replies. The latest is last. */
  readonly #left = new Set<string>();
  #last: Source = { text: '', previous: '', atMs: 0 };
  /** Whether nothing has followed `#last`, so that an old `contact` event may have been taken from it. */
  #isLastFresh = false;

  see(event: ConversationEvent): void {
    const atMs = Date.parse(event.at);
    if (event.type === 'verified') this.#add(this.#verified, event.email, atMs);
    if (event.type === 'contact') this.#seeContact(event, atMs);
    // A withdrawal alone changes no owner: an address that is not to be written to may still be theirs.
    if (event.type === 'contact_proposed' && event.disowns) this.#leave(event.email, atMs);
    if (event.type === 'challenge' && !this.firstSeenMs.has(event.challenge.email))
      this.#add(this.#given, event.challenge.email, atMs);
    if (event.type === 'message') this.#seeMessage(event, atMs);
  }

  /** The address that is most surely the guest's. One that opened a second person's order never counts as stated. */
  owner(): string | undefined {
    const [firstOpened, ...laterOpened] = this.#opened;
    const stated = [...[...this.#left].reverse(), ...this.#stated].filter(
      (email) => !laterOpened.includes(email),
    );
    const [verified] = this.#verified;
    const [given] = this.#given;
    return verified ?? stated.find((email) => email === firstOpened) ?? stated[0] ?? firstOpened ?? given;
  }

  #seeContact(event: EventOf<'contact'>, atMs: number): void {
    const email = meantAddress(event, this.#isLastFresh ? this.#last : undefined, this.#left.size > 0);
    this.#isLastFresh = false;
    if (email) this.#leave(email, atMs);
  }

  #leave(email: string, atMs: number): void {
    this.#left.delete(email);
    this.#add(this.#left, email, atMs);
  }

  #seeMessage({ message, isRedacted }: EventOf<'message'>, atMs: number): void {
    for (const email of message.orders?.flatMap((order) => order.email ?? []).map(emailKey) ?? [])
      if (!this.#others.has(email)) this.#add(this.#opened, email, atMs);
    this.#isLastFresh = message.author === 'customer';
    if (message.author !== 'customer') return;

    const [text, previous] = [message.text, this.#last.text];
    this.#last = { text, previous, atMs, isRedacted };

    for (const typed of typedEmailsIn(text, previous).filter(({ isWhole }) => isWhole)) {
      const { email, role } = typed;
      if (role === 'relative' || (role !== 'own' && isAboutOthersOrder(previous))) {
        this.#add(this.#others, email, atMs);
        continue;
      }
      const isTheirs = isOwn(typed) || (role === 'given' && ![text, previous].some(speaksOfSomeoneElse));
      // A correction takes back an address only by putting one that is as sure in its place.
      if (isTheirs && isCorrection(text))
        for (const set of isOwn(typed) ? [this.#left, this.#stated, this.#given] : [this.#given]) set.clear();
      this.#add(role === 'own' ? this.#stated : isTheirs ? this.#given : undefined, email, atMs);
    }
  }

  #add(set: Set<string> | undefined, email: string, atMs: number): void {
    // An erasure leaves an address blank.
    if (email === '') return;
    set?.add(email);
    if (!this.firstSeenMs.has(email)) this.firstSeenMs.set(email, atMs);
  }
}

/** The terms of a conversation's one owner, each with the time that it first appeared. `events` must be in order. */
export function ownersOf(events: ConversationEvent[]): [term: string, sinceMs: number][] {
  const signed = events.flatMap((event) =>
    [...signedTermsOf(event), ...changedForTermsOf(event)].map((term): [string, number] => [
      term,
      Date.parse(event.at),
    ]),
  );
  if (signed.length > 0) return signed;

  const evidence = new Evidence();
  for (const event of events) evidence.see(event);
  const email = evidence.owner();
  return termsOf({ email }).map((term) => [term, evidence.firstSeenMs.get(email ?? '') ?? 0]);
}
