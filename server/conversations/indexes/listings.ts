import type { Statement } from 'better-sqlite3';
import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { type List, listSchema } from '../../protocol/desk.ts';
import { type Channel, channelSchema } from '../../protocol/mail.ts';
import type { Priority } from '../../protocol/triage.ts';
import { PRIORITIES } from '../../protocol/triage-limits.ts';
import { END } from '../event-id.ts';
import { listColumns, openCaseOf } from '../lists.ts';
import type { ConversationState } from '../state.ts';

/** The tag under which every listed conversation has a row. */
const ANY_TAG = '';

/** Marks a cursor into all the lists that is still within the queue. */
const IN_QUEUE = 'queue:';

const SUGGESTED_TAGS = 20;

export interface Selection {
  list: List | 'all';
  assignee?: string;
  tag?: string;
  priority?: Priority;
  channel?: Channel;
  /** Keeps those that have been owed a reply since this time or earlier. */
  owedSinceMs?: number;
}

interface Listed {
  id: string;
  position: string;
}

/**
 * The query for a page of the queue, or of other lists. Each list, priority and channel that is wanted is one range of an
 * index, already in order, and SQLite merges the ranges as it reads. So a page costs the same however few rows match.
 */
export function pageQuery(
  lists: List[],
  { assignee, priority, channel, owedSinceMs }: Omit<Selection, 'list'>,
) {
  const isQueue = lists.includes('waiting');
  const isOverdue = owedSinceMs !== undefined;
  const index = isOverdue ? 'listings_owed' : assignee ? 'listings_by_assignee' : 'listings_in_order';
  const conditions = [
    'tag = :tag',
    isQueue ? 'position > :after' : 'position < :after',
    ...(assignee ? ['assignee = :assignee'] : []),
    ...(isOverdue ? ['owed_since <= :owedSinceMs'] : []),
  ].join(' AND ');

  // Only the schemas' own values are spliced in.
  const priorities = PRIORITIES.filter((one) => one === (priority ?? one));
  const channels = channelSchema.options.filter((one) => one === (channel ?? one));
  const ranges = lists.flatMap((list) =>
    priorities.flatMap((rank) =>
      channels.map(
        (way) => `SELECT id, position FROM listings INDEXED BY ${index}
          WHERE list = '${list}' AND priority = '${rank}' AND channel = '${way}' AND ${conditions}`,
      ),
    ),
  );
  return `${ranges.join(' UNION ALL ')} ORDER BY position ${isQueue ? 'ASC' : 'DESC'} LIMIT :limit + 0`;
}

/**
 * The index of the inbox's filters. A listed conversation has one row for each of its tags, and one for none.
 * Triggers delete them with its summary, and count the uses of each tag.
 */
export class Listings {
  readonly #database: Database;
  readonly #sql: Sql;
  readonly #queries = new Map<string, Statement<[object], Listed>>();

  constructor(database: Database) {
    this.#database = database;
    this.#sql = sqlOn(database);
  }

  record(id: string, state: ConversationState): void {
    const { list, position, assignee } = listColumns(id, state);
    const owedSinceMs = openCaseOf(state)?.owedSinceMs;
    const tags = list ? [ANY_TAG, ...state.tags] : [];

    this.#sql
      .run`DELETE FROM listings WHERE id = ${id} AND tag NOT IN (SELECT value FROM json_each(${tags}))`;
    for (const tag of tags)
      this.#sql.run`
        INSERT INTO listings VALUES (
          ${id}, ${tag}, ${list}, ${state.priority}, ${state.channel}, ${position}, ${assignee}, ${owedSinceMs})
        ON CONFLICT DO UPDATE SET (list, priority, channel, position, assignee, owed_since) = (
          excluded.list, excluded.priority, excluded.channel, excluded.position, excluded.assignee, excluded.owed_since)`;
  }

  /** A page of conversations: the queue from its front, another list from its newest, and `all` as the queue and then the rest. */
  page({ list, ...filter }: Selection, after: string | undefined, size: number) {
    const others = listSchema.options.filter((one) => one !== 'waiting' && (list === 'all' || list === one));
    const mark = list === 'all' ? IN_QUEUE : '';
    const isInQueue = (list === 'all' || list === 'waiting') && (after ?? mark).startsWith(mark);

    const queue = isInQueue ? this.#read(['waiting'], filter, after?.slice(mark.length) ?? '', size + 1) : [];
    const rest = this.#read(others, filter, isInQueue ? END : (after ?? END), size + 1 - queue.length);
    const rows = [...queue.map(({ id, position }) => ({ id, position: mark + position })), ...rest];
    return {
      ids: rows.slice(0, size).map(({ id }) => id),
      next: (rows.length > size ? rows[size - 1]?.position : undefined) ?? null,
    };
  }

  /** The 20 most used tags that hold this text. */
  tagsInUse(text: string) {
    return this.#sql.rows<{ tag: string; conversations: number }>`
      SELECT tag, uses AS conversations FROM tag_uses WHERE instr(tag, ${text}) ORDER BY uses DESC, tag
      LIMIT ${SUGGESTED_TAGS}`;
  }

  #read(lists: List[], filter: Omit<Selection, 'list'>, after: string, limit: number): Listed[] {
    if (lists.length === 0) return [];

    const text = pageQuery(lists, filter);
    const query = this.#queries.get(text) ?? this.#database.prepare<[object], Listed>(text);
    this.#queries.set(text, query);
    return query.all({ ...filter, tag: filter.tag ?? ANY_TAG, after, limit });
  }
}
