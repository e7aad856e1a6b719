import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { columnsOf } from '../../fallbacks/clients/sqlite.ts';
import type { List } from '../protocol/desk.ts';
import { END } from './event-id.ts';
import type { ConversationState } from './state.ts';

/** Whether a conversation appears in the desk's lists. One that was only opened does not. */
export const isListed = (state: ConversationState) => state.hasMessages || state.case !== undefined;

export function listOf({ personWanted, owner, isResolved }: ConversationState): List {
  if (personWanted) return 'waiting';
  if (owner === 'human') return 'assigned';
  return isResolved ? 'resolved' : 'bot';
}

export function positionOf(conversationId: string, state: ConversationState): string {
  const inQueue = state.case?.queuedAs ?? state.case?.id;
  return `${(state.personWanted ? inQueue : state.latest?.at) ?? ''} ${conversationId}`;
}

/** The columns of a summary that the lists are read by. */
export function listColumns(conversationId: string, state: ConversationState) {
  const { case: open, personWanted } = state;
  const mayBecomeLate = open && !open.isToldOfDelay && (personWanted || !open.hasReply);

  return {
    list: isListed(state) ? listOf(state) : null,
    position: positionOf(conversationId, state),
    assignee: open?.assignee?.id ?? null,
    owedSince: (mayBecomeLate ? open.owedSinceMs : undefined) ?? null,
  };
}

function prepare(database: Database) {
  const column = columnsOf(database);
  const ids = <Parameters extends unknown[]>(rest: string) =>
    column<Parameters>(`SELECT id FROM summaries WHERE ${rest}`);

  return {
    oldest: ids<[string, number]>("list = 'waiting' AND position > ? ORDER BY position LIMIT ?"),
    newest: ids<[string, string, number]>('list = ? AND position < ? ORDER BY position DESC LIMIT ?'),
    assigned: ids<[string, string, number]>('assignee = ? AND position < ? ORDER BY position DESC LIMIT ?'),
    late: ids<[number]>('owed_since <= ? ORDER BY owed_since LIMIT 20'),
    upTo: column<[string, string], number>('SELECT count(*) FROM summaries WHERE list = ? AND position <= ?'),
    waitingFrom: column<[string], number>(
      `SELECT count(*) FROM summaries INDEXED BY summaries_waiting_by_network
         WHERE list = 'waiting' AND state ->> '$.sender.network' = ?`,
    ),
    loads: database
      .prepare<[], [string, number]>(
        'SELECT assignee, count(*) FROM summaries WHERE assignee IS NOT NULL GROUP BY assignee',
      )
      .raw(),
  };
}

/** `after` is the position of the last conversation on the page before. */
interface Paging {
  after?: string;
  limit?: number;
}

/** The ids of the conversations in each of the desk's lists. Every read here follows an index. */
export class Lists {
  readonly #sql: ReturnType<typeof prepare>;

  constructor(database: Database) {
    this.#sql = prepare(database);
  }

  /** A page of a list: the queue from its front, and any other list from its newest message. */
  page(list: List, { after, limit = -1 }: Paging = {}): string[] {
    return list === 'waiting'
      ? this.#sql.oldest.all(after ?? '', limit)
      : this.#sql.newest.all(list, after ?? END, limit);
  }

  assignedTo(staffId: string, { after = END, limit = -1 }: Paging = {}): string[] {
    return this.#sql.assigned.all(staffId, after, limit);
  }

  count(list: List, upToPosition = END): number {
    return this.#sql.upTo.get(list, upToPosition) ?? 0;
  }

  /** How many conversations from this network are in the queue. */
  waitingFrom(network: string): number {
    return this.#sql.waitingFrom.get(network) ?? 0;
  }

  /** How many conversations each member of staff has, if any. */
  loads(): Map<string, number> {
    return new Map(this.#sql.loads.all());
  }

  /** Up to 20 conversations whose customer has waited for a person since `atMs` and has not been told of the delay. */
  waitingSince(atMs: number): string[] {
    return this.#sql.late.all(atMs);
  }
}
