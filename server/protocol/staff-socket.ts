/** The console's socket. It only tells of changes: every command goes through the REST routes. */
import type { Ack } from './chat.ts';
import type { Colleague, Entry } from './desk.ts';

/** It takes the sign-in cookie. The server disconnects a socket whose sign-in has ended. */
export const STAFF_NAMESPACE = '/staff';

/** What staff call a guest, and may search for. */
export const guestLabel = (conversationId: string) => `Guest ${conversationId.slice(-4).toUpperCase()}`;

/** Someone has joined the queue; it was given to you; its customer has written to you. */
export type Alert = 'waiting' | 'assigned' | 'message';

export interface Counts {
  waiting: number;
  assigned: number;
  mine: number;
  /** Those of `mine` with an unread message. */
  unread: number;
  /** Changes to orders that wait for staff. */
  changes: number;
}

export interface StaffServerEvents {
  /** Nothing is replayed, so a console reads again what it shows on every connection. */
  'inbox:changed': (change: { changed: { conversation: Entry; alert?: Alert }[]; counts: Counts }) => void;
  /** Also on every connection. */
  'roster:changed': (change: { staff: Colleague[] }) => void;
  /** To admins alone, at each step of an analysis. */
  'analysis:changed': (change: { id: string }) => void;
  /** Everyone else who is typing there now. */
  'typing:changed': (change: { conversationId: string; customer: boolean; staff: string[] }) => void;
}

export interface StaffClientEvents {
  /** `true` lapses unless it is repeated within `TYPING_LASTS_MS`. */
  'typing:set': (
    typing: { conversationId: string; isTyping: boolean },
    ack?: (result: Ack<object>) => void,
  ) => void;
}
