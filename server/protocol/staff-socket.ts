/** The console's socket. It reports changes and typing; every other command goes through the REST routes. */
import type { Ack } from './chat.ts';
import type { Colleague, Entry } from './desk.ts';

/** The staff's namespace. It takes the sign-in cookie, and disconnects a socket whose sign-in has ended. */
export const STAFF_NAMESPACE = '/staff';

/** What staff call a guest, and may search for. */
export const guestLabel = (conversationId: string) => `Guest ${conversationId.slice(-4).toUpperCase()}`;

/**
 * Why staff are alerted: someone joined the queue, a conversation was assigned to them, its snooze ended, its customer
 * wrote, a note mentions them, a change needs approval, or an email was refused.
 */
export type Alert = 'waiting' | 'assigned' | 'woke' | 'message' | 'mention' | 'approval' | 'email_refused';

export interface Counts {
  waiting: number;
  assigned: number;
  mine: number;
  /** How many of `mine` have an unread message. */
  unread: number;
  /** Changes to orders that wait for staff. */
  changes: number;
  /** The unread notes that mention the receiver. */
  mentions: number;
}

export interface StaffServerEvents {
  /** Rows of the inbox have changed. Nothing is replayed, so a console reloads what it shows on every connection. */
  'inbox:changed': (change: { changed: { conversation: Entry; alert?: Alert }[]; counts: Counts }) => void;
  /** The staff or their presence have changed. Also sent on every connection. */
  'roster:changed': (change: { staff: Colleague[] }) => void;
  /** An analysis has taken a step. Sent to admins only. */
  'analysis:changed': (change: { id: string }) => void;
  /** Who is typing in a conversation, apart from the receiver. */
  'typing:changed': (change: { conversationId: string; customer: boolean; staff: string[] }) => void;
}

export interface StaffClientEvents {
  /** Reports typing. `isTyping: true` lapses unless it is repeated within `TYPING_LASTS_MS`. */
  'typing:set': (
    typing: { conversationId: string; isTyping: boolean },
    ack?: (result: Ack<object>) => void,
  ) => void;
}
