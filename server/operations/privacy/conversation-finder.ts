import { setImmediate as nextTick } from 'node:timers/promises';
import type { ConversationEvent } from '../../conversations/events.ts';
import type { Journal } from '../../conversations/journal.ts';
import { signedTermsOf, termsNamedIn } from './terms.ts';

const BATCH_EVENTS = 100;

/** Finds the conversations that name a customer. Whether one is theirs is for `ownersOf` to say. */
export class ConversationFinder {
  readonly conversationIds = new Set<string>();
  readonly #isWanted: (term: string, atMs: number) => boolean;

  constructor(isWanted: (term: string, atMs: number) => boolean) {
    this.#isWanted = isWanted;
  }

  see(event: ConversationEvent): void {
    if (this.conversationIds.has(event.conversationId)) return;
    const atMs = Date.parse(event.at);
    if (termsNamedIn(event).some((term) => this.#isWanted(term, atMs)))
      this.conversationIds.add(event.conversationId);
  }
}

/** Collects the ids and emails that the shop's identity tokens have named together. */
export class SignedTerms {
  readonly #byConversation = new Map<string, Set<string>>();

  see(event: ConversationEvent): void {
    for (const term of signedTermsOf(event)) {
      const terms = this.#byConversation.get(event.conversationId) ?? new Set();
      this.#byConversation.set(event.conversationId, terms.add(term));
    }
  }

  /** These terms, plus those that a token has named together with one of them. */
  withAliases(terms: string[]): Set<string> {
    const groups = [...this.#byConversation.values()].filter((group) =>
      terms.some((term) => group.has(term)),
    );
    return new Set([...terms, ...groups.flatMap((group) => [...group])]);
  }
}

/** Calls `see` with every event of the journal, in batches. */
export async function readJournal(journal: Journal, see: (event: ConversationEvent) => void): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; await nextTick()) {
    const arrivals = journal.activity.arrivedAfter(after, BATCH_EVENTS);
    for (const { event } of arrivals) see(event);
    after = arrivals.at(-1)?.arrival;
  }
}
