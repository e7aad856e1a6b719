import { causeOf } from '../../fallbacks/cause.ts';
import { type ImportSummary, importOrders } from '../../tools/import/import-orders.ts';
import { readJsonLines } from '../../tools/import/json-lines.ts';
import type { Order } from '../../tools/orders/order.ts';
import { openPrimary } from '../app/orders.ts';
import { DataFolder } from '../config/data-folder.ts';
import { commandContext } from './context.ts';

const SKIPPED_SHOWN = 20;

export async function importFile(file: string, { dryRun = false, json = false }): Promise<void> {
  const { settings, log } = commandContext();
  const primary = dryRun ? undefined : openPrimary(settings, new DataFolder(settings.dataDir), log);
  const save = async (orders: Order[]) =>
    primary?.save(orders).catch((error) => {
      const remedy = settings.mongoUri
        ? 'Check MONGODB_URI, and that its user may write'
        : 'Check the data folder';
      throw new Error(
        `Cannot write to ${primary.name}: ${causeOf(error)}. ${remedy}; the import is safe to repeat.`,
      );
    });

  const { summary, unknownFields } = await importOrders(readJsonLines(file), save).finally(() =>
    primary?.close(),
  );

  if (unknownFields.length > 0)
    console.error(`Left out, as no part of an order: ${unknownFields.join(', ')}`);
  console.log(json ? JSON.stringify(summary) : describe(summary, dryRun));

  if (summary.orders > 0) return;
  const [first] = summary.skipped;
  const cause = first ? `Row ${first.row}: ${first.reason}` : 'It is empty';
  throw new Error(`No order could be read from ${file}. ${cause}. Each line should hold one order as JSON.`);
}

function describe({ orders, items, totals, skipped }: ImportSummary, dryRun: boolean): string {
  const hidden = skipped.length - SKIPPED_SHOWN;

  return [
    `${dryRun ? 'Would import' : 'Imported'} orders: ${orders}; line items: ${items}; skipped rows: ${skipped.length}`,
    ...Object.entries(totals).map(([currency, total]) => `  Total in ${currency}: ${total}`),
    ...skipped.slice(0, SKIPPED_SHOWN).map(({ row, reason }) => `  Row ${row} skipped: ${reason}`),
    ...(hidden > 0 ? [`  ...and ${hidden} more; --json lists them all.`] : []),
  ].join('\n');
}
