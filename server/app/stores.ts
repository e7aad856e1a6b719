/** Opens the order stores that the settings name. None of these functions waits for a connection. */
import type { Logger } from 'pino';
import type { Loss } from '../../fallbacks/backup-store.ts';
import { openCopy, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { Backup } from '../../tools/backup.ts';
import { lagging } from '../../tools/orders/copies.ts';
import type { Order } from '../../tools/orders/order.ts';
import { ORDER_TERMS, type OrderSource, type OwnStore, type Primary } from '../../tools/orders/store.ts';
import { EmbeddedOrders } from '../../tools/shops/embedded.ts';
import { MongoOrders } from '../../tools/shops/mongo/own-store.ts';
import { embeddedRecords, mongoRecords, type OwnRecords } from '../../tools/shops/own-records.ts';
import { type Pace, usualPace } from '../../tools/shops/pace.ts';
import { openSource } from '../../tools/shops/sources.ts';
import { Tombstones } from '../operations/privacy/tombstones.ts';
import { type DataFolder, DESK_FILE } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';

export interface RemoteBackup {
  source: OrderSource;
  pace: Pace;
}

export function primaryNameOf({ mongo, orders }: Settings): string {
  return orders.primary?.type ?? (mongo ? 'mongodb' : 'embedded');
}

/** Opens Holdline's own store, which an import fills. Beside a primary of the shop's own, it holds only products. */
export function openOwnStore({ mongo, orders }: Settings, folder: DataFolder, log: Logger): OwnStore {
  if (!mongo || orders.primary) return new EmbeddedOrders(folder.file('orders.db'));
  return new MongoOrders({ ...mongo, pollEveryMs: orders.pollEveryMs }, log);
}

/** Every store of orders that is Holdline's own. A shop's own primary is not among them. */
export function ownRecordsOf({ mongo, orders }: Settings, folder: DataFolder): OwnRecords[] {
  const inMongo = mongo && !orders.primary ? [mongoRecords(mongo)] : [];
  return [embeddedRecords(folder.file('orders.db')), ...inMongo];
}

export function openPrimary(settings: Settings, folder: DataFolder, log: Logger): Primary {
  const { primary, pollEveryMs } = settings.orders;
  if (!primary) return openOwnStore(settings, folder, log);

  const { type: name, write } = primary;
  const connection = { name, write, isBackup: false, pollEveryMs, timeZone: settings.timeZone, log };
  return openSource(primary, connection, settings.mongodb);
}

export function openRemoteBackups({ orders, timeZone, mongodb }: Settings, log: Logger): RemoteBackup[] {
  return orders.backups.map((backup) => {
    const usual = usualPace(backup);
    const { name, lagMs, hedgeMs = usual.hedgeMs, deadlineMs = usual.deadlineMs } = backup;
    const connection = { ...usual, name, write: false, isBackup: true, timeZone, log };
    const source = openSource(backup, connection, mongodb);
    return { source: lagMs ? lagging(source, lagMs) : source, pace: { ...usual, hedgeMs, deadlineMs } };
  });
}

/** Opens the local backup of orders. A command may do so beside a running service. */
export function openBackup({ name, feed }: Pick<Primary, 'name' | 'feed'>, folder: DataFolder, log: Logger) {
  const copied = { name, isMirrored: feed !== undefined };
  const desk = openDatabase(folder.file(DESK_FILE));
  const tombstones = new Tombstones(desk);
  const exclusion = {
    isExcluded: (order: Order) => tombstones.coversOrder(order),
    close: () => desk.close(),
  };
  return openCopy(folder.file('backup.db'), log, (path) => new Backup(path, copied, ORDER_TERMS, exclusion));
}

/** The loss that the service last recorded for this primary, if any. For a command. */
export function recordedLoss(settings: Settings, folder: DataFolder, log: Logger): Loss | undefined {
  const primary = openPrimary(settings, folder, log);
  const backup = openBackup(primary, folder, log);
  const loss = backup.copy.losses().get(primary.feed?.identity ?? primary.name);
  for (const opened of [primary, backup]) opened.close();
  return loss;
}
