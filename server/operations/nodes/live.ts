/** Relays what is shown but not stored: a streaming reply, and who is typing. Without Valkey it stays on its node. */

import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { nextForBot } from '../../conversations/state.ts';
import type { TurnQueue } from '../../conversations/turn-queue.ts';
import { CUSTOMER, type Typing } from '../../desk/typing.ts';
import type { Relay } from './relay.ts';

/** Shows turns on every node. Gives the function that ends the showing of another node's turn once it is over. */
export function shareTurns(relay: Relay, turns: TurnQueue, conversations: Conversations) {
  /** The conversations whose turn runs on another node, each with the message that it has streamed for. */
  const underway = new Map<string, string | undefined>();
  let isRepeating = false;

  /** Emits another node's turn event here, without relaying it back. */
  function repeat(show: () => void): void {
    isRepeating = true;
    try {
      show();
    } finally {
      isRepeating = false;
    }
  }
  const publish: Relay['publish'] = async (kind, message) =>
    isRepeating ? undefined : relay.publish(kind, message);

  turns.on('streamed', (conversationId, replyTo, text) =>
    publish('streamed', { conversationId, replyTo, text }),
  );
  turns.on('withdrawn', (conversationId, replyTo) => publish('withdrawn', { conversationId, replyTo }));
  turns.on('activity', (conversationId, activity) => publish('activity', { conversationId, activity }));

  // The reply itself may have come sooner, through MongoDB.
  relay.on('streamed', ({ conversationId, replyTo, text }) => {
    if (!conversations.state(conversationId).unanswered.includes(replyTo)) return;
    underway.set(conversationId, replyTo);
    repeat(() => turns.emit('streamed', conversationId, replyTo, text));
  });
  relay.on('withdrawn', ({ conversationId, replyTo }) =>
    repeat(() => turns.emit('withdrawn', conversationId, replyTo)),
  );
  relay.on('activity', ({ conversationId, activity }) => {
    if (!activity || !nextForBot(conversations.state(conversationId))) return end(conversationId);
    underway.set(conversationId, underway.get(conversationId));
    repeat(() => turns.emit('activity', conversationId, activity));
  });

  function end(conversationId: string): void {
    const replyTo = underway.get(conversationId);
    if (!underway.delete(conversationId)) return;
    repeat(() => {
      if (replyTo) turns.emit('withdrawn', conversationId, replyTo);
      turns.emit('activity', conversationId, null);
    });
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
