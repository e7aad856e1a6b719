import { columnsOf, type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { waitsForStaff } from '../../protocol/change-stages.ts';
import type { ChangeList } from '../../protocol/changes.ts';
import { isCard, isPending } from '../actions.ts';
import { END } from '../event-id.ts';
import type { EventOf } from '../events.ts';

const MIGRATIONS = [
  `CREATE TABLE actions (
     id TEXT PRIMARY KEY,
     conversation_id TEXT NOT NULL,
     event_id TEXT NOT NULL,
     list TEXT,
     expires_at TEXT
   );
   CREATE INDEX actions_by_event ON actions (event_id);
   CREATE INDEX actions_by_list ON actions (list, event_id) WHERE list IS NOT NULL;
   CREATE INDEX actions_by_expiry ON actions (expires_at) WHERE expires_at IS NOT NULL;`,
];

function prepare(database: Database) {
  migrate(database, 'actions', MIGRATIONS);
  const column = columnsOf(database);
  const latest = <Parameters extends unknown[]>(rest: string) =>
    column<Parameters>(
      `SELECT body FROM actions JOIN events
         ON events.conversation_id = actions.conversation_id AND events.id = event_id WHERE ${rest}`,
    );

  return {
    record: database.prepare<[string, string, string, string | null, string | null]>(
      'REPLACE INTO actions VALUES (?, ?, ?, ?, ?)',
    ),
    erase: database.prepare<[string]>(
      'DELETE FROM actions WHERE conversation_id IN (SELECT value FROM json_each(?))',
    ),
    byId: latest<[string]>('actions.id = ?'),
    all: latest<[string, number]>('event_id < ? ORDER BY event_id DESC LIMIT ?'),
    listed: latest<[string, string, number]>('list = ? AND event_id < ? ORDER BY event_id DESC LIMIT ?'),
    pendingOn: latest<[string]>(`list IS NOT NULL AND body ->> '$.action.change.orderId' = ?`),
    expired: latest<[string]>('expires_at <= ? ORDER BY expires_at LIMIT 100'),
    count: column<[string], number>('SELECT count(*) FROM actions WHERE list = ?'),
  };
}

const parse = (body: string): EventOf<'action'> => JSON.parse(body);

/** Finds the latest step of each action, across conversations. Like a summary, it is rebuilt from the events. */
export class ActionIndex {
  readonly #sql: ReturnType<typeof prepare>;

  constructor(database: Database) {
    this.#sql = prepare(database);
  }

  /** Records an action's latest step. The journal calls it with each action's events in order. */
  record({ id, conversationId, action }: EventOf<'action'>): void {
    const list = waitsForStaff(action) ? 'todo' : action.stage === 'queued' ? 'queued' : null;
    this.#sql.record.run(action.id, conversationId, id, list, isCard(action) ? action.expiresAt : null);
  }

  erase(conversationIds: string[]): void {
    this.#sql.erase.run(JSON.stringify(conversationIds));
  }

  latest(actionId: string): EventOf<'action'> | undefined {
    return this.#sql.byId.all(actionId).map(parse)[0];
  }

  /** A page of actions' latest steps, newest first. `after` is the id of the last event on the page before. */
  page(list: ChangeList, limit: number, after = END): EventOf<'action'>[] {
    return (list === 'all' ? this.#sql.all.all(after, limit) : this.#sql.listed.all(list, after, limit)).map(
      parse,
    );
  }

  /** The confirmed changes to an order that have not ended, in whichever conversation. */
  pendingOn(orderId: string): EventOf<'action'>[] {
    return this.#sql.pendingOn
      .all(orderId)
      .map(parse)
      .filter(({ action }) => isPending(action));
  }

  count(list: Exclude<ChangeList, 'all'>): number {
    return this.#sql.count.get(list) ?? 0;
  }

  /** Up to 100 open cards that have expired. */
  expired(nowMs: number): EventOf<'action'>[] {
    return this.#sql.expired.all(new Date(nowMs).toISOString()).map(parse);
  }
}
