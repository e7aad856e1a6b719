/** The part of a conversation's state that staff work with. */
import type { Author, Owner } from '../protocol/chat.ts';
import type { Handoff, Person } from '../protocol/desk.ts';
import type { ConversationEvent, EventOf } from './events.ts';
import { plainTextOf } from './message.ts';
import { meantAddress, type Source } from './old-contact.ts';

const MAX_UNREAD = 99;
const MAX_WITHDRAWN = 10;
const PREVIEW_LENGTH = 200;

/** A conversation's time with staff: from a handoff or a takeover, until it is resolved or given back to the bot. */
interface Case {
  /** The id of the case's first event. It orders the queue, so a customer who is put back keeps their place. */
  id: string;
  /** Orders the queue in place of `id`, if the case gives way to other networks'. */
  queuedAs?: string;
  handoff?: Handoff;
  /** The member of staff who has the case; absent in the queue, and when another system has the conversation. */
  assignee?: Person;
  /** The id of the member of staff who requeued the case or left it unanswered. It is not assigned to them again. */
  passedOver?: string;
  /** Since when the customer has been owed a reply by a person. */
  owedSinceMs?: number;
  hasReply: boolean;
  /** Whether the customer has been told that the reply will take a while. */
  isToldOfDelay: boolean;
  /** The customer's messages since the last reply by a person, and the end of a snooze. */
  toRead: string[];
  /** Set while its assignee has only claimed or been assigned it. They then lose it by going offline. */
  isProvisional?: true;
  /** When a colleague transferred it to its assignee. */
  handedAtMs?: number;
  /** `id` is that of the event that began the snooze. */
  snooze?: { id: string; untilMs: number };
  /** What ended the latest snooze. It is kept until staff reply, snooze it again or move it. */
  woke?: { cause: 'time' | 'reply'; at: string };
}

export interface DeskState {
  case?: Case;
  isResolved: boolean;
  /** A resolve that can still be undone. Staff see the conversation as resolved; for all others nothing has changed. */
  resolving?: { id: string; untilMs: number; by: Person };
  /** The member of staff who had the conversation when it was last resolved. */
  lastAssignee?: Person;
  /** The customer's score for the latest resolution. */
  rating?: number;
  /** The customer's latest score, which stays when the conversation is resolved again. */
  lastRating?: number;
  /** The address that the customer left for replies. It is unverified. */
  replyEmail?: string;
  /** Set if the customer withdrew their address and left no other. Nothing is then emailed, even to a vouched-for one. */
  isEmailWithdrawn?: true;
  /** The latest email, if it was refused and the customer has not written since. */
  refusedEmail?: { to: string; cause?: string };
  /** The addresses that the customer left and then withdrew. */
  withdrawnEmails?: string[];
  /** An address that the customer has just been asked about. Only their next message can confirm it. */
  proposedEmail?: string;
  /** The latest message, if it is the customer's and may hold an address. An old `contact` event is judged by it. */
  addressSource?: Source;
  /** The addresses that old `contact` events stored for replies by mistake. */
  misreadEmails?: string[];
  /** A preview of the latest message, not counting the system's notices. */
  latest?: { author: Author; text: string; at: string };
}

type Before = DeskState & { owner: Owner; unanswered: string[] };

/** Whether the customer has an unanswered message that is newer than this event id. */
export const hasWrittenAfter = ({ unanswered }: Before, upTo: string) => unanswered.some((id) => id > upTo);

export function deskChanges(state: Before, event: ConversationEvent): Partial<DeskState> {
  switch (event.type) {
    case 'owner':
      return { ...ownerChanges(state, event), resolving: undefined };
    case 'message':
      return {
        ...messageChanges(state, event),
        addressSource: sourceOf(state, event),
        ...(event.message.author === 'customer' && { refusedEmail: undefined }),
        ...(event.message.author !== 'system' && { proposedEmail: undefined }),
        ...(['customer', 'human'].includes(event.message.author) && { resolving: undefined }),
      };
    case 'snoozed':
      // Another node may have taken a message, or put the case in the queue, meanwhile.
      if (state.owner !== 'human' || hasWrittenAfter(state, event.upTo)) return {};
      return { case: state.case && snoozeChanges(state.case, event) };
    case 'woke':
      return { case: state.case && snoozeChanges(state.case, event) };
    case 'resolving': {
      const { id, untilMs, by, upTo } = event;
      // Another node may have taken a message, or resolved the conversation, meanwhile.
      const isOutdated = state.isResolved || hasWrittenAfter(state, upTo);
      return isOutdated ? {} : { resolving: { id, untilMs, by } };
    }
    case 'resolve_undone':
      return { resolving: undefined };
    case 'delayed':
      return { case: state.case && { ...state.case, isToldOfDelay: true } };
    case 'contact':
      return contactChanges(state, event);
    case 'contact_proposed':
      return { proposedEmail: event.email };
    case 'contact_withdrawn':
      return {
        replyEmail: undefined,
        isEmailWithdrawn: true,
        withdrawnEmails: [
          ...(state.withdrawnEmails ?? []),
          ...(state.replyEmail ? [state.replyEmail] : []),
        ].slice(-MAX_WITHDRAWN),
      };
    case 'email':
      if (event.state === 'queued') return {};
      return { refusedEmail: event.state === 'sent' ? undefined : { to: event.to, cause: event.cause } };
    case 'rating':
      return { rating: event.score, lastRating: event.score };
    case 'turn':
      return isNewRequest(event) ? { isResolved: false } : {};
    default:
      return {};
  }
}

/** Whether a turn answered a customer's message that was not thanks or small talk. */
export function isNewRequest({ trace, occasion }: EventOf<'turn'>): boolean {
  return trace.outcome === 'answered' && occasion === undefined;
}

function sourceOf({ latest }: Before, { at, message, isRedacted }: EventOf<'message'>): Source | undefined {
  if (message.author !== 'customer' || !(isRedacted || /[@＠]/.test(message.text))) return undefined;
  return {
    text: message.text,
    previous: latest?.author === 'customer' ? latest.text : '',
    atMs: Date.parse(at),
    isRedacted,
  };
}

function contactChanges(state: Before, event: EventOf<'contact'>): Partial<DeskState> {
  const meant = meantAddress(event, state.addressSource, state.replyEmail !== undefined);
  const misread = [...(state.misreadEmails ?? []), event.email].filter((email) => email && email !== meant);
  return {
    replyEmail: meant ?? state.replyEmail,
    ...(meant &&
      state.withdrawnEmails && {
        isEmailWithdrawn: undefined,
        withdrawnEmails: state.withdrawnEmails.filter((email) => email !== meant),
      }),
    proposedEmail: undefined,
    addressSource: undefined,
    misreadEmails: misread.length > 0 ? [...new Set(misread)] : undefined,
  };
}

function ownerChanges(
  state: Before,
  { id, at, move, by, to, handoff, queuedAs }: EventOf<'owner'>,
): Partial<DeskState> {
  if (move === 'resolved')
    return { case: undefined, isResolved: true, rating: undefined, lastAssignee: state.case?.assignee };
  if (move === 'released') return { case: undefined };

  const before: Case = state.case ?? {
    id,
    ...(queuedAs && { queuedAs }),
    hasReply: false,
    isToldOfDelay: false,
    toRead: state.unanswered.slice(-MAX_UNREAD),
  };
  // A customer who had had their reply when its writer went offline is owed nothing new.
  const isOwed = move === 'handed_off' || move === 'requeued' || state.unanswered.length > 0;
  const passedOver = (move === 'requeued' && by) || (move === 'back_to_bot' ? before.assignee : undefined);

  return {
    isResolved: false,
    case: {
      ...before,
      handoff: handoff ?? before.handoff,
      assignee: to,
      isProvisional: move === 'claimed' || move === 'assigned' || undefined,
      handedAtMs: move === 'transferred' ? Date.parse(at) : undefined,
      snooze: move === 'transferred' ? before.snooze : undefined,
      woke: undefined,
      passedOver: passedOver?.id ?? before.passedOver,
      owedSinceMs: before.owedSinceMs ?? (isOwed ? Date.parse(at) : undefined),
    },
  };
}

function snoozeChanges(open: Case, event: EventOf<'snoozed' | 'woke'>): Case {
  const { id, at } = event;
  if (event.type === 'snoozed') {
    return { ...open, snooze: { id, untilMs: event.untilMs }, woke: undefined, isProvisional: undefined };
  }

  if (event.snoozeId !== open.snooze?.id) return open;
  if (event.cause === 'staff') return { ...open, snooze: undefined };
  return {
    ...open,
    snooze: undefined,
    woke: { cause: 'time', at },
    toRead: [...open.toRead, id].slice(-MAX_UNREAD),
  };
}

export function previewOf({ at, message }: EventOf<'message'>): DeskState['latest'] {
  return { author: message.author, text: plainTextOf(message).slice(0, PREVIEW_LENGTH).toWellFormed(), at };
}

function messageChanges({ case: open }: Before, event: EventOf<'message'>): Partial<DeskState> {
  const { id, at, message } = event;
  const { author } = message;
  if (author === 'system') return {};

  const latest = previewOf(event);
  if (!open || author === 'bot') return { latest };

  const changes: Partial<Case> =
    author === 'human'
      ? {
          owedSinceMs: undefined,
          hasReply: true,
          isToldOfDelay: false,
          toRead: [],
          isProvisional: undefined,
          woke: undefined,
        }
      : {
          owedSinceMs: open.owedSinceMs ?? Date.parse(at),
          toRead: [...open.toRead, id].slice(-MAX_UNREAD),
          ...(open.snooze && { snooze: undefined, woke: { cause: 'reply', at } }),
        };
  return { latest, case: { ...open, ...changes } };
}
