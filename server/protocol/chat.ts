/** The customer's socket, imported by both ends. Types and constants only: it is bundled into the widget. */
import type { Provenance } from '../../fallbacks/provenance.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { Citation } from '../../tools/tool.ts';

export type { Citation, Order, Provenance };

export const CHAT_NAMESPACE = '/chat';
export const MAX_TEXT_LENGTH = 4_000;
export const PAGE_SIZE = 50;

export type Owner = 'bot' | 'queue' | 'human';
export type Author = 'customer' | 'bot' | 'human' | 'system';

/** `thinking` lasts from the start of a turn; the others while a tool runs. */
export type Activity = 'thinking' | 'checking_orders' | 'searching_articles';

/** A quick reply. Pressing it sends `text` as an ordinary message. */
export interface Choice {
  label: string;
  text: string;
}

export interface Message {
  /** Sorting by id gives the conversation's order. */
  id: string;
  author: Author;
  text: string;
  at: string;
  /** On a customer's message: the id that their client chose for it. */
  clientId?: string;
  /** The latest customer message that this one answers. */
  replyTo?: string;
  orders?: Order[];
  sources?: Provenance[];
  /** The help articles that the reply rests on. */
  citations?: Citation[];
  /** The end of `text` that says the data came from a backup, for a client that sets it apart. */
  notice?: string;
  choices?: Choice[];
}

export interface Handshake {
  identity?: string;
  resumeToken?: string;
  locale?: string;
  timeZone?: string;
}

export type RefusalCode =
  | 'invalid_payload'
  | 'text_too_long'
  | 'invalid_identity'
  | 'origin_not_allowed'
  | 'rate_limited'
  | 'unavailable';

/** Also the `data` of a `connect_error`. */
export interface Refusal {
  ok: false;
  error: { code: RefusalCode; message: string };
}

export type Ack<Result> = ({ ok: true } & Result) | Refusal;

export interface Page {
  messages: Message[];
  /** Whether there are older messages than these. */
  hasMore: boolean;
}

export interface Opened extends Page {
  conversationId: string;
  resumeToken: string;
  owner: Owner;
}

export interface ServerEvents {
  'conversation:opened': (opened: Opened) => void;
  'message:created': (message: Message) => void;
  'reply:streamed': (piece: { replyTo: string; text: string }) => void;
  'reply:withdrawn': (reply: { replyTo: string }) => void;
  'activity:changed': (change: { activity: Activity | null }) => void;
  'owner:changed': (change: { owner: Owner }) => void;
}

export interface ClientEvents {
  'message:send': (
    message: { clientId: string; text: string },
    ack: (result: Ack<{ id: string }>) => void,
  ) => void;
  'messages:list': (query: { before: string }, ack: (result: Ack<Page>) => void) => void;
}
