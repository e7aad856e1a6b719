import { type Sql, sqlOn } from '../../fallbacks/clients/sql.ts';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import type { List } from '../protocol/desk.ts';
import type { Priority } from '../protocol/triage.ts';
import { END } from './event-id.ts';
import type { ConversationState } from './state.ts';

/** Whether a conversation appears in the desk's lists. One that was only opened does not. */
export const isListed = (state: ConversationState) => state.hasMessages || state.case !== undefined;

export function listOf({ personWanted, owner, isResolved }: ConversationState): List {
  if (personWanted) return 'waiting';
  if (owner === 'human') return 'assigned';
  return isResolved ? 'resolved' : 'bot';
}

/** What a position in the queue starts with. An event id starts with a digit, which sorts between `-` and `_`. */
const RANKS: Record<Priority, string> = { urgent: '*', high: '-', normal: '', low: '_' };

/** The position in the queue of a case that joined it at `eventId`: by priority, and then by time. */
export const queuePosition = (priority: Priority, eventId = '') => RANKS[priority] + eventId;

export function positionOf(conversationId: string, state: ConversationState): string {
  const inQueue = queuePosition(state.priority, state.case?.queuedAs ?? state.case?.id);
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

/** `after` is the position of the last conversation on the page before. */
interface Paging {
  after?: string;
  limit?: number;
}

/** The ids of the conversations in each of the desk's lists. Every read here follows an index. */
export class Lists {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  /** A page of a list: the queue from its front, and any other list from its newest message. */
  page(list: List, { after, limit = -1 }: Paging = {}): string[] {
    if (list === 'waiting')
      return this.#sql.column`
        SELECT id FROM summaries WHERE list = 'waiting' AND position > ${after ?? ''} ORDER BY position LIMIT ${limit}`;
    return this.#sql.column`
      SELECT id FROM summaries WHERE list = ${list} AND position < ${after ?? END}
      ORDER BY position DESC LIMIT ${limit}`;
  }

  assignedTo(staffId: string, { after = END, limit = -1 }: Paging = {}): string[] {
    return this.#sql.column`
      SELECT id FROM summaries WHERE assignee = ${staffId} AND position < ${after}
      ORDER BY position DESC LIMIT ${limit}`;
  }

  count(list: List, upToPosition = END): number {
    return this.#sql
      .count`SELECT count(*) FROM summaries WHERE list = ${list} AND position <= ${upToPosition}`;
  }

  /** How many conversations from this network are in the queue. */
  waitingFrom(network: string): number {
    return this.#sql.count`
      SELECT count(*) FROM summaries INDEXED BY summaries_waiting_by_network
      WHERE list = 'waiting' AND state ->> '$.sender.network' = ${network}`;
  }

  /** How many conversations each member of staff has, if any. */
  loads(): Map<string, number> {
    const loads = this.#sql.rows<{ assignee: string; load: number }>`
      SELECT assignee, count(*) AS load FROM summaries WHERE assignee IS NOT NULL GROUP BY assignee`;
    return new Map(loads.map(({ assignee, load }) => [assignee, load]));
  }

  /** Up to 20 conversations whose customer has waited for a person since `atMs` and has not been told of the delay. */
  waitingSince(atMs: number): string[] {
    return this.#sql
      .column`SELECT id FROM summaries WHERE owed_since <= ${atMs} ORDER BY owed_since LIMIT 20`;
  }
}
