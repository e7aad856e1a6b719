/** What outsiders saw of one run. It is plain JSON, and all that the checker is given. Times in `Ms` are the drill's. */
import { z } from 'zod';
import type { Order } from '../../../tools/orders/order.ts';
import { type Message, messageSchema, ownerSchema } from '../../protocol/message.ts';

/** Each fault, and what it strikes. */
export const FAULTS = {
  primary_killed: 'primary',
  primary_frozen: 'primary',
  primary_slow: 'primary',
  primary_cut_off: 'primary',
  primary_emptied: 'primary',
  primary_half_restored: 'primary',
  backup_damaged: 'backup',
  clock_ahead: 'clock',
  clock_behind: 'clock',
  model_failing: 'model',
  model_stalling: 'model',
  sockets_dropped: 'sockets',
  service_killed: 'service',
  guest_flooding: 'guest',
  customer_burst: 'customers',
} as const;

export type FaultKind = keyof typeof FAULTS;
export const FAULT_KINDS = Object.keys(FAULTS) as FaultKind[];

/** How far a clock jumps. */
export const DAY_MS = 86_400_000;

/** How long a service with a healthy primary has to find and rebuild a damaged backup. */
export const BACKUP_MENDS_WITHIN_MS = 8_000;

export interface Span {
  fromMs: number;
  untilMs: number;
}

/** It was in full force for the whole span. */
export interface Fault extends Span {
  kind: FaultKind;
  /** Which node it struck, if it struck one. From 0. */
  node: number;
  /** When the drill began to inflict it. */
  struckMs: number;
  /** When the drill had undone it, as by a restart. */
  mendedMs: number;
  /** When its scene was over, and the service said that every source was up. */
  settledMs: number;
  /** For one of two nodes that was killed: the ids of the messages that the other had, just before its restart. */
  survivorHad?: string[];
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
  nodes: number;
  /** When the shop's first orders were in MongoDB, and the service was about to start. */
  startedMs: number;
  faults: Fault[];
  /** When MongoDB or the drill itself was slow, planned or not. */
  lags: Span[];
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

/** A visit with the same edit made to its transcript and to the messages on its socket. */
export function withMessages(visit: Visit, edit: (messages: Message[]) => Message[]): Visit {
  const heard = visit.heard.flatMap((one): Heard[] => {
    if (one.name === 'message:created') return edit([one.payload]).map((payload) => ({ ...one, payload }));
    if (one.name !== 'conversation:opened') return [one];
    return [{ ...one, payload: { ...one.payload, messages: edit(one.payload.messages) } }];
  });
  return { ...visit, heard, transcript: edit(visit.transcript) };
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
