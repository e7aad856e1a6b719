/** The stored form of a conversation. What a release has written here must stay readable. */
import type { Customer } from '../../tools/orders/access.ts';
import type { Message, Owner } from '../protocol/chat.ts';
import type { Trace } from '../protocol/trace.ts';
import type { FlowChanges, Signal } from './waiting.ts';

export const EVENT_VERSION = 1;

/** What was known of the customer when a message arrived. Its turn acts on this, even after a restart. */
export interface Sender {
  customer?: Customer & { id: string; expiresAtMs: number };
  network: string;
  locale?: string;
  timeZone?: string;
}

export interface ToolCall {
  id: string;
  name: string;
  /** JSON as the model wrote it, which may be broken. */
  arguments: string;
  /** JSON of the fields that the model's server wants back with the call. */
  extra?: string;
}

/** One round of the agent's loop, kept so that later turns remember it. */
export interface Exchange {
  /** The model that made the calls, unless code did. Only it is sent the `extra` fields again. */
  author?: string;
  calls: (ToolCall & { observation: string })[];
  /** JSON of the fields that the model's server wants back with the round. */
  extra?: string;
}

export type MessageBody = Omit<Message, 'id' | 'at'>;

export type EventBody =
  /** A signed-in customer's conversation has `customerId`; a guest's has `tokenHash`. */
  | { type: 'opened'; customerId?: string; tokenHash?: string }
  /** A customer's message has `sender`. A reply `covers` the customer's messages that its author had read. */
  | { type: 'message'; message: MessageBody; sender?: Sender; covers?: string[] }
  /** `reason` comes with a handoff. */
  | { type: 'owner'; owner: Owner; personWanted: boolean; reason?: string }
  /** A restart found this message or signal unanswered and runs its turn again. */
  | { type: 'retried'; messageId: string }
  /** `asked`: the turn ended in a question and found nothing. */
  | {
      type: 'turn';
      trace: Trace;
      exchanges: Exchange[];
      asked: boolean;
      language?: string;
      flows?: FlowChanges;
    }
  | { type: 'signal'; signal: Signal }
  /** A question that no help article answered. */
  | { type: 'unanswered'; question: string };

/** `key` marks an event that could be written twice. Of those that share one, only the first counts. */
export type Draft = EventBody & { key?: string };

export type ConversationEvent = Draft & {
  id: string;
  conversationId: string;
  version: number;
  node: string;
  at: string;
};

export type EventOf<Type extends EventBody['type']> = Extract<ConversationEvent, { type: Type }>;

export function messageOf({ id, at, message }: EventOf<'message'>): Message {
  return { id, at, ...message };
}
