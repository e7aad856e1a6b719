import type { Logger } from 'pino';
import type { Loss } from '../../fallbacks/backup-store.ts';
import { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import { openCopy, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { LossGuard } from '../../fallbacks/loss-guard.ts';
import { createMirror, type Mirror } from '../../fallbacks/mirror.ts';
import { tryOr } from '../../fallbacks/try-or.ts';
import { Backup } from '../../tools/backup.ts';
import { remembering } from '../../tools/orders/copies.ts';
import { describeLoss, guardedPrimary, isDatabase, isIn } from '../../tools/orders/guarded-primary.ts';
import { type LocalOrders, OrderLookup } from '../../tools/orders/lookup.ts';
import { ORDER_TERMS, type OrderSource, type Primary } from '../../tools/orders/store.ts';
import { ProductLookup } from '../../tools/products/lookup.ts';
import { PRODUCT_TERMS, type Product, type ProductQuery } from '../../tools/products/product.ts';
import { EmbeddedOrders } from '../../tools/shops/embedded.ts';
import { type Pace, probeWaitOf } from '../../tools/shops/pace.ts';
import type { Hint } from '../../tools/shops/webhook.ts';
import type { Store } from '../../tools/store.ts';
import { AcceptedLosses } from '../desk/accepted-losses.ts';
import type { Status } from '../protocol/status.ts';
import { type DataFolder, DESK_FILE } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import { openBackup, openPrimary, openRemoteBackups, type RemoteBackup } from './stores.ts';

/** Sources given in code: a primary that replaces the settings' one, and backups that follow theirs. */
export interface GivenSources {
  primary?: Primary;
  backups?: RemoteBackup[];
}

/** The primary and its backups, each behind a breaker, with the look-ups over them. */
export function openOrders(settings: Settings, folder: DataFolder, log: Logger, given: GivenSources) {
  const pace = settings.orders;
  const localPace = { ...pace, watchEveryMs: 1_000 };
  const closers: (() => void)[] = [];

  function linkTo<Source extends Omit<OrderSource, 'search' | 'feed'>>(
    store: Source,
    own: Pace,
    backup = false,
  ) {
    const { deadlineMs, watchEveryMs, hedgeMs } = own;
    const breaker = new Breaker({
      name: store.name,
      deadlineMs,
      probe: (signal) => store.ping(signal),
      probeWaitMs: probeWaitOf(own),
      watchEveryMs,
    });
    store.onLost?.(() => breaker.connectionLost());
    closers.push(() => [breaker.stop(), store.close()]);
    return { store, breaker, hedgeMs, backup };
  }

  const source = given.primary ?? openPrimary(settings, folder, log);
  const backup = openBackup(source, folder, log);
  const desk = openDatabase(folder.file(DESK_FILE));
  const acceptances = new AcceptedLosses(desk);
  const guard = new LossGuard({
    store: backup.copy,
    name: source.name,
    feedIdentity: source.feed?.identity,
    isInPrimary: (order, signal) => isIn(source, order, signal),
    deadlineMs: pace.deadlineMs,
    isGentle: !isDatabase(source),
    acceptances,
    describe: describeLoss,
  });
  const guarded = guardedPrimary(source, guard);
  const primary = source.feed
    ? guarded
    : remembering(guarded, backup, (error) =>
        log.warn({ cause: causeOf(error) }, 'cannot write to the backup'),
      );

  const first = linkTo(primary, pace);
  guard.on('lost', (cause) => first.breaker.trip(cause));
  const remote = [...openRemoteBackups(settings, log), ...(given.backups ?? [])].map((one) =>
    linkTo(one.source, one.pace, true),
  );
  const local = linkTo(backup, localPace, true);

  const localOrders: LocalOrders = (query, limit) => {
    const terms = ORDER_TERMS.ofQuery(query);
    return (limit ? backup.copy.findNewest(terms, limit) : backup.copy.find(terms)).map(
      ({ record }) => record,
    );
  };

  const mirroring = { reconcileEveryMs: pace.reconcileEveryMs, retryEveryMs: pace.watchEveryMs, log };
  const mirrorOf: Partial<Record<Hint['of'], Mirror<unknown>>> = {};
  if (primary.feed)
    mirrorOf.orders = createMirror({ ...mirroring, feed: primary.feed, store: backup.copy, guard });

  /** Opens the products that were imported beside a primary of the shop's own. It is a local file, and needs no backup. */
  function openImported() {
    const own = linkTo(new EmbeddedOrders(folder.file('orders.db')), localPace);
    const { products: store } = own.store;
    return { store, links: [{ ...own, store }], hasAny: () => tryOr(() => own.store.hasProducts(), false) };
  }

  /** Makes the breaker of an API's products, which may fail while its orders do not. It also opens with that of the orders. */
  function catalogueBreaker(store: Store<ProductQuery, Product>): Breaker {
    const breaker = new Breaker({
      name: `${store.name} products`,
      deadlineMs: pace.deadlineMs,
      probeWaitMs: probeWaitOf(pace),
      async probe(signal) {
        await first.breaker.untilUp(signal);
        await store.search({ kind: 'any', limit: 1 }, signal);
      },
    });
    first.breaker.on('down', (cause) => breaker.trip(cause));
    closers.push(() => breaker.stop());
    return breaker;
  }

  /** Opens the primary's products with their backup. */
  function openProducts() {
    if (!primary.products) return undefined;

    const copied = { name: primary.name, isMirrored: true };
    const copy = openCopy(
      folder.file('backup-products.db'),
      log,
      (path) => new Backup(path, copied, PRODUCT_TERMS),
    );
    const { feed } = primary.products;
    mirrorOf.products = createMirror({
      ...mirroring,
      feed,
      store: copy.copy,
      requireSound: () => guard.requireSound(),
      isOptional: true,
      log: log.child({ of: 'products' }),
    });
    const ownBreaker = isDatabase(source) ? undefined : catalogueBreaker(primary.products);
    const breaker = ownBreaker ?? first.breaker;
    return {
      store: primary.products,
      copy,
      ownBreaker,
      links: [{ ...first, breaker, store: primary.products }, linkTo(copy, localPace, true)],
      // Until the first copy is complete, the shop may well have products.
      hasAny: () => !copy.isKnownEmpty(),
    };
  }
  const products = openProducts();
  const usual = products ?? openImported();
  const imported = products && settings.orders.primary && openImported();
  // A shop that has imported a catalogue has chosen it over the platform's.
  const catalogue = () => (imported?.hasAny() ? imported : usual);
  const mirrors = Object.values(mirrorOf);

  return {
    primary,
    productStore: {
      name: usual.store.name,
      search: (query, signal) => catalogue().store.search(query, signal),
    } satisfies Store<ProductQuery, Product>,
    hasProducts: () => catalogue().hasAny(),
    remoteBackups: remote,
    backups: { orders: backup, products: products?.copy },
    breakers: { primary: first.breaker, backup: local.breaker, products: products?.ownBreaker },
    lacksFirstCopy: () => primary.feed !== undefined && backup.summary().asOf === null,
    mirrors,
    hint: ({ of, ref }: Hint) => mirrorOf[of]?.hint(ref),
    loss: {
      status: (): Status['loss'] => guard.loss && { ...guard.loss, isAccepted: acceptances.due().length > 0 },
      audit: () => guard.audit(),
      accept: (loss: Loss) => acceptances.accept(loss),
    },
    localOrders,
    lookup: new OrderLookup([first, ...remote, local], primary.traits, localOrders),
    products: new ProductLookup(() => catalogue().links),

    /** Starts the mirrors and checks. It probes remote sources now, or a wrong key would not show for a while. */
    start(): void {
      guard.resume();
      for (const mirror of mirrors) mirror.start();
      for (const copy of [backup, products?.copy]) void copy?.verifier.start(log);
      for (const { breaker } of settings.orders.primary ? [first, ...remote] : remote) void breaker.check();
    },

    close(): void {
      for (const mirror of mirrors) mirror.stop();
      for (const close of closers) close();
      desk.close();
    },
  };
}
