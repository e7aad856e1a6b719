/** What the customer sees, as a pure fold over what happened. */
import type { Activity, Message, Opened, Owner, Page, Standing } from '../../../server/protocol/chat.ts';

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
  standing: Standing;
  /** What went with the rating. The server does not send it back. */
  comment: string | null;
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
  | { kind: 'standing'; standing: Standing }
  | { kind: 'commented'; comment: string }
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
  standing: { place: null, staffName: null, asksEmail: false, isResolved: false, rating: null },
  comment: null,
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
      const endsActivity = message.replyTo || message.author === 'human';
      return withMessages({ ...state, ...(endsActivity ? QUIET : {}), announced }, [message]);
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
    case 'owner': {
      // The bot may have begun its turn before the news that it has the conversation arrives.
      const isBotAtWork = change.owner === 'bot' && state.activity !== 'typing';
      return { ...state, ...(isBotAtWork ? {} : QUIET), owner: change.owner };
    }
    case 'standing':
      return withStanding(state, change.standing);
    case 'commented':
      return { ...state, comment: change.comment };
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

function withOpened(state: State, { conversationId, owner, standing, messages, hasMore }: Opened): State {
  const isSame = conversationId === state.conversationId;
  // What is on screen stays only if the page joins it. Otherwise a gap would hide between the two.
  const joins = isSame && state.messages.some(({ id }) => id === messages[0]?.id);
  const history = joins ? {} : { messages: [], hasMore };

  const lastSeenId = state.messages.findLast(({ author }) => author !== 'customer')?.id ?? '';
  const missed = messages.findLast(({ id, author }) => isSame && author !== 'customer' && id > lastSeenId);
  const announced = missed ?? state.announced;

  return withMessages(
    {
      ...withStanding(state, standing),
      ...history,
      conversationId,
      owner,
      announced,
      connection: { kind: 'open' },
    },
    messages,
  );
}

function withStanding(state: State, standing: Standing): State {
  return { ...state, standing, comment: standing.rating === null ? null : state.comment };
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
