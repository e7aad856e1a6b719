import { EventEmitter } from 'node:events';
import type { ConversationEvent } from '../conversations/events.ts';
import { TYPING_LASTS_MS } from '../protocol/chat.ts';
import type { Person } from '../protocol/desk.ts';

export const CUSTOMER: Person = { id: 'customer', name: '' };

type Typists = Map<string, { typist: Person; lapse: NodeJS.Timeout }>;

interface Events {
  changed: [conversationId: string, typist: Person];
  /** A socket on this node has reported typing, or its end. */
  set: [conversationId: string, typist: Person, isTyping: boolean];
}

/** Who is typing in each conversation. Typing ends when the message arrives, or after a timeout. */
export class Typing extends EventEmitter<Events> {
  readonly #typists = new Map<string, Typists>();

  /** Ends the typing of whoever has sent one of these messages. */
  noteEvents(conversationId: string, events: ConversationEvent[]): void {
    for (const event of events) {
      const author = event.type === 'message' && (event.sender ? CUSTOMER : event.by);
      if (author) this.note(conversationId, author, false);
    }
  }

  set(conversationId: string, typist: Person, isTyping: boolean): void {
    this.note(conversationId, typist, isTyping);
    this.emit('set', conversationId, typist, isTyping);
  }

  note(conversationId: string, typist: Person, isTyping: boolean): void {
    const typists: Typists = this.#typists.get(conversationId) ?? new Map();
    clearTimeout(typists.get(typist.id)?.lapse);
    const wasTyping = typists.delete(typist.id);

    if (isTyping) {
      const lapse = setTimeout(() => this.note(conversationId, typist, false), TYPING_LASTS_MS).unref();
      this.#typists.set(conversationId, typists.set(typist.id, { typist, lapse }));
    }
    if (typists.size === 0) this.#typists.delete(conversationId);
    if (isTyping !== wasTyping) this.emit('changed', conversationId, typist);
  }

  in(conversationId: string): { customer: boolean; staff: Person[] } {
    const typists = Array.from(this.#typists.get(conversationId)?.values() ?? [], ({ typist }) => typist);
    return { customer: typists.includes(CUSTOMER), staff: typists.filter((typist) => typist !== CUSTOMER) };
  }
}
