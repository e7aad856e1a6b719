import { z } from 'zod';
import { identifier } from '../fields.ts';
import { report, type StoreReport } from '../report.ts';
import { defineTool, type ToolResult } from '../tool.ts';
import type { ProductLookup } from './lookup.ts';
import { isAvailable, type Product } from './product.ts';

const MAX_PRODUCTS = 3;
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

/** `hasProducts` says whether the shop has any on record. */
export const getProduct = (lookup: ProductLookup, hasProducts = () => true) =>
  defineTool({
    name: 'get_product',
    description:
      'Find a product with its description and all its variants: their SKUs, options, prices and stock.',
    input: z.object({
      query: identifier
        .refine((query) => query.length <= 200, 'expected at most 200 characters')
        .describe("The product's name, or the SKU of any of its variants"),
    }),
    appliesTo: hasProducts,

    async run({ query }, watching): Promise<ToolResult<GetProductOutput>> {
      const bySku = await lookup.withSkus([query], watching);
      const reading = ['found', 'unavailable'].includes(bySku.kind)
        ? bySku
        : await lookup.named(query, watching);
      if (reading.kind !== 'found') return { ...report(reading, MISSES[reading.kind]), productQuery: query };

      const products = reading.value.slice(0, MAX_PRODUCTS).map((product) => ({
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
