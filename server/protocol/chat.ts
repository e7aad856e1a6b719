/** The contract of the customer's socket, imported by both ends. Keep it small: it is bundled into the widget. */
import type { Provenance } from '../../fallbacks/provenance.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { Citation } from '../../tools/tool.ts';
import type { ActionCard, Attachment, Author, Choice, Message, Owner } from './message.ts';

export type { ActionCard, Attachment, Author, Choice, Citation, Message, Order, Owner, Provenance };

export const CHAT_NAMESPACE = '/chat';
export const MAX_TEXT_LENGTH = 4_000;
export const PAGE_SIZE = 50;
export const TYPING_LASTS_MS = 6_000;

/** What a reply says before its backup notice. */
export const withoutNotice = ({ text, notice }: Pick<Message, 'text' | 'notice'>) =>
  (notice && text.endsWith(notice) ? text.slice(0, -notice.length) : text).trim();

/** How far a message is past the limit, counted as people count, so that an emoji is one. */
export const excessLength = (text: string) =>
  text.length > MAX_TEXT_LENGTH ? [...text].length - MAX_TEXT_LENGTH : 0;

/** What the customer sees going on: `thinking` during a turn, the next three during a tool, `typing` for a person. */
export type Activity = 'thinking' | 'checking_orders' | 'checking_backup' | 'searching_articles' | 'typing';

/** The customer's status at the desk. */
export interface Standing {
  /** The place in the queue, from 1. The customer keeps it while they are back with the bot. */
  place: number | null;
  /** The name of the member of staff who has the conversation. */
  staffName: string | null;
  /** Whether to ask for an address: nobody can answer soon, and there is none to send the reply to. */
  asksEmail: boolean;
  /** Whether the customer may go back to the bot: from the queue, or from a person who has kept them waiting. */
  mayResumeBot: boolean;
  /** Whether the conversation is resolved, in which case the customer may rate it. */
  isResolved: boolean;
  rating: number | null;
  /** The code that is awaited from a guest, if any. No event is sent when it expires. */
  code: { email: string; expiresAt: string } | null;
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
  | 'file_too_large'
  | 'file_type_not_allowed'
  | 'no_room_for_files'
  | 'invalid_identity'
  | 'origin_not_allowed'
  | 'not_now'
  | 'wrong_code'
  | 'rate_limited'
  | 'unavailable';

/** A refused command's acknowledgement, and also the `data` of a `connect_error`. */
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
  standing: Standing;
}

export interface ServerEvents {
  'conversation:opened': (opened: Opened) => void;
  'message:created': (message: Message) => void;
  'activity:changed': (change: { activity: Activity | null }) => void;
  'owner:changed': (change: { owner: Owner }) => void;
  'standing:changed': (standing: Standing) => void;
}

type Done = (result: Ack<object>) => void;

export interface ClientEvents {
  'message:send': (
    message: { clientId: string; text: string; files?: string[] },
    ack: (result: Ack<{ id: string }>) => void,
  ) => void;
  'messages:list': (query: { before: string }, ack: (result: Ack<Page>) => void) => void;
  /** Says whether the customer is typing. `true` lapses unless it is repeated within `TYPING_LASTS_MS`. */
  'typing:set': (typing: { isTyping: boolean }) => void;
  /** Confirms a message from staff or the system. An unconfirmed one from just before a lost link is emailed too. */
  'message:received': () => void;
  /** Confirms or declines a card. Repeating it changes nothing. */
  'action:decide': (decision: { actionId: string; approve: boolean }, ack: Done) => void;
  /** Emails a guest a code, if an order has that address. The reply is the same if none has. */
  'code:request': (contact: { email: string }, ack: Done) => void;
  'code:submit': (entry: { code: string }, ack: Done) => void;
  'email:leave': (contact: { email: string }, ack: Done) => void;
  /** Goes back to the bot, which needs `mayResumeBot`. The place in the queue is kept. */
  'bot:resume': (nothing: object, ack: Done) => void;
  /** Rates the conversation from 1 to 5. A later rating replaces it, so a comment can follow the score. */
  'rating:give': (rating: { score: number; comment?: string }, ack: Done) => void;
}
