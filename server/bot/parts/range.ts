import Big from 'big.js';
import { z } from 'zod';
import { isAvailable, type Product } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { unfounded } from './evidence.ts';
import { few, pointer } from './fields.ts';
import { definePart } from './part.ts';

const MAX_IN_A_SENTENCE = 6;

/** A product's name, with its lowest price or that it is sold out. */
function offered({ name, variants, currency }: Product, voice: Voice): string {
  const available = variants.filter((one) => isAvailable(one));
  if (variants.length > 0 && available.length === 0)
    return voice.say('withDetail', { name, detail: voice.say('soldOutLabel') });

  const prices = available.flatMap(({ price }) => price ?? []).sort((left, right) => Big(left).cmp(right));
  const [lowest] = prices;
  if (!lowest || prices.length < available.length) return name;
  const price = voice.money(lowest, currency);
  const isOnlyPrice = prices.every((one) => Big(one).eq(lowest));
  return voice.say('withDetail', { name, detail: isOnlyPrice ? price : voice.say('fromPrice', { price }) });
}

export const rangePart = definePart({
  schema: z
    .object({ type: z.literal('range'), products: optional(few(pointer)).describe('Ids; leave out for all') })
    .describe('"Our range includes…": products by name and price, from get_product with no query.'),

  say({ products: named = [] }, { evidence, voice }) {
    const products =
      named.length > 0
        ? [...new Set(named.map((id) => evidence.product(id)))]
        : (evidence.find(({ products, productQuery }) => productQuery === undefined && products) ??
          unfounded('Call get_product with no query first.'));

    const lines = products.map((product) => offered(product, voice));
    if (lines.length > MAX_IN_A_SENTENCE) return [voice.bullets(voice.say('rangeList'), lines)];
    const things = lines.map((item) => voice.say('theProduct', { item }));
    return [voice.say('rangeIncludes', { products: voice.list(things) })];
  },
});
