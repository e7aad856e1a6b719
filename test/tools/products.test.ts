/** Each question is put to the primary and to the backup that mirrors it. */
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Breaker } from '../../fallbacks/breaker.ts';
import { createMirror } from '../../fallbacks/mirror.ts';
import { SAMPLE_PRODUCTS } from '../../server/cli/demo/sample-shop.ts';
import { Backup } from '../../tools/backup.ts';
import { ProductLookup } from '../../tools/products/lookup.ts';
import { PRODUCT_TERMS } from '../../tools/products/product.ts';
import { EmbeddedOrders } from '../../tools/shops/embedded.ts';
import { MongoOrders } from '../../tools/shops/mongo/own-store.ts';
import { runCommand } from '../support/command.ts';
import { sharedMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { quietLog, scratchFile, scratchFolder } from '../support/scratch.ts';

const KETTLE = { id: 'k', name: '不鏽鋼保溫壺', variants: [{ sku: '9001', price: '30.00' }] };
const DOWN_JACKET = { id: 'd', name: 'Down jacket', variants: [{ sku: 'DJ-1' }] };

function everyPrimary(open) {
  test('finds products by SKU and by name, and the backup follows their stock', async () => {
    const primary = await open();
    const backup = new Backup(':memory:', { name: primary.name, isMirrored: true }, PRODUCT_TERMS);
    const mirror = createMirror({
      feed: primary.products.feed,
      store: backup.copy,
      reconcileEveryMs: 600_000,
      log: quietLog,
    });
    const breaker = new Breaker({ name: 'any', deadlineMs: 20_000, probe: async () => {} });
    onTestFinished(() => {
      mirror.stop();
      breaker.stop();
      primary.close();
    });
    await primary.products.save([...SAMPLE_PRODUCTS, KETTLE, DOWN_JACKET]);
    mirror.start();
    await expect.poll(() => backup.summary().count).toBe(8);
    const lookups = [primary.products, backup].map((store) => new ProductLookup(() => [{ store, breaker }]));
    const names = async (reading) => (await reading).value?.map(({ name }) => name);

    await expect.poll(() => backup.summary().asOf).not.toBeNull();
    for (const lookup of lookups) {
      expect((await lookup.withSkus(['9001'])).value).toEqual([KETTLE]);
      expect(await names(lookup.withSkus([' rj-5-3', 'nothing']))).toEqual(['Rain jacket']);
      expect(await names(lookup.withSkus(['RJ5']))).toBeUndefined();
      expect(await names(lookup.named('JACKETS'))).toEqual(['Down jacket', 'Rain jacket']);
      expect(await names(lookup.named('the rain jacket in L'))).toEqual(['Rain jacket']);
      expect(await names(lookup.named('保溫壺'))).toEqual([KETTLE.name]);
      expect(await names(lookup.named('.* (jack'))).toBeUndefined();
    }

    await primary.products.save([{ ...KETTLE, variants: [{ sku: '9002', stock: 0 }] }]);
    await expect.poll(() => names(lookups[1].withSkus(['9002']))).toEqual([KETTLE.name]);
    for (const lookup of lookups) expect(await names(lookup.withSkus(['9001']))).toBeUndefined();

    expect(await primary.products.remove([KETTLE.id, 'never imported'])).toBe(1);
    await expect.poll(() => backup.summary().count).toBe(7);
    for (const lookup of lookups) expect(await names(lookup.withSkus(['9002']))).toBeUndefined();
    expect(await names(lookups[0].any(20))).toHaveLength(7);
  });
}

describe('the embedded primary', () => {
  everyPrimary(() => new EmbeddedOrders(join(scratchFolder(), 'orders.db')));
});

needs('mongod')('MongoDB', () => {
  const open = async () => {
    const { uri } = await sharedMongo();
    return new MongoOrders(
      { uri, connectTimeoutMs: 5_000, socketTimeoutMs: 20_000, pollEveryMs: 50 },
      quietLog,
    );
  };
  everyPrimary(open);

  test("a withdrawn product's document keeps the shop's own fields, and is served again once it is back", async () => {
    const primary = await open();
    onTestFinished(() => primary.close());
    const { products } = primary;
    const { collection } = await products.model();
    const served = async () => (await products.search({ kind: 'any', limit: 5 })).candidates.length;
    await products.save([KETTLE]);
    await collection.updateOne({ id: KETTLE.id }, { $set: { supplier: 'Acme' } });

    expect([await products.remove([KETTLE.id]), await products.remove([KETTLE.id])]).toEqual([1, 0]);
    expect(await served()).toBe(0);
    await products.save([KETTLE]);
    expect(await served()).toBe(1);
    expect(await collection.find().toArray()).toMatchObject([{ name: KETTLE.name, supplier: 'Acme' }]);
  });
});

test('an import of products names each row and field that it leaves out', async () => {
  const rows = [
    { ...KETTLE, variants: [{ sku: '9001', inStock: false, note: '' }] },
    { ...DOWN_JACKET, variants: [{ sku: 'DJ-1', price: 9.5 }] },
    KETTLE,
  ];
  const file = scratchFile('products.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));

  const { stdout, stderr } = await runCommand(['import', file, '--products', '--json']);

  expect(stderr).toMatch(/Left out.*: variants.inStock\n/);
  expect(JSON.parse(stdout)).toEqual({
    products: 1,
    variants: 1,
    skipped: [
      { row: 2, reason: expect.stringMatching(/^variants.0.price: expected a decimal in quotes/) },
      { row: 3, reason: 'product k is already on row 1' },
    ],
  });
});

test('an import removes a product that has become a draft', async () => {
  const env = { HOLDLINE_DATA_DIR: scratchFolder() };
  const primary = new EmbeddedOrders(join(env.HOLDLINE_DATA_DIR, 'orders.db'));
  onTestFinished(() => primary.close());
  await primary.products.save([DOWN_JACKET]);

  const file = scratchFile('products.csv', 'Handle,Title,Status\nd,Down jacket,draft');
  const { code, stdout } = await runCommand(['import', file, '--products', '--json'], env);

  expect([code, JSON.parse(stdout).removed, primary.hasProducts()]).toEqual([0, 1, false]);
});
