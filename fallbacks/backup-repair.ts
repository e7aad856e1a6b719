/** Replaces a damaged backup file with one that holds whatever can still be read. The primary may be down. */
import { existsSync, renameSync } from 'node:fs';
import { setImmediate as nextTick } from 'node:timers/promises';
import { Records } from './backup-records.ts';
import type { BackupStore } from './backup-store.ts';
import { COLUMNS, PAGE_ROWS, prepare, type Row } from './backup-tables.ts';
import { type Database, openDatabase, removeDatabase } from './clients/sqlite.ts';
import { tryOr } from './try-or.ts';

const LAST_ROWID = 2 ** 40;

export const repairPathOf = (path: string) => `${path}.repair`;

/** Yields the readable rows of a damaged table in pages, skipping past a bad page in growing strides. */
function* readableRows(database: Database): Iterable<Row[]> {
  let after = 0;
  for (let stride = 1; after < LAST_ROWID; ) {
    const rows: Row[] = [];
    const isWhole = tryOr(() => {
      const page = `SELECT ${COLUMNS}, read_at AS asOfMs FROM records WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS}`;
      for (const row of database.prepare<[number], Row>(page).iterate(after)) rows.push(row);
      return true;
    }, false);
    yield rows;
    if (isWhole && rows.length < PAGE_ROWS) return;

    const last = rows.at(-1)?.rowid ?? 0;
    stride = last > after ? 1 : stride * 1.1;
    after = last > after ? last : after + Math.floor(stride);
  }
}

async function salvage<T>(from: Records<T>, to: Records<T>, signal: AbortSignal): Promise<void> {
  // Read first, so that no record is taken to be newer than it is. Without it, each is as old as its own read.
  const checkpoint = tryOr(() => from.sql.checkpoint.get(), undefined);
  const copy = to.sql.database.transaction((rows: Row[]) => {
    for (const { rowid: _rowid, ref, body, ...marks } of rows) {
      const record = tryOr((): T => {
        const parsed = JSON.parse(body);
        to.keyOf(parsed);
        return parsed;
      }, undefined);
      if (record && ref) to.put(ref, record, { ...marks, loose: checkpoint ? marks.loose : 1 });
    }
  });

  for (const rows of readableRows(from.sql.database)) {
    copy(rows);
    await nextTick();
    signal.throwIfAborted();
  }
  if (checkpoint) to.sql.setCheckpoint.run({ ...checkpoint, mustScan: 1 });
  for (const { feed, body } of tryOr(() => from.sql.losses.all(), [])) to.sql.setLoss.run(feed, body);
}

/** Rebuilds a backup from its readable rows. The damaged file serves until then; the mirror refills the rest. */
export async function repairBackup<T>(
  store: BackupStore<T>,
  path: string,
  signal: AbortSignal,
): Promise<void> {
  const { records } = store;
  const repairPath = repairPathOf(path);
  const repaired = openDatabase(repairPath);

  try {
    await salvage(records, new Records(prepare(repaired), records.kind), signal).finally(() =>
      repaired.close(),
    );
    if (!existsSync(repairPath)) throw new Error('an erasure has deleted the repaired copy');
    store.close();
    removeDatabase(path);
    renameSync(repairPath, path);
  } finally {
    removeDatabase(repairPath);
    if (!records.sql.database.open && !signal.aborted) store.moveTo(openDatabase(path));
  }
  // An erasure may have come to a record just after it was copied.
  await store.removeWhere(records.kind.isExcluded);
}
