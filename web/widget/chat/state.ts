/** What the customer sees, as a pure fold over what happened. */
import type { Activity, Message, Opened, Owner, Page } from '../../../server/protocol/chat.ts';

export type Connection = { kind: 'connecting' } | { kind: 'open' } | { kind: 'refused'; reason: string };

/** `unanswered` is sent again on the next connection; `refused` only when the customer asks. */
export type Delivery = { kind: 'sending' } | { kind: 'unanswered' } | { kind: 'refused'; reason: string };

/** A message that the server has not acknowledged. */
export interface Unsent {
  clientId: string;
  text: string;
  delivery: Delivery;
}

export interface State extends Page {
  connection: Connection;
  conversationId: string | null;
  owner: Owner;
  activity: Activity | null;
  streamed: { replyTo: string; text: string } | null;
  /** The latest finished message from the other side, for a screen reader to say once. */
  announced: Message | null;
  unsent: Unsent[];
  draft: string;
}

export type Change =
  | { kind: 'opened'; opened: Opened }
  | { kind: 'down'; refusal?: string }
  | { kind: 'customer_switched' }
  | { kind: 'created'; message: Message }
  | { kind: 'listed'; page: Page }
  | { kind: 'streamed'; replyTo: string; text: string }
  | { kind: 'withdrawn'; replyTo: string }
  | { kind: 'activity'; activity: Activity | null }
  | { kind: 'owner'; owner: Owner }
  | { kind: 'drafted'; text: string }
  | { kind: 'written'; message: Unsent }
  | { kind: 'delivery'; clientId: string; delivery: Delivery }
  | { kind: 'acknowledged'; clientId: string; id: string; at: string };

const QUIET = { activity: null, streamed: null };

export const INITIAL_STATE: State = {
  ...QUIET,
  connection: { kind: 'connecting' },
  conversationId: null,
  owner: 'bot',
  messages: [],
  hasMore: false,
  announced: null,
  unsent: [],
  draft: '',
};

export function reduce(state: State, change: Change): State {
  switch (change.kind) {
    case 'opened':
      return withOpened(state, change.opened);
    case 'down': {
      const reason = change.refusal;
      return {
        ...state,
        ...QUIET,
        connection: reason ? { kind: 'refused', reason } : { kind: 'connecting' },
      };
    }
    case 'customer_switched':
      return INITIAL_STATE;
    case 'created': {
      const { message } = change;
      const announced = message.author === 'customer' ? state.announced : message;
      return withMessages({ ...state, ...(message.replyTo ? QUIET : {}), announced }, [message]);
    }
    case 'listed':
      return withMessages({ ...state, hasMore: change.page.hasMore }, change.page.messages);
    case 'streamed': {
      const before = state.streamed?.replyTo === change.replyTo ? state.streamed.text : '';
      return { ...state, streamed: { replyTo: change.replyTo, text: before + change.text } };
    }
    case 'withdrawn':
      return state.streamed?.replyTo === change.replyTo ? { ...state, streamed: null } : state;
    case 'activity':
      return { ...state, activity: change.activity };
    case 'owner':
      return { ...state, ...(change.owner === 'bot' ? {} : QUIET), owner: change.owner };
    case 'drafted':
      return { ...state, draft: change.text };
    case 'written':
      return { ...state, unsent: [...state.unsent, change.message] };
    case 'delivery': {
      const { clientId, delivery } = change;
      const unsent = state.unsent.map((each) => (each.clientId === clientId ? { ...each, delivery } : each));
      return { ...state, unsent };
    }
    case 'acknowledged': {
      // A repeat is acknowledged but not broadcast again, so the acknowledgement alone must show it as sent.
      const { clientId, id, at } = change;
      const sent = state.unsent.find((each) => each.clientId === clientId);
      return sent ? withMessages(state, [{ id, at, clientId, author: 'customer', text: sent.text }]) : state;
    }
  }
}

function withOpened(state: State, { conversationId, owner, messages, hasMore }: Opened): State {
  // What is on screen stays only if the page joins it. Otherwise a gap would hide between the two.
  const joins =
    conversationId === state.conversationId && state.messages.some(({ id }) => id === messages[0]?.id);
  const history = joins ? {} : { messages: [], hasMore };

  return withMessages(
    { ...state, ...history, conversationId, owner, connection: { kind: 'open' } },
    messages,
  );
}

function withMessages(state: State, arrived: Message[]): State {
  const byId = new Map([...state.messages, ...arrived].map((message) => [message.id, message]));
  const stored = new Set(arrived.map(({ clientId }) => clientId));

  return {
    ...state,
    messages: [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    unsent: state.unsent.filter(({ clientId }) => !stored.has(clientId)),
  };
}
