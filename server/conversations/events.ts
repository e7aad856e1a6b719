/** The stored form of a conversation. What a release has written here must stay readable. */

import type { ChangeRequest } from '../../tools/changes/change.ts';
import type { CallRequest } from '../../tools/custom/call.ts';
import type { ActionStep } from '../protocol/changes.ts';
import type { Owner } from '../protocol/chat.ts';
import type { Handoff, Move, Person } from '../protocol/desk.ts';
import type { Channel, ReceivedMail } from '../protocol/mail.ts';
import type { Attachment } from '../protocol/message.ts';
import type { Trace } from '../protocol/trace.ts';
import type { Priority } from '../protocol/triage.ts';
import type { Action } from './actions.ts';
import type { StoredMessage } from './message.ts';
import type { StoredSender } from './sender.ts';
import type { FlowChanges, Signal } from './waiting.ts';

export const EVENT_VERSION = 1;

export const isNewer = ({ version }: { version: number }) => version > EVENT_VERSION;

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

export interface Challenge {
  /** The emailed code is derived from this id and a secret. */
  id: string;
  email: string;
  expiresAtMs: number;
  /** The requests to resume once the guest is verified. */
  requests: (ChangeRequest | CallRequest)[];
}

/** What "it" means next: a product by its name, or else the orders under discussion, with the items and fields just told. */
export interface Focus {
  product?: string;
  items?: string[];
  fields?: string[];
  /** The titles of the help passages that the reply offered as buttons. */
  offered?: string[];
  /** The talk has moved to something that is neither: an article, or a question that got no answer. */
  isElsewhere?: true;
}

export type EventBody =
  /** A signed-in customer's conversation has `customerId`; a guest's has `tokenHash`. No `channel` means the widget. */
  | {
      type: 'opened';
      channel?: Channel;
      customerId?: string;
      tokenHash?: string;
      /** An email conversation's address and subject. */
      mail?: { email: string; subject: string };
    }
  | {
      type: 'message';
      message: StoredMessage;
      /** Who wrote it. Only a customer's message has a sender. */
      sender?: StoredSender;
      /** The customer's messages that the author of a reply had read. */
      covers?: string[];
      /** Marks a notice. It holds no order data, so a socket whose sign-in has expired gets it too. */
      isNotice?: true;
      /** The address that news of an order is emailed to if the customer has left. */
      mailTo?: string;
      /** The mail that it came in. One that no person wrote has the author `system`, and no sender. */
      mail?: ReceivedMail;
      /** In a widget conversation: it came from this address or answers it, so only a widget that has proved it sees it. */
      onlyFor?: string;
      /** The member of staff who wrote the reply; absent if it came through the API key. */
      by?: Person;
      /** How long the customer had been owed that reply. */
      waited?: { ms: number; isFirst: boolean };
    }
  /** `by` made the move, and `to` has the conversation after it. */
  | {
      type: 'owner';
      owner: Owner;
      personWanted: boolean;
      move: Move;
      by?: Person;
      to?: Person;
      handoff?: Handoff;
      /** Orders the queue in place of the event's id, for a case that gives way to other networks'. */
      queuedAs?: string;
      /** The customer's messages that a resolve leaves without a reply, where no notice covers them. */
      covers?: string[];
    }
  | { type: 'note'; text: string; by?: Person; files?: Attachment[]; mentions?: Person[] }
  /** Staff have put the case aside until `untilMs`, having read the customer's messages up to `upTo`. */
  | { type: 'snoozed'; untilMs: number; upTo: string; by?: Person }
  /** The snooze that the event `snoozeId` began has ended. A customer's message ends one without this event. */
  | { type: 'woke'; snoozeId: string; cause: 'time' | 'staff'; by?: Person }
  /** Staff have resolved it, having read up to `upTo`. Unless that is undone by `untilMs`, the move `resolved` follows. */
  | { type: 'resolving'; untilMs: number; upTo: string; by: Person }
  | { type: 'resolve_undone'; by?: Person }
  /** Someone whom a note mentions has read it. */
  | { type: 'mention_read'; noteId: string; by: Person }
  /** The customer was told that no person can answer soon. */
  | { type: 'delayed' }
  /** The customer left an address for replies. Without `isMeant` it is an old event, and may be a mere mention. */
  | { type: 'contact'; email: string; isMeant?: true }
  /** The customer was asked whether replies should go to `email`. `disowns`: they called the earlier address wrong. */
  | { type: 'contact_proposed'; email: string; disowns: boolean }
  /** The customer called their address wrong, or asked not to be emailed. */
  | { type: 'contact_withdrawn' }
  | { type: 'rating'; score: number; comment?: string }
  /** A message on its way by email. `by` says what it counts as for the cap on automatic replies. */
  | {
      type: 'email';
      messageId: string;
      to: string;
      state: 'queued' | 'sent' | 'refused' | 'bounced';
      cause?: string;
      by?: 'staff' | 'bot';
    }
  /** These messages go in one letter, however often that is tried. */
  | { type: 'letter'; messageIds: string[] }
  /** Tags were added or removed. `isAutomatic`: by the bot. */
  | { type: 'tagged'; added: string[]; removed: string[]; by?: Person; isAutomatic?: true }
  | { type: 'prioritised'; priority: Priority; by?: Person }
  /** What a draft or a summary for staff cost. */
  | { type: 'assist'; trace: Pick<Trace, 'steps' | 'tokens'> }
  /** A model's summary of the conversation, for whoever takes over. */
  | { type: 'summary'; text: string }
  /** A restart, or another node, found this message or signal unanswered and runs its turn again. */
  | { type: 'retried'; messageId: string }
  /** The turn for this message crashed, so its text is not read again. */
  | { type: 'unreadable'; messageId: string }
  /** The record of one turn. `asked`: it ended in a question and found nothing. */
  | {
      type: 'turn';
      trace: Trace;
      exchanges: Exchange[];
      asked: boolean;
      /** The reply showed a card or pointed to one, and no model added to it. Release 1 did not store this. */
      endsOnCard?: boolean;
      /** What started the turn, if that was not a request by the customer. */
      occasion?: 'thanks' | 'small_talk' | 'signal';
      /** What the message said of the answer before it. Older turns lack it. */
      feedback?: 'helped' | 'thanks' | 'objection' | 'none';
      language?: string;
      flows?: FlowChanges;
      /** What the reply was about. Without it, the focus stays as it was. */
      focus?: Focus;
    }
  | { type: 'signal'; signal: Signal }
  | { type: 'action'; step: ActionStep; action: Action; by?: Person; via?: 'button' | 'typing' }
  /** A guest was asked for a code, gave a wrong one, or gave the right one. No code is ever stored. */
  | { type: 'challenge'; challenge: Challenge }
  | { type: 'wrong_code' }
  | { type: 'verified'; email: string }
  /** A question that no help article answered. `despite`: the fingerprints of passages that only seemed to. */
  | { type: 'unanswered'; question: string; despite?: string[] };

/** `key` marks an event that could be written twice. Of those that share one, only the first counts. */
export type NewEvent = EventBody & { key?: string };

export type ConversationEvent = NewEvent & {
  id: string;
  conversationId: string;
  version: number;
  node: string;
  at: string;
  /** An erased customer's data has been taken out of it. */
  isRedacted?: true;
};

export type EventOf<Type extends EventBody['type']> = Extract<ConversationEvent, { type: Type }>;
