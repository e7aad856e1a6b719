import type { Logger } from 'pino';
import { Breaker } from '../../fallbacks/breaker.ts';
import { Mirror } from '../../fallbacks/mirror.ts';
import { openCopy } from '../../fallbacks/sqlite.ts';
import { Backup, type Terms } from '../../tools/backup.ts';
import { OrderLookup } from '../../tools/orders/lookup.ts';
import { ORDER_TERMS, type Primary } from '../../tools/orders/store.ts';
import { ProductLookup } from '../../tools/products/lookup.ts';
import { PRODUCT_TERMS } from '../../tools/products/product.ts';
import { EmbeddedOrders } from '../../tools/shops/embedded.ts';
import { MongoOrders } from '../../tools/shops/mongodb.ts';
import type { Original } from '../../tools/store.ts';
import type { DataFolder } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';

const WATCH_EVERY_MS = 1_000;

export function openOwnStore(
  { mongoUri, mongodb, orders }: Settings,
  folder: DataFolder,
  log: Logger,
): Primary {
  if (!mongoUri) return new EmbeddedOrders(folder.file('orders.db'));
  return new MongoOrders({ ...mongodb, uri: mongoUri, pollEveryMs: orders.pollEveryMs }, log);
}

/** The fallback store of orders. A command may open it beside a running service. */
export function openBackup(_settings: Settings, folder: DataFolder, log: Logger) {
  const primary = { name: _settings.mongoUri ? 'mongodb' : 'embedded', isMirrored: true };
  return openCopy(folder.file('backup.db'), log, (path) => new Backup(path, primary, ORDER_TERMS));
}

/** The primary and its backups, each behind a breaker, with the look-ups over them. The mirrors are not started. */
export function openOrders(settings: Settings, folder: DataFolder, log: Logger, primary: Primary) {
  const { deadlineMs, hedgeMs, reconcileEveryMs } = settings.orders;
  const guard = (store: Pick<Primary, 'name' | 'ping'>) =>
    new Breaker({
      name: store.name,
      deadlineMs,
      probe: (signal) => store.ping(signal),
      watchEveryMs: WATCH_EVERY_MS,
    });
  const primaryBreaker = guard(primary);
  primary.onLost?.(() => primaryBreaker.trip('connection lost'));

  function backUp<Query, T extends { updatedAt?: string }>(
    store: Original<Query, T>,
    file: string,
    terms: Terms<Query, T>,
    isOptional: boolean,
  ) {
    const backup = openCopy(
      folder.file(file),
      log,
      (path) => new Backup(path, { name: primary.name, isMirrored: true }, terms),
    );
    const breaker = guard(backup);
    const mirror = new Mirror({
      feed: store.feed,
      store: backup.copy,
      reconcileEveryMs,
      isOptional,
      log: log.child({ file }),
    });
    const links = [
      { store, breaker: primaryBreaker, hedgeMs },
      { store: backup, breaker, backup: true },
    ];
    return { backup, breaker, mirror, links };
  }
  const orders = backUp(primary, 'backup.db', ORDER_TERMS, false);
  const products = backUp(primary.products, 'backup-products.db', PRODUCT_TERMS, true);

  function close(): void {
    primaryBreaker.stop();
    for (const { mirror, breaker, backup } of [orders, products]) {
      mirror.stop();
      breaker.stop();
      backup.close();
    }
    primary.close();
  }

  return {
    primary,
    backups: { orders: orders.backup, products: products.backup },
    breakers: { primary: primaryBreaker, backup: orders.breaker },
    mirrors: [orders.mirror, products.mirror],
    lookup: new OrderLookup(orders.links),
    products: new ProductLookup(products.links),
    close,
  };
}
