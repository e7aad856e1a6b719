import { emailsIn } from '../../tools/orders/emails.ts';
import type { Owner } from '../protocol/chat.ts';
import type { ConversationEvent, EventOf } from './events.ts';

/** Raise it when `apply` or the state's shape changes: stored summaries are then folded again on use. */
export const FOLD_VERSION = 1;

const REMEMBERED = 10;

export interface ConversationState {
  latestEventId: string;
  customerId?: string;
  tokenHash?: string;
  hasMessages: boolean;
  owner: Owner;
  /** From a handoff until a person takes it or gives it back. */
  personWanted: boolean;
  /** Customer messages that no reply covers yet, oldest first. */
  unanswered: string[];
  /** The unanswered message whose turn has already been run again after a crash. */
  retried?: string;
  typedEmails: string[];
  /** The orders of the latest reply that had any. */
  ordersDiscussed: string[];
  questionsInARow: number;
}

export const EMPTY_STATE: ConversationState = {
  latestEventId: '',
  hasMessages: false,
  owner: 'bot',
  personWanted: false,
  unanswered: [],
  typedEmails: [],
  ordersDiscussed: [],
  questionsInARow: 0,
};

export function awaitsBot({ owner, unanswered }: ConversationState): boolean {
  return owner === 'bot' && unanswered.length > 0;
}

/** Gives the same result for any order and any repetition of the same events. */
export function fold(events: ConversationEvent[]): { state: ConversationState; shadowed: string[] } {
  const byId = new Map(events.map((event) => [event.id, event]));
  const ordered = [...byId.values()].sort((left, right) => (left.id < right.id ? -1 : 1));
  const keys = new Set<string>();
  const shadowed: string[] = [];
  let state = EMPTY_STATE;

  for (const event of ordered) {
    if (event.key !== undefined && keys.has(event.key)) {
      shadowed.push(event.id);
      state = { ...state, latestEventId: event.id };
      continue;
    }
    if (event.key !== undefined) keys.add(event.key);
    state = apply(state, event);
  }
  return { state, shadowed };
}

/** One step of the fold, for an event that sorts after all those already in `state`. */
export function apply(state: ConversationState, event: ConversationEvent): ConversationState {
  return { ...state, ...changes(state, event), latestEventId: event.id };
}

function changes(state: ConversationState, event: ConversationEvent): Partial<ConversationState> {
  switch (event.type) {
    case 'opened':
      return { customerId: event.customerId, tokenHash: event.tokenHash };
    case 'message':
      return { ...messageChanges(state, event), hasMessages: true };
    case 'owner':
      return { owner: event.owner, personWanted: event.personWanted, questionsInARow: 0 };
    case 'retried':
      return { retried: event.messageId };
    case 'turn':
      return { questionsInARow: event.asked ? state.questionsInARow + 1 : 0 };
  }
}

function messageChanges(
  state: ConversationState,
  { id, message, covers = [] }: EventOf<'message'>,
): Partial<ConversationState> {
  if (message.author === 'customer') {
    const typed = emailsIn(message.text);
    const earlier = state.typedEmails.filter((email) => !typed.includes(email));
    return { unanswered: [...state.unanswered, id], typedEmails: [...earlier, ...typed].slice(-REMEMBERED) };
  }

  const { orders = [] } = message;
  return {
    unanswered: state.unanswered.filter((messageId) => !covers.includes(messageId)),
    ...(orders.length > 0 && { ordersDiscussed: orders.slice(0, REMEMBERED).map((order) => order.id) }),
  };
}
