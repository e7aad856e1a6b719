import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import type { Feed } from '../../fallbacks/feed.ts';

const BATCH_SIZE = 500;
const BATCH_CHARACTERS = 250_000;
const POLL_EVERY_MS = 500;

/** The body of a row that stands for a deleted record, so that the feed can report the deletion. */
export const DELETED = '';

export interface Revised {
  revision: number;
  key: string;
  body: string;
}

/** Follows a table in which every write replaces the row, and so takes a new revision. */
export function revisionFeed<Row extends Revised, T>(
  identity: string,
  database: () => Database,
  table: string,
  recordOf: (row: Row) => T,
): Feed<T> {
  const latest = () =>
    database().prepare<[], number>(`SELECT max(revision) FROM ${table}`).pluck().get() ?? 0;
  function after(revision: number): Row[] {
    const select = database().prepare<[number], Row>(
      `SELECT * FROM ${table} WHERE revision > ? ORDER BY revision`,
    );
    const rows: Row[] = [];
    let characters = 0;
    for (const row of select.iterate(revision)) {
      characters += row.body.length;
      if (rows.push(row) === BATCH_SIZE || characters > BATCH_CHARACTERS) break;
    }
    return rows;
  }
  const changeOf = (row: Row) => ({
    ref: row.key,
    record: row.body === DELETED ? undefined : recordOf(row),
    followed: true,
  });

  return {
    identity,
    position: async () => String(latest()),

    async *scan() {
      let rows = after(0);
      for (let last = rows.at(-1); last; last = rows.at(-1)) {
        yield rows.filter(({ body }) => body !== DELETED).map(changeOf);
        await nextTurn();
        rows = after(last.revision);
      }
    },

    async *follow(position, signal) {
      let revision = Number(position);
      const followed = database();
      // A revision that went back means that the file was replaced by an older one.
      while (database() === followed && latest() >= revision) {
        const startedAtMs = Date.now();
        const rows = after(revision);
        revision = rows.at(-1)?.revision ?? revision;
        const isCaughtUp = revision >= latest();

        yield {
          changes: rows.map(changeOf),
          position: String(revision),
          asOfMs: isCaughtUp ? startedAtMs : undefined,
        };
        await (isCaughtUp ? wait(POLL_EVERY_MS, undefined, { signal }) : nextTurn(undefined, { signal }));
      }
    },
  };
}
