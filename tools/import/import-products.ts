import { PRODUCT_FIELDS, type Product, productSchema } from '../products/product.ts';
import { kindOf } from '../tables/file.ts';
import type { Job } from './job.ts';
import { readJsonDocument } from './json/document.ts';
import { readJsonLines } from './json/lines.ts';
import { inOwnShape } from './json/own-shape.ts';
import { firstReadable, rowGroups } from './row-groups.ts';
import { type Save, saveInBatches } from './save.ts';

export async function importProducts(job: Job, save: Save<Product>) {
  const kind = await kindOf(job.file);
  if (kind === 'csv' || kind === 'xlsx')
    throw job.file.refusal('products are read from JSON only, one a line');
  job.findings.formats.add("JSON in Holdline's product shape");

  const groups = rowGroups<Product>(job);
  for await (const { row, record } of kind === 'json' ? readJsonDocument(job) : readJsonLines(job)) {
    const product = job.skipped.attempt([{ row }], () =>
      inOwnShape(record, productSchema, PRODUCT_FIELDS, job.findings),
    );
    if (product) groups.add(product.id, row, product);
  }

  let variants = 0;
  const unique = groups.records((group) => firstReadable(group, job, 'product', ({ content }) => content));
  const products = await saveInBatches(unique, job, (batch) => {
    for (const product of batch) variants += product.variants.length;
    return save(batch);
  });
  return { products, variants };
}
