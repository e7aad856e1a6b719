import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Backup } from '../../tools/backup.ts';
import { byNumber, ORDER_TERMS } from '../../tools/orders/store.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';
import { percentile, repeat, reportRatio, timed } from './measure.ts';
import { customerOf, orderOf, TURNS } from './scripted-turn.ts';

const [MANY, FEW] = [1_000_000, 100_000];
const BATCH = 50_000;
const LOOK_UPS = 500;

/** Fills a backup as the mirror's first scan does. */
async function backupOf(count, dataDir) {
  const backup = new Backup(join(dataDir, 'backup.db'), { name: 'embedded', isMirrored: true }, ORDER_TERMS);
  onTestFinished(() => backup.close());

  const scan = backup.copy.beginScan(Date.now());
  for (let first = 0; first < count; first += BATCH) {
    const orders = Array.from({ length: BATCH }, (_, index) => orderOf(first + index));
    scan.add(orders.map((record) => ({ ref: record.id, record, followed: true })));
  }
  await scan.complete('embedded', String(count));
  return backup;
}

/** A service whose primary is a damaged file, so that the backup answers. */
async function shopInOutage(count) {
  const dataDir = scratchFolder();
  const backup = await backupOf(count, dataDir);
  writeFileSync(join(dataDir, 'orders.db'), 'not a database'.repeat(100));

  const env = { HOLDLINE_RATE_LIMITS: 'off' };
  const shop = await openShop({ dataDir, orders: null, ownProcess: true, env });
  await shop.until('embedded', 'down');
  expect((await shop.status()).backup.orders).toBe(count);

  /** All over the file, and never the same twice. */
  const scattered = (index) => (index * 2_654_435_761) % count;

  return {
    async turn(index) {
      const number = scattered(index);
      const customer = await shop.signIn(customerOf(number));
      const ms = await timed(async () =>
        expect((await TURNS.workflow(customer, number)).sources).toMatchObject([{ backup: true }]),
      );
      customer.socket.close();
      return ms;
    },

    async read(index) {
      const query = byNumber(orderOf(scattered(LOOK_UPS + index)).id);
      let found = { candidates: [] };
      const ms = await timed(async () => {
        found = await backup.search(query);
      });
      expect(found.candidates).toHaveLength(1);
      return ms * 1_000;
    },
  };
}

test('a look-up in a backup of 1,000,000 orders, and of 100,000', async () => {
  const shops = [await shopInOutage(MANY), await shopInOutage(FEW)];

  async function medians(measure) {
    const pairs = await repeat(LOOK_UPS, (index) => repeat(2, (side) => shops[side][measure](index)));
    return shops.map((_, side) =>
      percentile(
        pairs.map((pair) => pair[side]),
        0.5,
      ),
    );
  }

  reportRatio('An answer from a backup of 1,000,000 orders, to 100,000', await medians('turn'), 'ms', 1.5);
  reportRatio('The read alone, in process', await medians('read'), 'µs', 1.5);
});
