import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';

/** How many conversations one read of what is due gives. The rest follow in later reads. */
const DUE_AT_ONCE = 50;

/** What the desk's timers look for. Each read follows an index, and its cost does not grow with the cases that last. */
export class Cases {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  /** The ids of the staff who have a conversation. It steps through the index from one person to the next. */
  holders(): string[] {
    return this.#sql.column`
      WITH RECURSIVE holders (id) AS (
        SELECT min(assignee) FROM summaries WHERE assignee IS NOT NULL
        UNION ALL
        SELECT (SELECT min(assignee) FROM summaries WHERE assignee > holders.id) FROM holders WHERE id IS NOT NULL)
      SELECT id FROM holders WHERE id IS NOT NULL`;
  }

  /** Some of a person's conversations, snoozed or not. */
  someHeldBy(staffId: string): string[] {
    return this.#sql.column`SELECT id FROM summaries WHERE assignee = ${staffId} LIMIT ${DUE_AT_ONCE}`;
  }

  /** The first `limit` of the conversations that a person has claimed or been assigned, and has not answered. */
  provisionalOf(staffId: string, limit = DUE_AT_ONCE): string[] {
    return this.#sql.column`SELECT id FROM summaries WHERE provisional_for = ${staffId} LIMIT ${limit}`;
  }

  /** Some of the snoozed conversations whose time has come. */
  toWake(nowMs: number): string[] {
    return this.#sql.column`
      SELECT id FROM summaries WHERE snoozed_until <= ${nowMs} ORDER BY snoozed_until LIMIT ${DUE_AT_ONCE}`;
  }

  /** Some of the conversations whose resolve could be undone until `atMs` or earlier, and is not final yet. */
  toResolve(atMs: number): string[] {
    return this.#sql.column`
      SELECT id FROM summaries WHERE undo_until <= ${atMs} ORDER BY undo_until LIMIT ${DUE_AT_ONCE}`;
  }
}
