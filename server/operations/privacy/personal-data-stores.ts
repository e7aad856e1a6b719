import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupStore } from '../../../fallbacks/backup-store.ts';
import { type Database, emptyLog } from '../../../fallbacks/clients/sqlite.ts';
import { confined } from '../../../fallbacks/confined.ts';
import type { Outbox } from '../../../fallbacks/outbox.ts';
import type { Order } from '../../../tools/orders/order.ts';
import type { OwnRecords } from '../../../tools/shops/own-records.ts';
import type { FileStore } from '../../conversations/attachments/file-store.ts';
import type { Journal } from '../../conversations/journal.ts';
import type { Insights } from '../../desk/insights/insights.ts';
import type { Reads } from '../../desk/reads.ts';
import type { DataFolder } from '../../settings/data-folder.ts';
import { ROWS } from '../nodes/shared-desk.ts';
import type remnants from './remnants.ts';
import type { Tombstones } from './tombstones.ts';

const REWRITING = { timeMs: 3_600_000, memoryMb: 1_024 };

/** Whole databases that were set aside or left half written, with their logs. */
const STRAY_COPY = /\.db\.(?:damaged|repair)|^journal\.db\.replaced/;

/** Every place but the archive in which Holdline keeps something of a customer. */
export interface PersonalDataStores {
  folder: DataFolder;
  database: Database;
  journal: Journal;
  outbox: Outbox;
  files: FileStore;
  insights: Insights;
  reads: Reads;
  backup: BackupStore<Order>;
  ownStores: OwnRecords[];
  tombstones: Tombstones;
}

/** Erases conversations from every local store. They must already have tombstones. Safe to repeat. */
export async function eraseConversations(stores: PersonalDataStores, ids: string[]): Promise<void> {
  const { database, journal, outbox, files, insights, reads } = stores;
  if (ids.length === 0) return;

  const erase = database.transaction(() => {
    journal.erase(ids);
    outbox.erase(ids, { except: ROWS });
  });
  erase.immediate();
  reads.erase(ids);
  await files.erase(ids);
  await insights.forget(ids);
}

/** Erases orders from the backup store, and deletes the copies of any store that cannot be erased from. */
export async function eraseCopies({ backup, tombstones, folder, files }: PersonalDataStores): Promise<void> {
  const scratch = folder.file('scratch');
  const analyses = (await readdir(scratch).catch(() => [])).map((name) => join(scratch, name));
  // Sorted, so that a database goes before its log: a repair under way must not find it there without one.
  const strays = (await readdir(folder.path)).filter((name) => STRAY_COPY.test(name)).sort();
  for (const path of [...strays.map((name) => folder.file(name)), ...analyses])
    await rm(path, { recursive: true, force: true, maxRetries: 3 });
  await files.removeAbandoned();
  await backup.removeWhere((order) => tombstones.coversOrder(order));
}

/**
 * Erases orders from Holdline's own primary, and says whether any erasure was owed. It rejects if a store does not
 * answer, after trying the others, and the erasure stays owed.
 */
export async function eraseOriginals({ tombstones, ownStores }: PersonalDataStores): Promise<boolean> {
  const owed = tombstones.owedByPrimary();
  if (!owed) return false;

  const results = await Promise.allSettled(ownStores.map((store) => store.erase(owed.isOwed)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  owed.settle();
  return true;
}

/** Empties every store's SQLite log. Returns false while something, such as a snapshot or an analysis, reads one. */
export const emptyLogs = ({ database, insights, backup, ownStores }: PersonalDataStores) =>
  [emptyLog(database), ...[insights, backup, ...ownStores].map((store) => store.emptyLog())].every(Boolean);

/** Rewrites files that still hold erased bytes, once the logs are empty. If it returns true, empty them again. */
export function removeRemnants(
  { folder, tombstones }: PersonalDataStores,
  signal: AbortSignal,
): Promise<boolean> {
  const paths = ['journal.db', 'insights.db', 'backup.db', 'orders.db'].map((name) => folder.file(name));
  return confined<typeof remnants>(
    'server/operations/privacy/remnants',
    { paths, names: tombstones.names() },
    REWRITING,
    signal,
  );
}

/** The changes that the shop has yet to finish, which would be forgotten with their conversations. */
export const openChanges = ({ journal }: PersonalDataStores) =>
  (['todo', 'queued'] as const).flatMap((list) => journal.actions.page(list, -1));
