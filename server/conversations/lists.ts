import { type Sql, sqlOn } from '../../fallbacks/clients/sql.ts';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import type { List } from '../protocol/desk.ts';
import type { Priority } from '../protocol/triage.ts';
import type { ConversationState } from './state.ts';

/** Whether a conversation appears in the desk's lists. One that was only opened does not. */
export const isListed = (state: ConversationState) => state.hasMessages || state.case !== undefined;

export function listOf({ personWanted, owner, isResolved, resolving, case: open }: ConversationState): List {
  if (resolving) return 'resolved';
  if (personWanted) return 'waiting';
  if (owner === 'human') return open?.snooze ? 'snoozed' : 'assigned';
  return isResolved ? 'resolved' : 'bot';
}

/** What a position in the queue starts with. An event id starts with a digit, which sorts between `-` and `_`. */
const RANKS: Record<Priority, string> = { urgent: '*', high: '-', normal: '', low: '_' };

/** The position in the queue of a case that joined it at `eventId`: by priority, and then by time. */
export const queuePosition = (priority: Priority, eventId = '') => RANKS[priority] + eventId;

/** A conversation's case as staff see it: none from the moment that they resolve it. */
export const openCaseOf = (state: ConversationState) => (state.resolving ? undefined : state.case);

export function positionOf(conversationId: string, state: ConversationState): string {
  const inQueue = queuePosition(state.priority, state.case?.queuedAs ?? state.case?.id);
  // A case that wakes comes to the top, as a new message would bring it.
  const changedAt = [state.latest?.at ?? '', state.case?.woke?.at ?? ''].sort().at(-1);
  return `${listOf(state) === 'waiting' ? inQueue : changedAt} ${conversationId}`;
}

/** The columns of a summary that the lists are read by. */
export function listColumns(conversationId: string, state: ConversationState) {
  const { personWanted } = state;
  const open = openCaseOf(state);
  // The notice of a delay is for a chat. Nobody who wrote by email expects a reply within minutes.
  const mayBecomeLate =
    state.channel !== 'email' && open && !open.isToldOfDelay && (personWanted || !open.hasReply);

  return {
    list: isListed(state) ? listOf(state) : null,
    position: positionOf(conversationId, state),
    assignee: open?.assignee?.id ?? null,
    owedSince: (mayBecomeLate ? open.owedSinceMs : undefined) ?? null,
  };
}

/** The ids of the conversations in each of the desk's lists. Every read here follows an index. */
export class Lists {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  /** The front of the queue, in order. */
  queue(limit: number): string[] {
    return this.#sql
      .column`SELECT id FROM summaries WHERE list = 'waiting' ORDER BY position LIMIT ${limit} + 0`;
  }

  assignedTo(staffId: string): string[] {
    return this.#sql.column`SELECT id FROM summaries WHERE assignee = ${staffId} AND +list = 'assigned'`;
  }

  count(list: List): number {
    return this.#sql.count`SELECT count(*) FROM summaries WHERE list = ${list}`;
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
