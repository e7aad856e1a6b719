/** The part of a conversation's state that staff work with. */
import type { Author } from '../protocol/chat.ts';
import type { Handoff, Person } from '../protocol/desk.ts';
import type { ConversationEvent, EventOf } from './events.ts';
import { plainTextOf } from './message.ts';
import { meantAddress, type Source } from './old-contact.ts';

const MAX_UNREAD = 99;
const MAX_WITHDRAWN = 10;
const PREVIEW_LENGTH = 200;

/** From a handoff or a takeover, until the conversation is resolved or given back. */
interface Case {
  /** Of the event that began it. It orders the queue, so a customer who is put back there loses no ground. */
  id: string;
  /** Orders the queue in place of `id`, if the case gives way to other networks'. */
  queuedAs?: string;
  handoff?: Handoff;
  /** Absent in the queue, and when another system has the conversation. */
  assignee?: Person;
  /** Whoever put it back in the queue or left it unanswered, and so is not given it again. */
  passedOver?: string;
  /** Since when the customer has been owed a reply by a person. */
  owedSinceMs?: number;
  hasReply: boolean;
  /** They know that the reply they are owed will take a while. */
  isToldOfDelay: boolean;
  /** The customer's messages since the last reply by a person. */
  toRead: string[];
}

export interface DeskState {
  case?: Case;
  isResolved: boolean;
  /** Of the latest resolution. */
  rating?: number;
  /** What the customer left for replies. Nobody has verified it. */
  replyEmail?: string;
  /** They have taken their address back and left no other, so nothing is emailed, even to one that was vouched for. */
  isEmailWithdrawn?: true;
  /** The addresses that they left and took back. */
  withdrawnEmails?: string[];
  /** An address that they have just been asked about. Only their next message can confirm it. */
  proposedEmail?: string;
  /** The latest message, if it is the customer's and may hold an address. An old `contact` event is judged by it. */
  addressSource?: Source;
  /** What an earlier version stored for replies by mistake. */
  misreadEmails?: string[];
  /** Not counting the service's own notices. */
  latest?: { author: Author; text: string; at: string };
}

type Before = DeskState & { unanswered: string[] };

export function deskChanges(state: Before, event: ConversationEvent): Partial<DeskState> {
  switch (event.type) {
    case 'owner':
      return ownerChanges(state, event);
    case 'message':
      return {
        ...messageChanges(state, event),
        addressSource: sourceOf(state, event),
        ...(event.message.author !== 'system' && { proposedEmail: undefined }),
      };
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
    case 'rating':
      return { rating: event.score };
    case 'turn':
      return isNewRequest(event) ? { isResolved: false } : {};
    default:
      return {};
  }
}

/** The bot answered something that the customer wrote, other than small talk. */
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
  if (move === 'resolved') return { case: undefined, isResolved: true, rating: undefined };
  if (move === 'released') return { case: undefined };

  const before = state.case ?? {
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
      passedOver: passedOver?.id ?? before.passedOver,
      owedSinceMs: before.owedSinceMs ?? (isOwed ? Date.parse(at) : undefined),
    },
  };
}

function messageChanges({ case: open }: Before, { id, at, message }: EventOf<'message'>): Partial<DeskState> {
  const { author } = message;
  if (author === 'system') return {};

  const latest = { author, text: plainTextOf(message).slice(0, PREVIEW_LENGTH).toWellFormed(), at };
  if (!open || author === 'bot') return { latest };

  const changes =
    author === 'human'
      ? { owedSinceMs: undefined, hasReply: true, isToldOfDelay: false, toRead: [] }
      : { owedSinceMs: open.owedSinceMs ?? Date.parse(at), toRead: [...open.toRead, id].slice(-MAX_UNREAD) };
  return { latest, case: { ...open, ...changes } };
}
