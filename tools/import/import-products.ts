import type { Product } from '../products/product.ts';
import { type Row, type Skipped, saveRows } from './rows.ts';

export interface ProductSummary {
  products: number;
  variants: number;
  skipped: Skipped[];
}

export async function importProducts(
  rows: AsyncIterable<Row<Product>>,
  save: (products: Product[]) => Promise<void>,
): Promise<{ summary: ProductSummary; unknownFields: string[] }> {
  let variants = 0;
  const tally = (product: Product) => {
    variants += product.variants.length;
  };

  const { count, skipped, unknownFields } = await saveRows(rows, {
    noun: 'product',
    keyOf: (id) => id,
    tally,
    save,
  });
  return { summary: { products: count, variants, skipped }, unknownFields };
}
