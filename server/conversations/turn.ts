/** The contract between the turn queue and its responder. */
import type { Clock } from '../../fallbacks/clock.ts';
import type { Activity } from '../protocol/chat.ts';
import type { Handoff } from '../protocol/desk.ts';
import type { EventOf, NewEvent } from './events.ts';
import type { StoredMessage } from './message.ts';
import type { ConversationState } from './state.ts';
import type { Signal } from './waiting.ts';

/** What a customer sees before the reply. None of it is stored. */
export interface Progress {
  activity(activity: Activity): void;
}

export interface TurnRequest {
  conversationId: string;
  state: ConversationState;
  /** The messages to answer together, oldest first, no longer in all than one may be. The last one's id is `replyTo`. */
  messages: EventOf<'message'>[];
  /** The signal that woke a workflow, in a turn that has no messages. Its id is then `replyTo`. */
  signal?: Signal;
  replyTo: string;
  /** Recent messages, oldest first, including `messages`. */
  history: EventOf<'message'>[];
  /** The record of the turn that answered a message. */
  turnOf(messageId: string): EventOf<'turn'> | undefined;
  /** A member of staff is trying the bot out, so the turn must change nothing outside itself. */
  isTrial?: true;
  progress: Progress;
  clock: Clock;
  /** Aborted when a person takes over. The result is then only traced. */
  cancelled: AbortSignal;
  /** Aborted when a person takes over, and when the reply is wanted at once because the service is stopping. */
  hurried: AbortSignal;
}

export type Reply = Omit<StoredMessage, 'author' | 'replyTo' | 'clientId'>;

export interface TurnResult
  extends Pick<
    EventOf<'turn'>,
    'trace' | 'exchanges' | 'asked' | 'endsOnCard' | 'occasion' | 'feedback' | 'language' | 'flows' | 'focus'
  > {
  /** The reply; absent only in a turn that a signal started. */
  reply?: Reply;
  /** Gives the events that the reply refers to, such as a proposal. They are stored with the reply or not at all. */
  eventsBefore?(state: ConversationState): NewEvent[];
  /** The customer's question, if the help articles were searched for it in vain. */
  unanswered?: Pick<EventOf<'unanswered'>, 'question' | 'despite'>;
  /** What the turn was about, such as `order_status`. Each becomes a tag. */
  topics?: string[];
  /** Why a person is needed. The reply is then the handoff's notice. */
  handoff?: Handoff;
  /** The reply is stored, and not mailed: thanks by email get no letter back. */
  isSilent?: true;
  /** Set if the turn threw, or the service stopped during it twice. Its messages may be the cause. */
  hasCrashed?: true;
}

/** Gives what the desk adds to a handoff's notice: the place in the queue, and whether anyone can answer soon. */
export type DescribeWait = (
  conversationId: string,
  state: ConversationState,
) => { text: string; isDelayed: boolean; queuedAs?: string };

export interface Responder {
  /** Answers a turn. It always ends in a reply or a handoff, whatever is down. */
  respond(request: TurnRequest): Promise<TurnResult>;
  /** Hands off without running anything or reading any text, for messages that must not be tried again. */
  giveUp(request: TurnRequest, reason: string): TurnResult;
}

/** Gives the state with only what this node should answer now, if anything. `isOrphaned`: its own node is gone. */
export type TurnOwnership = (
  conversationId: string,
  state: ConversationState,
) => { state: ConversationState; isOrphaned: boolean } | undefined;
