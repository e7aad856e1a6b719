import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import type { Logger } from 'pino';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import type { Customer } from '../../tools/orders/access.ts';
import { Conversations } from '../conversations/conversations.ts';
import type { ConversationEvent } from '../conversations/events.ts';
import { Intake } from '../conversations/intake.ts';
import { Journal } from '../conversations/journal.ts';
import { messageOf } from '../conversations/message.ts';
import type { Sender } from '../conversations/sender.ts';
import type { Responder } from '../conversations/turn.ts';
import { TurnQueue } from '../conversations/turns/turn-queue.ts';
import type { Message } from '../protocol/chat.ts';
import { maskSecrets } from '../protocol/secrets.ts';
import type { Trace } from '../protocol/trace.ts';

export interface ChatTurn {
  reply: Message;
  turn: Trace;
}

/** A conversation through the service's own turn queue, in a journal that lives in memory. */
export function privateChat(responder: Responder, log: Logger, who?: Customer) {
  const conversations = new Conversations(new Journal(openDatabase(':memory:')), undefined, log);
  const turns = new TurnQueue(conversations, responder, log);
  conversations.on('appended', (conversationId, events) => turns.noteEvents(conversationId, events));
  const conversationId = conversations.create('command');
  const network = conversationId;
  const sender: Sender = who ? { trust: 'staff', customer: who, network } : { trust: 'anonymous', network };

  // Nothing can be changed, uploaded or emailed here, so of intake's steps only the masking of secrets applies.
  const none = () => [];
  const intake = new Intake(conversations, {
    limit: async () => {},
    attachments: async () => [],
    maskSecrets: (id, _state, text) => ({
      text: maskSecrets(text, { earlier: conversations.page(id).messages }),
      step: none,
    }),
    maskCodes: (_state, text) => ({ text, step: none }),
    typedConsent: none,
    contactAddress: none,
    rating: none,
    returnToOwner: none,
    answersByMail: none,
    checkDurable: () => {},
  });

  return async function say(text: string): Promise<ChatTurn> {
    // There are no staff here, so after a handoff the next message is the bot's again.
    conversations.release(conversationId);

    const appended = on(conversations, 'appended') as AsyncIterable<[string, ConversationEvent[]]>;
    await intake.receive({ channel: 'command', conversationId, outsideId: randomUUID(), text, sender });

    for await (const [, events] of appended) {
      // Notices of replaced cards come first.
      const reply = events.findLast((event) => event.type === 'message');
      const turn = events.find((event) => event.type === 'turn');
      if (reply && turn) return { reply: messageOf(reply), turn: turn.trace };
    }
    throw new Error('the turn ended without a reply');
  };
}

/** A private chat whose turns are marked as trials, so that its workflows and tools change nothing either. */
export function trialChat(assistant: Responder, log: Logger) {
  const responder: Responder = {
    respond: (request) => assistant.respond({ ...request, isTrial: true }),
    giveUp: (request, reason) => assistant.giveUp(request, reason),
  };
  return privateChat(responder, log);
}
