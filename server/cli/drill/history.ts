/** The record of one run as seen from outside: plain JSON, and the checker's only input. `Ms` times are the drill's. */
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

/** The faults under which the primary gives no answer at all. */
export const SILENCES: FaultKind[] = ['primary_killed', 'primary_frozen', 'primary_cut_off'];

/** How far a clock jumps. */
export const DAY_MS = 86_400_000;

/** How long a service with a healthy primary has to find and rebuild a damaged backup. */
export const BACKUP_MENDS_WITHIN_MS = 8_000;

export interface Span {
  fromMs: number;
  untilMs: number;
}

/** A fault that was injected. Its span is the time in which it was in full force. */
export interface Fault extends Span {
  kind: FaultKind;
  /** The index of the node that it struck, for a fault that strikes one. */
  node: number;
  /** When the drill began to inject it. */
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

/** A message that the customer or staff sent. `atMs` is the time of the first try. */
export interface Sent {
  author: 'customer' | 'human';
  clientId: string;
  text: string;
  atMs: number;
  tries: number;
  ack?: { id: string; atMs: number };
}

/** The events of a customer's socket that the checker parses. The others are only searched for leaks. */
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
  z.object({ name: z.literal('owner:changed'), payload: z.object({ owner: ownerSchema }) }),
]);

type Heard = z.output<typeof socketEventSchema> & { atMs: number };

/** A press of a card's button, or a typed "yes" that was meant for it. */
export interface Decision {
  actionId: string;
  approve: boolean;
  atMs: number;
  /** Whether the service accepted the press. Always false for a typed "yes", which need not count as consent. */
  isAccepted: boolean;
}

/** The span in which staff had a conversation: from their first message until they first asked to release it. */
interface Takeover extends Span {
  messageId: string;
}

/** One customer's conversation. */
export interface Visit {
  customer: Customer;
  sent: Sent[];
  heard: Heard[];
  /** Every event of the customer's socket, unparsed, so that no parser can drop a leak. */
  packets: string[];
  decisions: Decision[];
  takeovers: Takeover[];
  /** The text of staff's private notes. */
  notes: string[];
  /** The messages as the REST API gave them at the end of the run. */
  transcript: Message[];
  /** The ids of the conversation's events in MongoDB at the end of the run. */
  archived: string[];
}

/** MongoDB's own record of a write to an order. */
export interface Write {
  before?: Order;
  after: Order;
  atMs: number;
  /** For a write by the shop, the span from its first try to its acknowledgement. Absent for the service's writes. */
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
  /** Every write to an order, oldest first, starting with the inserts. */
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

/** The first reply that answers a message. A reply answers every message up to its `replyTo`. */
export function answerTo(messageId: string, messages: Message[]): Message | undefined {
  return messages.find(({ replyTo }) => replyTo !== undefined && replyTo >= messageId);
}
