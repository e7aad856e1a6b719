import { setTimeout as wait } from 'node:timers/promises';
import type { Feed } from '../../fallbacks/feed.ts';
import type { Database } from '../../fallbacks/sqlite.ts';

const BATCH_SIZE = 500;
const POLL_EVERY_MS = 500;

export interface Revised {
  revision: number;
  key: string;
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
  const after = (revision: number) =>
    database()
      .prepare<[number], Row>(
        `SELECT * FROM ${table} WHERE revision > ? ORDER BY revision LIMIT ${BATCH_SIZE}`,
      )
      .all(revision);
  const changeOf = (row: Row) => ({ ref: row.key, record: recordOf(row), followed: true });

  return {
    identity,
    position: async () => String(latest()),

    async *scan() {
      let rows = after(0);
      for (let last = rows.at(-1); last; last = rows.at(-1)) {
        yield rows.map(changeOf);
        rows = after(last.revision);
      }
    },

    async *follow(position, signal) {
      let revision = Number(position);
      // A revision that went back means that the file was replaced by an older one.
      while (latest() >= revision) {
        const startedAtMs = Date.now();
        const rows = after(revision);
        const isCaughtUp = rows.length < BATCH_SIZE;
        revision = rows.at(-1)?.revision ?? revision;

        yield {
          changes: rows.map(changeOf),
          position: String(revision),
          asOfMs: isCaughtUp ? startedAtMs : undefined,
        };
        if (isCaughtUp) await wait(POLL_EVERY_MS, undefined, { signal });
      }
    },
  };
}
