import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { listColumns } from '../lists.ts';
import { type ConversationState, earliestTimer, FOLD_VERSION, nextForBot } from '../state.ts';

/** Identifies a conversation's customer: a signed-in one by id, a guest by the hash of their resume token. */
export type Visitor = { customerId: string } | { tokenHash: string };

/** One row for each conversation, with its folded state and the columns by which it is found. */
export class Summaries {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  record(conversationId: string, state: ConversationState): void {
    const { list, position, assignee, owedSince } = listColumns(conversationId, state);
    const awaitsBot = nextForBot(state) !== undefined;
    const { customerId, tokenHash } = state;

    // Every page that a commit touches is written whole, so the row stays in place and its owner is set only if new.
    this.#sql.run`
      INSERT INTO summaries VALUES (
        ${conversationId}, ${customerId}, ${tokenHash}, ${state.hasMessages}, ${awaitsBot},
        ${earliestTimer(state)}, ${state.wroteAtMs}, ${list}, ${position}, ${assignee}, ${owedSince},
        ${state.latestEventId}, ${FOLD_VERSION}, ${JSON.stringify(state)})
      ON CONFLICT (id) DO UPDATE SET
        has_messages = excluded.has_messages, awaits_bot = excluded.awaits_bot, timer_at = excluded.timer_at,
        wrote_at = excluded.wrote_at, list = excluded.list, position = excluded.position,
        assignee = excluded.assignee, owed_since = excluded.owed_since, latest_event_id = excluded.latest_event_id,
        fold_version = excluded.fold_version, state = excluded.state`;
    this.#sql.run`
      UPDATE summaries SET customer_id = ${customerId}, token_hash = ${tokenHash}
      WHERE id = ${conversationId} AND (customer_id, token_hash) IS NOT (${customerId}, ${tokenHash})`;
  }

  /** The stored state, and the version of the fold that made it. */
  read(conversationId: string) {
    return this.#sql.row<{ version: number; state: string }>`
      SELECT fold_version AS version, state FROM summaries WHERE id = ${conversationId}`;
  }

  erase(conversationIds: string[]): void {
    this.#sql.run`DELETE FROM summaries WHERE id IN (SELECT value FROM json_each(${conversationIds}))`;
  }

  find(visitor: Visitor): string | undefined {
    if ('customerId' in visitor)
      return this.#sql.value`
        SELECT id FROM summaries WHERE customer_id = ${visitor.customerId}
        ORDER BY has_messages DESC, latest_event_id DESC`;
    return this.#sql.value`
      SELECT id FROM summaries WHERE token_hash = ${visitor.tokenHash}
      ORDER BY has_messages DESC, latest_event_id DESC`;
  }

  /** The bot's conversations that have an unanswered message or signal. */
  awaitingBot(): string[] {
    return this.#sql.column`SELECT id FROM summaries WHERE awaits_bot`;
  }

  /** Up to 100 conversations with a workflow whose timer is due, longest overdue first. */
  withTimersDue(nowMs: number): string[] {
    return this.#sql.column`SELECT id FROM summaries WHERE timer_at <= ${nowMs} ORDER BY timer_at LIMIT 100`;
  }

  /** The conversations in which the customer has written since `sinceMs`. */
  writtenToSince(sinceMs: number): string[] {
    return this.#sql.column`SELECT id FROM summaries WHERE wrote_at >= ${sinceMs}`;
  }
}
