import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { END, nextEventId } from '../event-id.ts';
import type { ConversationEvent, EventOf } from '../events.ts';

/** The type of event that leaves a conversation idle, and so does not restart its retention period. */
export const NO_ACTIVITY = 'mention_read';

/** Reads the events across conversations: what has arrived, what was spent, and which conversations are idle. */
export class Activity {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  /** The conversations that have been idle since this id. */
  idleBefore(eventId: string): string[] {
    return this.#sql.column`
      SELECT id FROM summaries WHERE latest_event_id < ${eventId} OR NOT EXISTS (
        SELECT 1 FROM events WHERE conversation_id = summaries.id AND events.id >= ${eventId} AND type != ${NO_ACTIVITY})`;
  }

  isIdleSince(conversationId: string, eventId: string): boolean {
    return (
      this.#sql.value`
        SELECT id FROM events WHERE conversation_id = ${conversationId} AND id >= ${eventId} AND type != ${NO_ACTIVITY}` ===
      undefined
    );
  }

  /** The number of the latest arrival, also if that has been erased. */
  lastArrival(): number {
    return this.#sql.count`SELECT seq FROM sqlite_sequence WHERE name = 'events'`;
  }

  /** Events of all conversations, in the order that this journal got them. */
  arrivedAfter(arrival: number, limit: number) {
    const rows = this.#sql.rows<{ arrival: number; body: string }>`
      SELECT arrival, body FROM events WHERE arrival > ${arrival} AND NOT shadowed ORDER BY arrival LIMIT ${limit}`;
    return rows.map((row) => ({ arrival: row.arrival, event: JSON.parse(row.body) as ConversationEvent }));
  }

  /** The questions that no article answered, across all conversations, newest first. */
  unanswered({ before = END, limit = -1 }): EventOf<'unanswered'>[] {
    const bodies = this.#sql.column`
      SELECT body FROM events WHERE type = 'unanswered' AND id < ${before} AND NOT shadowed
      ORDER BY id DESC LIMIT ${limit}`;
    return bodies.map((body) => JSON.parse(body));
  }

  /** The model tokens of each turn, draft and summary since `sinceMs`, with the customer's network for a turn. */
  tokensSince(sinceMs: number) {
    return this.#sql.rows<{ at: string; tokens: number; network: string | null }>`
      SELECT body ->> 'at' AS at, (body ->> '$.trace.tokens.input') + (body ->> '$.trace.tokens.output') AS tokens,
        (SELECT state ->> '$.sender.network' FROM summaries
          WHERE summaries.id = conversation_id AND type = 'turn') AS network
      FROM events WHERE type IN ('turn', 'assist') AND id > ${nextEventId('', sinceMs)} AND tokens > 0`;
  }
}
