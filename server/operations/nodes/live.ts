/** Relays what is shown but not stored: what the bot is doing, and who is typing. Without Valkey it stays on its node. */

import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { nextForBot } from '../../conversations/state.ts';
import type { TurnQueue } from '../../conversations/turns/turn-queue.ts';
import { CUSTOMER, type Typing } from '../../desk/typing.ts';
import type { Activity } from '../../protocol/chat.ts';
import type { Relay } from './relay.ts';

/** Shows turns on every node. Gives the function that ends the showing of another node's turn once it is over. */
export function shareTurns(relay: Relay, turns: TurnQueue, conversations: Conversations) {
  /** The conversations whose turn runs on another node. */
  const underway = new Set<string>();
  let isRepeating = false;

  /** Emits another node's activity here, without relaying it back. */
  function repeat(conversationId: string, activity: Activity | null): void {
    isRepeating = true;
    try {
      turns.emit('activity', conversationId, activity);
    } finally {
      isRepeating = false;
    }
  }

  turns.on('activity', (conversationId, activity) => {
    if (!isRepeating) relay.publish('activity', { conversationId, activity });
  });

  relay.on('activity', ({ conversationId, activity }) => {
    // The reply itself may have come sooner, through MongoDB.
    if (!activity || !nextForBot(conversations.state(conversationId))) return end(conversationId);
    underway.add(conversationId);
    repeat(conversationId, activity);
  });

  function end(conversationId: string): void {
    if (underway.delete(conversationId)) repeat(conversationId, null);
  }

  // The news of a turn's end may be lost, and a node that dies tells none.
  return (conversationId: string, events: ConversationEvent[]) => {
    if (events.some(({ type }) => type === 'turn' || type === 'owner' || type === 'retried'))
      end(conversationId);
  };
}

export function shareTyping(relay: Relay, typing: Typing): void {
  typing.on('set', (conversationId, typist, isTyping) =>
    relay.publish('typing', { conversationId, typist, isTyping }),
  );
  relay.on('typing', ({ conversationId, typist, isTyping }) =>
    typing.note(conversationId, typist.id === CUSTOMER.id ? CUSTOMER : typist, isTyping),
  );
}
