import { createWriteStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { expect, test } from 'vitest';
import { runProcess } from '../support/process.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { timed } from './measure.ts';

const [FEW, MANY] = [100_000, 1_000_000];
const TARGET = { megabytes: 400, ratio: 12 };

const HEADER =
  'Name,Email,Financial Status,Fulfillment Status,Currency,Total,Created at,Lineitem quantity,Lineitem name,' +
  'Lineitem price,Lineitem sku,Shipping Name,Shipping Address1,Shipping City,Shipping Zip,Shipping Country\n';

/** The command reports the kernel's count of its peak resident memory as it ends. */
const REPORT_PEAK = `process.on('exit', () => require('fs').writeSync(2, 'peak kB ' + process.resourceUsage().maxRSS));`;

/** Newest first, as Shopify exports them. Every other order has a second row, and customers return at random. */
function* shopifyExport(count) {
  yield HEADER;
  for (let number = count; number > 0; number--) {
    const customer = ((number * 2_654_435_761) % 2 ** 32) % Math.ceil(count / 3);
    const placedAt = new Date(Date.UTC(2024, 0) + number * 60_000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');

    yield `#${number},c${customer}@example.com,paid,fulfilled,USD,59.90,${placedAt} -0500,1,"Mug, blue",19.90,MUG-1,` +
      `Customer ${customer},${customer} Main St,Austin,'78701,US\n`;
    if (number % 2 === 0)
      yield `#${number},c${customer}@example.com,,,,,${placedAt} -0500,2,Tea,20.00,TEA-2,,,,,\n`;
  }
}

async function importOf(count) {
  const folder = scratchFolder();
  const file = join(folder, 'orders.csv');
  await pipeline(shopifyExport(count), createWriteStream(file));
  const env = {
    HOLDLINE_DATA_DIR: folder,
    NODE_OPTIONS: `--require ${scratchFile('peak.cjs', REPORT_PEAK)}`,
  };

  let output = { stdout: '', stderr: '' };
  const ms = await timed(async () => {
    output = await runProcess(['import', file, '--json'], env);
  });
  rmSync(folder, { recursive: true });

  expect(JSON.parse(output.stdout)).toMatchObject({ orders: count, items: count * 1.5, skipped: [] });
  const megabytes = (Number(/peak kB (\d+)/.exec(output.stderr)[1]) * 1_024) / 1e6;
  console.log(
    `\nImporting ${count} orders: ${(ms / 1_000).toFixed(1)} s, at most ${megabytes.toFixed(0)} MB`,
  );
  return { ms, megabytes };
}

test('an import of a Shopify export into the embedded primary', { timeout: 1_800_000 }, async () => {
  const [few, many] = [await importOf(FEW), await importOf(MANY)];

  const ratio = many.ms / few.ms;
  const verdict = many.megabytes < TARGET.megabytes && ratio <= TARGET.ratio ? 'met' : 'MISSED';
  console.log(
    `Ten times the orders take ${ratio.toFixed(1)} times as long (targets ${TARGET.ratio} times and ${TARGET.megabytes} MB, ${verdict})`,
  );
});
