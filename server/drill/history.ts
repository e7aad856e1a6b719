/** What outsiders saw of one run. It is plain JSON, and all that the checker is given. Times are `Date.now()`. */
import { z } from 'zod';
import type { Order } from '../../tools/orders/order.ts';
import { type Message, messageSchema, ownerSchema } from '../protocol/message.ts';

/** Each fault, and what it strikes. */
export const FAULTS = {
  primary_killed: 'primary',
  primary_frozen: 'primary',
  primary_slow: 'primary',
  primary_cut_off: 'primary',
  model_failing: 'model',
  model_stalling: 'model',
  sockets_dropped: 'sockets',
  service_killed: 'service',
} as const;

export type FaultKind = keyof typeof FAULTS;

export interface Span {
  fromMs: number;
  untilMs: number;
}

/** It was in full force for the whole span. Mending it, as by a restart, took until `mendedMs`. */
export interface Fault extends Span {
  kind: FaultKind;
  mendedMs: number;
}

export interface Customer {
  id: string;
  email: string;
  isGuest: boolean;
}

/** A message by the customer or by staff, from its first try. */
export interface Sent {
  author: 'customer' | 'human';
  clientId: string;
  text: string;
  atMs: number;
  tries: number;
  ack?: { id: string; atMs: number };
}

/** The events of a customer's socket that the checker reads as more than text. */
export const socketEventSchema = z.discriminatedUnion('name', [
  z.object({
    name: z.literal('conversation:opened'),
    payload: z.object({
      conversationId: z.string(),
      resumeToken: z.string(),
      owner: ownerSchema,
      messages: z.array(messageSchema),
    }),
  }),
  z.object({ name: z.literal('message:created'), payload: messageSchema }),
  z.object({
    name: z.literal('reply:streamed'),
    payload: z.object({ replyTo: z.string(), text: z.string() }),
  }),
  z.object({ name: z.literal('owner:changed'), payload: z.object({ owner: ownerSchema }) }),
]);

export type Heard = z.output<typeof socketEventSchema> & { atMs: number };

/** A press of a card's button, or a typed "yes" that was meant for it. */
export interface Decision {
  actionId: string;
  approve: boolean;
  atMs: number;
  /** The press was acknowledged. A typed "yes" need not count, so it never is. */
  isAccepted: boolean;
}

/** A person had the conversation from their message until they first asked to give it back. */
export interface Takeover extends Span {
  messageId: string;
}

/** One customer's conversation. */
export interface Visit {
  customer: Customer;
  sent: Sent[];
  heard: Heard[];
  /** Every event of their socket as it came, so that no parser can drop a leak. */
  packets: string[];
  decisions: Decision[];
  takeovers: Takeover[];
  /** What staff noted for each other. */
  notes: string[];
  /** From the REST API, at the end. */
  transcript: Message[];
  /** The ids of its events in MongoDB, at the end. */
  archived: string[];
}

/** MongoDB's own record of a write to an order. */
export interface Write {
  before?: Order;
  after: Order;
  atMs: number;
  /** From the shop's first try to its acknowledgement. Every other write is the service's. */
  byShop?: Span;
}

export interface History {
  seed: number;
  faults: Fault[];
  visits: Visit[];
  /** In the order that they were made, starting with the inserts. */
  writes: Write[];
  /** How often the model misbehaved on purpose. */
  mischief: number;
}

export function messagesIn(heard: Heard): Message[] {
  if (heard.name === 'message:created') return [heard.payload];
  return heard.name === 'conversation:opened' ? heard.payload.messages : [];
}

export function conversationIdsOf({ heard }: Visit): string[] {
  const ids = heard.flatMap(({ name, payload }) =>
    name === 'conversation:opened' ? payload.conversationId : [],
  );
  return [...new Set(ids)];
}

/** A reply covers every message up to the one that it names. */
export function answerTo(messageId: string, messages: Message[]): Message | undefined {
  return messages.find(({ replyTo }) => replyTo !== undefined && replyTo >= messageId);
}
