import type { BackupStore } from '../../fallbacks/backup-store.ts';
import type { Outbox } from '../../fallbacks/outbox.ts';
import { type Database, emptyLog } from '../../fallbacks/sqlite.ts';
import type { Order } from '../../tools/orders/order.ts';
import { ROWS } from '../cluster/shared-desk.ts';
import type { Journal } from '../conversations/journal.ts';
import type { Insights } from '../desk/insights/insights.ts';
import type { Reads } from '../desk/reads.ts';
import type { FileStore } from '../files/file-store.ts';
import type { Tombstones } from './tombstones.ts';

/** Every place in the data folder that holds something of a customer. */
export interface Holdings {
  database: Database;
  journal: Journal;
  outbox: Outbox;
  files: FileStore;
  insights: Insights;
  reads: Reads;
  backup: BackupStore<Order>;
  tombstones: Tombstones;
}

/** Safe to repeat. The conversations must have their tombstones by now. */
export async function eraseConversations(holdings: Holdings, ids: string[]): Promise<void> {
  const { database, journal, outbox, files, insights, reads } = holdings;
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

export const eraseOrders = ({ backup, tombstones }: Holdings) =>
  backup.removeWhere((order) => tombstones.coversOrder(order));

/** The last step of an erasure. False while something, such as a backup or an analysis, reads one of the files. */
export const emptyLogs = ({ database, insights, backup }: Holdings) =>
  [emptyLog(database), insights.emptyLog(), backup.emptyLog()].every(Boolean);

/** The changes that the shop has yet to finish, which would be forgotten with their conversations. */
export const openChanges = ({ journal }: Holdings) =>
  (['todo', 'queued'] as const).flatMap((list) => journal.actions.page(list, -1));
