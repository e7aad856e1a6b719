import type { Conversations } from '../conversations/conversations.ts';
import { type ConversationEvent, messageOf } from '../conversations/events.ts';
import type { TurnQueue } from '../conversations/turn-queue.ts';
import { type ChatSocket, hasExpired } from './session.ts';

/** Decides which of a conversation's events reach which of the customer's sockets. */
export class Audience {
  readonly #sockets = new Map<string, Set<ChatSocket>>();

  constructor(conversations: Conversations, turns: TurnQueue) {
    conversations.on('appended', (conversationId, events) => {
      for (const event of events) this.#announce(conversationId, event);
    });
    turns.on('streamed', (conversationId, replyTo, text) => {
      for (const socket of this.#hearers(conversationId, replyTo))
        socket.emit('reply:streamed', { replyTo, text });
    });
    turns.on('withdrawn', (conversationId, replyTo) => {
      for (const socket of this.#all(conversationId)) socket.emit('reply:withdrawn', { replyTo });
    });
    turns.on('activity', (conversationId, activity) => {
      for (const socket of this.#all(conversationId)) socket.emit('activity:changed', { activity });
    });
  }

  join(socket: ChatSocket): void {
    const { conversationId } = socket.data;
    const sockets = this.#sockets.get(conversationId) ?? new Set();
    this.#sockets.set(conversationId, sockets.add(socket));

    socket.on('disconnect', () => {
      sockets.delete(socket);
      if (sockets.size === 0) this.#sockets.delete(conversationId);
    });
  }

  #announce(conversationId: string, event: ConversationEvent): void {
    if (event.type === 'owner') {
      for (const socket of this.#all(conversationId)) socket.emit('owner:changed', { owner: event.owner });
    }
    if (event.type === 'message') {
      const { author, replyTo = '' } = event.message;
      const sockets = author === 'human' ? this.#all(conversationId) : this.#hearers(conversationId, replyTo);
      for (const socket of sockets) socket.emit('message:created', messageOf(event));
    }
  }

  #all(conversationId: string): ChatSocket[] {
    return [...(this.#sockets.get(conversationId) ?? [])];
  }

  /** A socket whose identity has expired hears staff and its own exchanges, but not another device's. */
  #hearers(conversationId: string, messageId: string): ChatSocket[] {
    return this.#all(conversationId).filter(({ data }) => !hasExpired(data) || data.sent?.has(messageId));
  }
}
