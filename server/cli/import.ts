import { causeOf } from '../../fallbacks/cause.ts';
import { importOrders } from '../../tools/import/import-orders.ts';
import { importProducts } from '../../tools/import/import-products.ts';
import { readJsonLines } from '../../tools/import/json-lines.ts';
import { ORDER_FIELDS, orderSchema } from '../../tools/orders/order.ts';
import type { OwnStore } from '../../tools/orders/store.ts';
import { PRODUCT_FIELDS, productSchema } from '../../tools/products/product.ts';
import type { Original } from '../../tools/store.ts';
import { openOwnStore } from '../app/stores.ts';
import { DataFolder } from '../config/data-folder.ts';
import { commandContext } from './context.ts';

const SKIPPED_SHOWN = 20;

/** Without a store, as in a dry run, it saves nothing. */
function saver<T extends { id: string }>(store: Original<never, T> | undefined) {
  return async (records: T[]) => {
    const left = await store?.save(records).catch((error) => {
      const remedy =
        store.name === 'mongodb' ? 'Check MONGODB_URI, and that its user may write' : 'Check the data folder';
      throw new Error(
        `Cannot write to ${store.name}: ${causeOf(error)}. ${remedy}; the import is safe to repeat.`,
      );
    });
    for (const { id } of left ?? [])
      console.error(
        `Kept ${id} as its customer has changed it: the file shows it as it was. A later updatedAt replaces it.`,
      );
  };
}

async function loadOrders(file: string, primary?: OwnStore) {
  const result = await importOrders(readJsonLines(file, orderSchema, ORDER_FIELDS), saver(primary));
  const { orders, items, totals } = result.summary;
  const details = Object.entries(totals).map(([currency, total]) => `Total in ${currency}: ${total}`);
  return { ...result, count: orders, counts: `orders: ${orders}; line items: ${items}`, details };
}

async function loadProducts(file: string, primary?: OwnStore) {
  const result = await importProducts(
    readJsonLines(file, productSchema, PRODUCT_FIELDS),
    saver(primary?.products),
  );
  const { products, variants } = result.summary;
  return { ...result, count: products, counts: `products: ${products}; variants: ${variants}`, details: [] };
}

export async function importFile(
  file: string,
  { dryRun = false, json = false, products = false },
): Promise<void> {
  const { settings, log } = commandContext();
  const primary = dryRun ? undefined : openOwnStore(settings, new DataFolder(settings.dataDir), log);
  const [noun, loading] = products
    ? ['product', loadProducts(file, primary)]
    : ['order', loadOrders(file, primary)];
  const { summary, unknownFields, count, counts, details } = await loading.finally(() => primary?.close());

  const { skipped } = summary;
  const hidden = skipped.length - SKIPPED_SHOWN;
  const lines = [
    `${dryRun ? 'Would import' : 'Imported'} ${counts}; skipped rows: ${skipped.length}`,
    ...details,
    ...skipped.slice(0, SKIPPED_SHOWN).map(({ row, reason }) => `Row ${row} skipped: ${reason}`),
    ...(hidden > 0 ? [`...and ${hidden} more; --json lists them all.`] : []),
  ];
  if (unknownFields.length > 0)
    console.error(`Left out, as no part of the ${noun} shape: ${unknownFields.join(', ')}`);
  console.log(json ? JSON.stringify(summary) : lines.join('\n  '));

  if (count > 0) return;
  const [first] = skipped;
  const cause = first ? `Row ${first.row}: ${first.reason}` : 'It is empty';
  throw new Error(
    `No ${noun} could be read from ${file}. ${cause}. Each line should hold one ${noun} as JSON${products ? '' : '; products need --products'}.`,
  );
}
