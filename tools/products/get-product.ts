import { z } from 'zod';
import type { ReadOptions } from '../../fallbacks/chain.ts';
import { identifier } from '../fields.ts';
import { report, type StoreReport } from '../report.ts';
import { defineTool, optional, type ToolResult } from '../tool.ts';
import type { ProductLookup } from './lookup.ts';
import { isAvailable, type Product } from './product.ts';

const MAX_PRODUCTS = 3;
const MAX_BROWSED = 20;
const MAX_VARIANTS = 100;

type GetProductOutput = StoreReport &
  (
    | { outcome: 'found'; products: Product[]; more?: number }
    | { outcome: 'no_product' | 'unconfirmed' | 'unavailable'; advice: string }
  );

const MISSES = {
  absent: { outcome: 'no_product', advice: 'No product has that name or SKU.' },
  inconclusive: {
    outcome: 'unconfirmed',
    advice: 'Only the backup answered, and it has no match.',
  },
  unavailable: { outcome: 'unavailable', advice: 'No product store is answering. hand_off still works.' },
} as const;

async function search(lookup: ProductLookup, query: string, options: ReadOptions) {
  const bySku = await lookup.withSkus([query], options);
  return ['found', 'unavailable'].includes(bySku.kind) ? bySku : lookup.named(query, options);
}

/** `hasProducts` says whether the shop has any on record. */
export const getProduct = (lookup: ProductLookup, hasProducts = () => true) =>
  defineTool({
    name: 'get_product',
    description:
      'Find a product with its description and all its variants: their SKUs, options, prices and stock. With no query, list what the shop sells.',
    input: z.object({
      query: optional(
        identifier.refine((query) => query.length <= 200, 'expected at most 200 characters'),
      ).describe("The product's name, or the SKU of any of its variants"),
    }),
    appliesTo: hasProducts,

    async run({ query }, watching): Promise<ToolResult<GetProductOutput>> {
      const reading = await (query ? search(lookup, query, watching) : lookup.any(MAX_BROWSED, watching));
      if (reading.kind !== 'found') return { ...report(reading, MISSES[reading.kind]), productQuery: query };

      const products = reading.value.slice(0, query ? MAX_PRODUCTS : MAX_BROWSED).map((product) => ({
        ...product,
        variants: product.variants
          .slice(0, MAX_VARIANTS)
          .map((one) => ({ ...one, available: isAvailable(one) })),
      }));
      const more = reading.value.length - products.length;
      return {
        ...report(reading, { outcome: 'found', products, ...(more > 0 && { more }) }),
        products,
        productQuery: query,
      };
    },
  });
