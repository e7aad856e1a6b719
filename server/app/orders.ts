import type { Logger } from 'pino';
import { Breaker } from '../../fallbacks/breaker.ts';
import { openCopy } from '../../fallbacks/sqlite.ts';
import { BackupOrders } from '../../tools/orders/backup.ts';
import { OrderLookup } from '../../tools/orders/lookup.ts';
import type { OrderStore, Primary } from '../../tools/orders/store.ts';
import { EmbeddedOrders } from '../../tools/shops/embedded.ts';
import { MongoOrders } from '../../tools/shops/mongodb.ts';
import type { DataFolder } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';

const WATCH_EVERY_MS = 1_000;

export function openPrimary(
  { mongoUri, mongodb, orders }: Settings,
  folder: DataFolder,
  log: Logger,
): Primary {
  if (!mongoUri) return new EmbeddedOrders(folder.file('orders.db'));
  return new MongoOrders({ ...mongodb, uri: mongoUri, pollEveryMs: orders.pollEveryMs }, log);
}

/** The primary and its backup, each behind a breaker, and the look-up over both. */
export function openOrders(settings: Settings, folder: DataFolder, log: Logger, primary: Primary) {
  const { deadlineMs, hedgeMs } = settings.orders;
  const backup = openCopy(folder.file('backup.db'), log, (path) => new BackupOrders(path, primary.name));

  const guard = (store: OrderStore) =>
    new Breaker({
      name: store.name,
      deadlineMs,
      probe: (signal) => store.ping(signal),
      watchEveryMs: WATCH_EVERY_MS,
    });
  const breakers = { primary: guard(primary), backup: guard(backup) };
  primary.onLost?.(() => breakers.primary.trip('connection lost'));

  const lookup = new OrderLookup([
    { store: primary, breaker: breakers.primary, hedgeMs },
    { store: backup, breaker: breakers.backup, backup: true },
  ]);

  function close(): void {
    breakers.primary.stop();
    breakers.backup.stop();
    primary.close();
    backup.close();
  }

  return { primary, backup, breakers, lookup, close };
}
