/** The chat's state, as a pure reducer over updates. */
import type {
  Activity,
  Attachment,
  Message,
  Opened,
  Owner,
  Page,
  RefusalCode,
  Standing,
} from '../../../server/protocol/chat.ts';
import type { Form } from '../../../server/protocol/message.ts';
import { withoutSuperseded } from './actions.ts';
import { masked } from './masked.ts';

/** Why something did not happen: the server's reason, or the widget's own. */
export type Problem = RefusalCode | 'unanswered' | 'too_many_files' | 'file_lost' | 'too_old';

export type Connection =
  { kind: 'connecting' } | { kind: 'open' } | { kind: 'refused'; problem: Problem; cause?: string };

/** A message being written. Its files have the widget's own ids until they are uploaded. */
export interface Draft {
  text: string;
  files: Attachment[];
}

/** A message that the server has not acknowledged. One with a problem is sent again only if the customer asks. */
export interface Unsent extends Draft {
  clientId: string;
  writtenAtMs: number;
  problem?: Problem;
}

/** The one-line forms. */
export type Field = 'email' | 'comment' | 'code';

export interface State extends Page {
  connection: Connection;
  conversationId: string | null;
  owner: Owner;
  standing: Standing;
  /** The comment that was sent with the rating. The server does not send it back. */
  comment: string | null;
  activity: Activity | null;
  /** The latest message from the other side, for a screen reader to say once. */
  announced: Message | null;
  /** The newest message that the customer has seen in any tab; `null` if this browser cannot tell. */
  readId: string | null;
  unsent: Unsent[];
  draft: Draft;
  fields: Record<Field, string>;
  /** A reply's form as the customer has changed it, with that reply's id. */
  edited: { id: string; form: Form } | null;
}

export type Update =
  | { kind: 'opened'; opened: Opened }
  | { kind: 'down'; refusal?: RefusalCode; cause?: string }
  | { kind: 'created'; message: Message }
  | { kind: 'listed'; page: Page }
  | { kind: 'activity'; activity: Activity | null }
  | { kind: 'owner'; owner: Owner }
  | { kind: 'standing'; standing: Standing }
  | { kind: 'commented'; comment: string }
  | { kind: 'read'; id: string }
  | { kind: 'drafted'; draft: Partial<Draft> }
  | { kind: 'filled'; field: Field; text: string }
  | { kind: 'edited'; id: string; form: Form }
  | { kind: 'written'; message: Unsent }
  | { kind: 'failed'; clientId: string; problem: Problem }
  | { kind: 'discarded'; clientId: string }
  | { kind: 'acknowledged'; clientId: string; id: string; at: string; files: Attachment[] };

export const EMPTY_DRAFT: Draft = { text: '', files: [] };

export const INITIAL_STATE: State = {
  activity: null,
  connection: { kind: 'connecting' },
  conversationId: null,
  owner: 'bot',
  standing: {
    place: null,
    staffName: null,
    asksEmail: false,
    mayResumeBot: false,
    isResolved: false,
    rating: null,
    code: null,
  },
  comment: null,
  messages: [],
  hasMore: false,
  announced: null,
  readId: null,
  unsent: [],
  draft: EMPTY_DRAFT,
  fields: { email: '', comment: '', code: '' },
  edited: null,
};

export function reduce(state: State, update: Update): State {
  switch (update.kind) {
    case 'opened':
      return withOpened(state, update.opened);
    case 'down': {
      const problem = update.refusal;
      return {
        ...state,
        activity: null,
        connection: problem ? { kind: 'refused', problem, cause: update.cause } : { kind: 'connecting' },
      };
    }
    case 'created': {
      const { message } = update;
      const announced = message.author === 'customer' ? state.announced : message;
      const endsActivity = message.replyTo || message.author === 'human';
      return withMessages({ ...state, activity: endsActivity ? null : state.activity, announced }, [message]);
    }
    case 'listed':
      return withMessages({ ...state, hasMore: update.page.hasMore }, update.page.messages);
    case 'activity': {
      // The backup answers faster than anyone can read, so its sign stays until there is other news.
      const isTooSoon = state.activity === 'checking_backup' && update.activity === 'thinking';
      return isTooSoon ? state : { ...state, activity: update.activity };
    }
    case 'owner': {
      // The bot may have begun its turn before the news that it has the conversation arrives.
      const isBotAtWork = update.owner === 'bot' && state.activity !== 'typing';
      return { ...state, activity: isBotAtWork ? state.activity : null, owner: update.owner };
    }
    case 'standing':
      return withStanding(state, update.standing);
    case 'commented':
      return { ...state, comment: update.comment, fields: { ...state.fields, comment: '' } };
    case 'read':
      return update.id > (state.readId ?? '') ? { ...state, readId: update.id } : state;
    case 'drafted':
      return { ...state, draft: { ...state.draft, ...update.draft } };
    case 'filled':
      return { ...state, fields: { ...state.fields, [update.field]: update.text } };
    case 'edited':
      return { ...state, edited: update };
    case 'written':
      return withUnsent(state, update.message);
    case 'failed': {
      const message = state.unsent.find(({ clientId }) => clientId === update.clientId);
      return message ? withUnsent(state, { ...message, problem: update.problem }) : state;
    }
    case 'discarded':
      return { ...state, unsent: state.unsent.filter(({ clientId }) => clientId !== update.clientId) };
    case 'acknowledged': {
      // A repeat is acknowledged but not broadcast again, so the acknowledgement alone must show it as sent.
      const { clientId, id, at, files } = update;
      const sent = state.unsent.find((each) => each.clientId === clientId);
      if (!sent) return state;
      const { text } = masked(sent, state);
      return withMessages(state, [{ id, at, clientId, author: 'customer', text, files }]);
    }
  }
}

/** How many messages have come since the customer last looked, or wrote from any device. */
export function unreadCount({ messages, readId }: State): number {
  const shown = withoutSuperseded(messages);
  const seen = shown.findLastIndex(({ id, author }) => author === 'customer' || id <= (readId ?? ''));
  return shown.length - 1 - seen;
}

function withUnsent(state: State, message: Unsent): State {
  // Another tab's word that it wrote this can come after the server's word that it has it.
  if (state.messages.some(({ clientId }) => clientId === message.clientId)) return state;

  const others = state.unsent.filter(({ clientId }) => clientId !== message.clientId);
  return { ...state, unsent: [...others, message].sort((a, b) => a.writtenAtMs - b.writtenAtMs) };
}

function withOpened(state: State, { conversationId, owner, standing, messages, hasMore }: Opened): State {
  const isSame = conversationId === state.conversationId;
  // What is on screen stays only if the page joins it. Otherwise a gap would hide between the two.
  const joins = isSame && state.messages.some(({ id }) => id === messages[0]?.id);
  const history = joins ? {} : { messages: [], hasMore };

  const lastSeenId = state.messages.findLast(({ author }) => author !== 'customer')?.id ?? '';
  const missed = messages.findLast(({ id, author }) => isSame && author !== 'customer' && id > lastSeenId);
  const announced = missed ?? state.announced;
  // In a browser that is new to the conversation, its history is not news.
  const readId = state.readId ?? messages.at(-1)?.id ?? '';

  return withMessages(
    {
      ...withStanding(state, standing),
      ...history,
      conversationId,
      owner,
      announced,
      readId,
      connection: { kind: 'open' },
    },
    messages,
  );
}

function withStanding(state: State, standing: Standing): State {
  const isSameCode = standing.code?.expiresAt === state.standing.code?.expiresAt;
  return {
    ...state,
    standing,
    comment: standing.rating === null ? null : state.comment,
    fields: isSameCode ? state.fields : { ...state.fields, code: '' },
  };
}

function withMessages(state: State, arrived: Message[]): State {
  // A message that was sent again to another node may have had two ids.
  const byId = new Map(
    [...state.messages, ...arrived].map((message) => [message.clientId ?? message.id, message]),
  );
  const stored = new Set(arrived.map(({ clientId }) => clientId));

  return {
    ...state,
    messages: [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    unsent: state.unsent.filter(({ clientId }) => !stored.has(clientId)),
  };
}
