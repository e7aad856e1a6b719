import { causeOf } from '../../fallbacks/cause.ts';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { importOrders, NO_CURRENCY } from '../../tools/import/import-orders.ts';
import { importProducts } from '../../tools/import/import-products.ts';
import { Job } from '../../tools/import/job.ts';
import { inPortions } from '../../tools/import/portions.ts';
import { type Save, saveInBatches } from '../../tools/import/save.ts';
import { type Order, orderKey } from '../../tools/orders/order.ts';
import { byNumber, ORDER_TERMS, type OwnStore } from '../../tools/orders/store.ts';
import type { Product } from '../../tools/products/product.ts';
import type { Recall, WritableStore } from '../../tools/store.ts';
import { openBackup, openOwnStore, primaryNameOf } from '../app/stores.ts';
import { Tombstones } from '../operations/privacy/tombstones.ts';
import { DataFolder, DESK_FILE } from '../settings/data-folder.ts';
import { commandContext } from './context.ts';
import { asOfMsOf, type ImportFlags, optionsOf } from './import-flags.ts';
import { firstSkipped, printJson, progressMeter, understanding } from './import-report.ts';

type Context = ReturnType<typeof commandContext>;

interface Outcome {
  summary: object;
  count: number;
  /** The lines to print: the counts, and then any details. */
  lines: string[];
  /** The first record as understood, from a dry run. */
  sample?: object;
}

interface Kept {
  row: number | undefined;
  id: string;
}

function cannotWrite(store: string, error: unknown): Error {
  const remedy =
    store === 'mongodb' ? 'Check MONGODB_URI, and that its user may write' : 'Check the data folder';
  return new Error(`Cannot write to ${store}: ${causeOf(error)}. ${remedy}; the import is safe to repeat.`);
}

/** A function that saves records to a store. Rows that would undo a customer's change are added to `kept`. */
function saverTo<T extends { id: string }>(
  store: WritableStore<never, T>,
  job: Job,
  kept: Kept[] = [],
  recall?: Recall<T>,
): Save<T> {
  return async (records) => {
    const left = await store
      .save(records, recall)
      .catch((error) => Promise.reject(cannotWrite(store.name, error)));
    for (const record of left) {
      const row = job.firstRows.get(record);
      kept.push({ row, id: record.id });
      console.error(
        `Row ${row}: kept the change that its customer made to ${record.id}, which the file does not show. ` +
          'A later updatedAt replaces it.',
      );
    }
  };
}

/** Wraps `save` to leave out erased orders, which an old export would otherwise bring back. */
function withoutErased(save: Save<Order>, tombstones: Tombstones): Save<Order> {
  return (orders) =>
    save(
      orders.filter((order) => {
        const isErased = tombstones.namesOrder(order);
        if (isErased) console.error(`Left out ${order.id}: its customer has been erased.`);
        return !isErased;
      }),
    );
}

/** Wraps `save` to leave the orders that a store has already as they are. */
function withoutKnown(save: Save<Order>, store: OwnStore): Save<Order> {
  const { signal } = new AbortController();
  let hasTold = false;
  return async (orders) => {
    const found = await Promise.all(orders.map(({ id }) => store.search(byNumber(id), signal)));
    const fresh = orders.filter(
      ({ id }, at) => !found[at]?.candidates.some(({ record }) => orderKey(record.id) === orderKey(id)),
    );
    if (fresh.length < orders.length && !hasTold)
      console.error('Orders that were stored already are left as they are. holdline import replaces them.');
    hasTold ||= fresh.length < orders.length;
    return save(fresh);
  };
}

async function loadOrders(job: Job, save: Save<Order>): Promise<Outcome> {
  const summary = await importOrders(job, inPortions(save));
  const totals = Object.entries(summary.totals).map(([currency, total]) =>
    currency === NO_CURRENCY
      ? `Total in no stated currency (--currency names one): ${total}`
      : `Total in ${currency}: ${total}`,
  );
  return {
    summary,
    count: summary.orders,
    lines: [`orders: ${summary.orders}; line items: ${summary.items}`, ...totals],
  };
}

async function loadProducts(job: Job, save: Save<Product>): Promise<Outcome> {
  const summary = await importProducts(job, inPortions(save));
  return {
    summary,
    count: summary.products,
    lines: [`products: ${summary.products}; variants: ${summary.variants}`],
  };
}

/** Loads products, and deletes the earlier copies of those that are no longer for sale. */
async function updateCatalogue(job: Job, store: OwnStore['products']): Promise<Outcome> {
  const outcome = await loadProducts(job, saverTo(store, job));
  let removed = 0;
  await saveInBatches(job.withdrawn, job, async (ids) => {
    removed += await store.remove(ids).catch((error) => Promise.reject(cannotWrite(store.name, error)));
  });
  if (removed === 0) return outcome;

  return {
    summary: { ...outcome.summary, removed },
    count: outcome.count + removed,
    lines: [...outcome.lines, `Removed, as no longer for sale: ${removed}`],
  };
}

async function intoPrimary(
  job: Job,
  { products, onlyNew }: ImportFlags,
  { settings, log }: Context,
): Promise<Outcome> {
  const connected = settings.orders.primary?.type;
  if (connected && !products)
    throw new Error(
      `Orders come from your own ${connected} source (orders.primary), which an import never writes to. ` +
        'Add --backup to load the file into the backup store.',
    );

  const folder = new DataFolder(settings.dataDir);
  const [primary, desk] = [openOwnStore(settings, folder, log), openDatabase(folder.file(DESK_FILE))];
  const backup = openBackup(primary, folder, log);
  // An import is how a lost primary is filled again, and a cancellation that it forgot could be refunded twice.
  const recall = (order: Order) =>
    backup.copy.findShown(ORDER_TERMS.ofQuery(byNumber(order.id))).find(({ changes }) => changes);
  const kept: Kept[] = [];
  const save = withoutErased(saverTo(primary, job, kept, recall), new Tombstones(desk));
  const loading = products
    ? updateCatalogue(job, primary.products)
    : loadOrders(job, onlyNew ? withoutKnown(save, primary) : save);
  const outcome = await loading.finally(() => [primary.close(), desk.close(), backup.close()]);
  return kept.length > 0 ? { ...outcome, summary: { ...outcome.summary, kept } } : outcome;
}

/** Imports orders into the backup. It never touches the primary, which may be down. */
async function intoBackup(job: Job, asOfMs: number, { settings, log }: Context): Promise<Outcome> {
  const backup = openBackup({ name: primaryNameOf(settings) }, new DataFolder(settings.dataDir), log);
  const asOf = new Date(asOfMs).toISOString();
  let older = 0;

  const { summary, count, lines } = await loadOrders(job, async (orders) => {
    try {
      older += backup.keep(orders, asOfMs).length;
    } catch (error) {
      throw cannotWrite(backup.name, error);
    }
  }).finally(() => backup.close());

  const told = `Into the backup, as of ${asOf}; kept back as older than its copy: ${older}`;
  return { summary: { ...summary, backup: { asOf, older } }, count, lines: [...lines, told] };
}

async function intoNothing(job: Job, { products }: ImportFlags): Promise<Outcome> {
  let sample: object | undefined;
  const look = async ([first]: object[]) => {
    sample ??= first;
  };
  return { ...(await (products ? loadProducts(job, look) : loadOrders(job, look))), sample };
}

function load(job: Job, flags: ImportFlags, context: Context): Promise<Outcome> {
  const asOfMs = flags.backup ? asOfMsOf(job.file.path, flags.asOf, job.options.timeZone) : undefined;
  if (flags.dryRun) return intoNothing(job, flags);
  return asOfMs === undefined ? intoPrimary(job, flags, context) : intoBackup(job, asOfMs, context);
}

export async function importFile(
  file: string,
  flags: ImportFlags,
  context = commandContext(),
): Promise<void> {
  const progress = progressMeter();
  const job = new Job(file, { ...optionsOf(flags, context.settings), onProgress: progress.show });

  try {
    const { summary, count, lines, sample } = await load(job, flags, context).finally(progress.clear);
    // What was understood is the result of a dry run, and otherwise a note.
    const tell = flags.dryRun && !flags.json ? console.log : console.error;
    for (const line of understanding(job.findings, flags.dryRun ? { sample } : undefined)) tell(line);

    const [counts, ...details] = lines;
    const headline = `${flags.dryRun ? 'Would import' : 'Imported'} ${counts}; skipped rows: ${job.skipped.count}`;
    if (flags.json) await printJson(summary, job);
    else console.log([headline, ...details, ...firstSkipped(job.skipped)].join('\n  '));

    const [first] = count === 0 ? job.skipped : [];
    if (!first) return;
    throw new Error(
      flags.products
        ? `No product could be read from ${file}. Row ${first.row}: ${first.reason}.`
        : `No order could be read from ${file}. Row ${first.row}: ${first.reason}. ` +
            "A shop's own fields need --mapping, and products need --products.",
    );
  } finally {
    job.close();
  }
}
